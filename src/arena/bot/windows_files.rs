//! Which file a name stands for on Windows, where the extension of a program goes without saying.

use std::env;
use std::path::{Path, PathBuf};

/// In the order in which `cmd` tries them.
const PROGRAM_EXTENSIONS: [&str; 4] = ["com", "exe", "bat", "cmd"];

pub(super) fn is_program(path: &Path) -> bool {
    let is_its_own = |extension| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
    };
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
pub(super) fn on_the_path(name: &Path) -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .filter_map(|folder| completed(&folder.join(name), Path::is_file))
        .collect()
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
