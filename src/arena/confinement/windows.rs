//! What a clean environment must have on Windows for programs to behave as they do elsewhere.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(super) fn prepare_program(command: &mut Command) {
    // Python's launcher looks there for its versions.
    command.envs(env::var_os("LOCALAPPDATA").map(|folder| ("LOCALAPPDATA", folder)));
    // Otherwise Python uses the code page, and fails on printing what that lacks.
    command.env("PYTHONUTF8", "1");
}

pub(super) fn prepare_compiler(command: &mut Command, compiler: &Path, folder: &Path) {
    // The programs that gcc starts look in `PATH` for the DLLs that lie beside it.
    let given = env::var_os("PATH").unwrap_or_default();
    let beside = compiler.parent().map(Path::to_owned);
    if let Ok(path) = env::join_paths(beside.into_iter().chain(env::split_paths(&given))) {
        command.env("PATH", path);
    }
    // Its messages are read, and it would take their language from Windows.
    command.env("LC_ALL", "C");
    // It garbles some letters in the path of its temporary files, which has the user's name.
    if !folder.as_os_str().is_ascii()
        && let Some(plain) = plain_temporary_folder()
    {
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &plain)));
    }
}

fn plain_temporary_folder() -> Option<PathBuf> {
    let folder = Path::new(&env::var_os("SYSTEMROOT")?).join("Temp");
    tempfile::tempfile_in(&folder).is_ok().then_some(folder)
}
