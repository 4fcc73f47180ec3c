//! The layers of docs/architecture.md, checked on the text of the sources.

use std::fs;
use std::path::{Path, PathBuf};

/// Imports run down this list, never up.
const LAYERS: [&str; 10] = [
    "cli", "tui", "quest", "text", "store", "grading", "arena", "system", "session", "games",
];
const PURE_LAYERS: [&str; 2] = ["session", "games"];
const IMPURE: [&str; 10] = [
    "ratatui::",
    "crossterm::",
    "jiff::",
    "std::env",
    "std::fs",
    "std::io",
    "std::net",
    "std::process",
    "std::thread",
    "std::time",
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.partition(|path| path.is_dir());
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files.extend(folders.iter().flat_map(|folder| files_under(folder)));
    files
}

/// A grouped import such as `crate::{a, b}` would hide a path, so it is forbidden with them.
fn assert_never_names(layer: &str, paths: &[String]) {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files_under(&sources.join(layer)) {
        let source = fs::read_to_string(&file).unwrap();
        let code = source.lines().filter(|line| !line.trim().starts_with("//"));
        for line in code {
            let found = paths.iter().find(|path| line.contains(*path));
            assert_eq!(found, None, "{}: {line}", file.display());
        }
    }
}

#[test]
fn imports_run_down_the_layers() {
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        let above = LAYERS[..depth].iter().chain(&["{"]);
        let paths: Vec<_> = above.map(|above| format!("crate::{above}")).collect();
        assert_never_names(layer, &paths);
    }
}

#[test]
fn the_games_and_the_session_have_no_terminal_file_clock_or_thread() {
    let paths: Vec<_> = IMPURE
        .into_iter()
        .chain(["std::{"])
        .map(String::from)
        .collect();
    for layer in PURE_LAYERS {
        assert_never_names(layer, &paths);
    }
}
