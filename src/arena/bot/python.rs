//! Finds Python 3 as the user has it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::process::Process;
use super::windows_files;
use crate::arena::confinement::find_program;
use crate::games::Stop;

/// On Windows, `python` is that of the active environment if there is one, and `py` is all that
/// the usual installer puts on the `PATH`.
pub(super) const NAMES: [&str; 3] = if cfg!(windows) {
    ["python", "py", "python3"]
} else {
    ["python3", "python", "py"]
};
/// Prints the interpreter's own path, in UTF-8. It fails in Python 2.
const WHERE_IT_IS: &str = "import os,sys;os.write(1,os.fsencode(sys.executable+chr(10)))";
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) fn find() -> Option<OsString> {
    if cfg!(windows) {
        return (0..NAMES.len()).find_map(working).map(Into::into);
    }
    let is_there = |name: &&str| find_program(Path::new(name)).is_some();
    NAMES.into_iter().find(is_there).map(Into::into)
}

/// Whether a command that starts with this word asks for any Python. `py` takes flags of its own.
pub(super) fn is_named_by(word: &OsStr) -> bool {
    word != "py" && NAMES.iter().any(|name| word == *name)
}

/// The Python of this name on Windows, or else any other.
pub(super) fn find_named(word: &OsStr) -> Option<OsString> {
    let own = NAMES.iter().position(|name| word == *name);
    own.and_then(working).map(Into::into).or_else(find)
}

/// Windows comes with a `python` that only points to the Store, in the very place where the Store
/// puts the real one, and `py` outlives its Pythons. So each is tried, once.
fn working(name: usize) -> Option<&'static PathBuf> {
    static FOUND: [OnceLock<Option<PathBuf>>; NAMES.len()] =
        [const { OnceLock::new() }; NAMES.len()];
    let search = || {
        let candidates = windows_files::on_the_path(Path::new(NAMES[name]));
        candidates.into_iter().find_map(interpreter_behind)
    };
    FOUND[name].get_or_init(search).as_ref()
}

/// A launcher is bypassed: it would obey the script's `#!` line, which may lead to the Store.
fn interpreter_behind(program: PathBuf) -> Option<PathBuf> {
    let mut process = Process::start(Command::new(&program).args(["-c", WHERE_IT_IS])).ok()?;
    let mut answer = String::new();
    let asked = process.exchange("", &mut answer, ANSWER_TIMEOUT, &Stop::default());
    asked.ok()?;
    // That of Cygwin or MSYS answers with a path that only it can follow.
    if answer.starts_with('/') {
        return Some(program);
    }
    Some(PathBuf::from(answer)).filter(|path| path.is_file())
}
