//! Which file a name stands for: Python 3 as the user has it, and a program on Windows, where its
//! extension goes without saying.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::defect::has_extension;
use super::process::Process;
use crate::games::Stop;

/// On Windows, `python` is that of the active environment if there is one, and `py` is all that
/// the usual installer puts on the `PATH`.
pub(super) const PYTHONS: [&str; 3] = if cfg!(windows) {
    ["python", "py", "python3"]
} else {
    ["python3", "python", "py"]
};
/// Prints the interpreter's own path, in UTF-8. It fails in Python 2.
const WHERE_IT_IS: &str = "import os,sys;os.write(1,os.fsencode(sys.executable+chr(10)))";
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) fn python() -> Option<OsString> {
    if cfg!(windows) {
        return (0..PYTHONS.len()).find_map(working).map(Into::into);
    }
    let is_there = |name: &&str| which::which(name).is_ok();
    PYTHONS.into_iter().find(is_there).map(Into::into)
}

/// Whether a command that starts with this word asks for any Python. `py` takes flags of its own.
pub(super) fn is_any_python(word: &OsStr) -> bool {
    word != "py" && PYTHONS.iter().any(|name| word == *name)
}

/// The Python of this name on Windows, or else any other.
pub(super) fn python_named(word: &OsStr) -> Option<OsString> {
    let own = PYTHONS.iter().position(|name| word == *name);
    own.and_then(working).map(Into::into).or_else(python)
}

/// Windows comes with a `python` that only points to the Store, in the very place where the Store
/// puts the real one, and `py` outlives its Pythons. So each is tried, once.
fn working(name: usize) -> Option<&'static PathBuf> {
    static FOUND: [OnceLock<Option<PathBuf>>; PYTHONS.len()] =
        [const { OnceLock::new() }; PYTHONS.len()];
    let search = || on_the_path(PYTHONS[name]).find_map(interpreter_behind);
    FOUND[name].get_or_init(search).as_ref()
}

/// A launcher is bypassed: it would obey the script's `#!` line, which may lead to the Store.
fn interpreter_behind(program: PathBuf) -> Option<PathBuf> {
    let mut command = Command::new(&program);
    command.args(["-c", WHERE_IT_IS]);
    let mut process = Process::start(command).ok()?;
    let mut answer = String::new();
    let asked = process.exchange("", &mut answer, ANSWER_TIMEOUT, &Stop::default());
    asked.ok()?;
    // That of Cygwin or MSYS answers with a path that only it can follow.
    if answer.starts_with('/') {
        return Some(program);
    }
    Some(PathBuf::from(answer)).filter(|path| path.is_file())
}

/// In the order in which `cmd` tries them.
const PROGRAM_EXTENSIONS: [&str; 4] = ["com", "exe", "bat", "cmd"];

pub(super) fn is_program(path: &Path) -> bool {
    let is_its_own = |extension| has_extension(path, extension);
    PROGRAM_EXTENSIONS.into_iter().any(is_its_own)
}

/// `bot.exe` for `bot`, even beside a folder or a Linux program that is called just that.
pub(super) fn completed(name: &Path, is_file: impl Fn(&Path) -> bool) -> Option<PathBuf> {
    if is_program(name) {
        return is_file(name).then(|| name.to_owned());
    }
    let spellings = PROGRAM_EXTENSIONS.map(|extension| name.with_added_extension(extension));
    spellings.into_iter().find(|path| is_file(path))
}

/// Each program of the `PATH` that has this name, in order.
pub(super) fn on_the_path(name: impl AsRef<OsStr>) -> impl Iterator<Item = PathBuf> {
    let found = which::which_all_global(name.as_ref().to_owned());
    found.into_iter().flatten().filter(|path| is_program(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_completed_as_cmd_would() {
        let files = ["bot", "bot.bat", "bot.exe", "j.doe.cmd", "SAM.EXE", "z.py"];
        let is_file = |path: &Path| files.iter().any(|file| path == Path::new(file));
        let completed = |name| completed(Path::new(name), is_file);
        assert_eq!(completed("bot"), Some("bot.exe".into()));
        assert_eq!(completed("bot.bat"), Some("bot.bat".into()));
        assert_eq!(completed("j.doe"), Some("j.doe.cmd".into()));
        assert_eq!(completed("SAM.EXE"), Some("SAM.EXE".into()));
        assert_eq!(completed("z.py"), None);
        assert_eq!(completed("missing.exe"), None);
    }
}
