//! Where a compiler or an interpreter keeps its own files, when that is not with the system's.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The folders whose parent is a whole installation.
const PROGRAM_FOLDERS: [&str; 2] = ["bin", "shims"];
/// In bytes.
const LONGEST_FIRST_LINE: u64 = 256;

/// Whether a shell would look for it in `PATH`.
pub(super) fn is_bare_name(program: &Path) -> bool {
    program.file_name() == Some(program.as_os_str())
}

/// As a shell finds it.
pub(crate) fn find_program(program: &Path) -> Option<PathBuf> {
    let candidates: Vec<PathBuf> = if is_bare_name(program) {
        search_path().map(|folder| folder.join(program)).collect()
    } else {
        vec![program.to_owned()]
    };
    let spellings = |path: PathBuf| [path.with_added_extension(env::consts::EXE_EXTENSION), path];
    let found = candidates
        .into_iter()
        .flat_map(spellings)
        .find(|path| path.is_file())?;
    std::path::absolute(found).ok()
}

fn search_path() -> impl Iterator<Item = PathBuf> {
    let folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.into_iter()
}

/// For a program that the user trusts: what lies around it, and around what it links to.
pub(super) fn of(program: &Path) -> Vec<PathBuf> {
    let places = [Some(program.to_owned()), program.canonicalize().ok()];
    places
        .into_iter()
        .flatten()
        .map(|place| root_of(&place).unwrap_or(&place).to_owned())
        .collect()
}

/// That of the program in a script's `#!` line. The script is a stranger's, so it can only name
/// one that is on the user's `PATH`.
pub(super) fn of_interpreter(script: &Path) -> Vec<PathBuf> {
    let is_on_the_path =
        |found: &PathBuf| search_path().any(|folder| found.parent() == Some(&folder));
    let interpreter = interpreter_of(script).and_then(|name| find_program(&name));
    interpreter
        .filter(is_on_the_path)
        .map_or_else(Vec::new, |found| of(&found))
}

fn interpreter_of(script: &Path) -> Option<PathBuf> {
    let mut start = Vec::new();
    File::open(script)
        .ok()?
        .take(LONGEST_FIRST_LINE)
        .read_to_end(&mut start)
        .ok()?;
    let start = String::from_utf8_lossy(&start);
    let mut words = start.strip_prefix("#!")?.lines().next()?.split_whitespace();
    words
        .find(|word| !word.ends_with("/env") && !word.starts_with('-'))
        .map(PathBuf::from)
}

/// `None` where the folder above holds more than programs, as the home folder does.
fn root_of(program: &Path) -> Option<&Path> {
    let folder = program.parent()?;
    let root = folder.parent()?;
    let is_program_folder = PROGRAM_FOLDERS.iter().any(|name| folder.ends_with(name));
    let is_personal = env::home_dir().is_some_and(|home| home.join(".local").starts_with(root));
    let holds_our_work = env::current_dir().is_ok_and(|here| here.starts_with(root))
        || env::temp_dir().starts_with(root);
    (is_program_folder && !is_personal && !holds_our_work).then_some(root)
}
