//! The rules of docs/architecture.md, checked on the parsed sources.

mod architecture {
    pub mod examples;
    pub mod modules;
    pub mod resolve;
    pub mod rules;
    pub mod scan;
}

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use architecture::modules::Modules;
use architecture::rules;

/// Imports run down this list, never up.
const LAYERS: [&str; 10] = [
    "cli", "tui", "quest", "text", "store", "grading", "arena", "system", "session", "games",
];

const PURE_LAYERS: [&str; 2] = ["session", "games"];

/// A shared file is one whose path does not name the game.
const MOST_SHARED_FILES_NAMING_A_GAME: usize = 6;

fn modules_of_jeux() -> Modules {
    let mut sources = BTreeMap::new();
    read_sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        "",
        &mut sources,
    );
    Modules::parse(&sources)
}

/// Adds each Rust file under `folder`, by its path from `src/`.
fn read_sources(folder: &Path, prefix: &str, sources: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            read_sources(&path, &format!("{name}/"), sources);
        } else if name.ends_with(".rs") {
            sources.insert(name, fs::read_to_string(&path).unwrap());
        }
    }
}

#[track_caller]
fn assert_none(rule: &str, offences: &[String]) {
    assert!(
        offences.is_empty(),
        "{rule}:\n  {}\n",
        offences.join("\n  ")
    );
}

#[test]
fn imports_run_down_the_layers() {
    let offences = rules::upward_imports(&modules_of_jeux(), &LAYERS);
    assert_none("a layer may use only those below it", &offences);
}

#[test]
fn the_games_and_the_session_are_pure() {
    let offences = rules::impurities(&modules_of_jeux(), &PURE_LAYERS);
    assert_none(
        "a pure layer has no terminal, file, clock or thread",
        &offences,
    );
}

#[test]
fn no_two_files_import_each_other() {
    let offences = rules::mutual_imports(&modules_of_jeux());
    assert_none("no two files may import each other", &offences);
}

#[test]
fn few_shared_files_name_a_game() {
    let modules = modules_of_jeux();
    let games = rules::games(&modules);
    assert!(games.len() >= 4, "found only these games: {games:?}");
    let mut offences = Vec::new();
    for game in games {
        let files = rules::shared_files_naming(&modules, game);
        if files.len() > MOST_SHARED_FILES_NAMING_A_GAME {
            offences.push(format!(
                "{game} is in {}: {}",
                files.len(),
                files.join(", ")
            ));
        }
    }
    let rule = format!("at most {MOST_SHARED_FILES_NAMING_A_GAME} shared files may name a game");
    assert_none(&rule, &offences);
}
