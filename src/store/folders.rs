//! The platform's places for the settings file and the data folder.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::{choose_base_strategy, choose_native_strategy};

/// A place is `None` when there is no home folder.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Folders {
    pub config_file: Option<PathBuf>,
    pub data_folder: Option<PathBuf>,
}

impl Folders {
    /// Those of command-line programs, unless files are already in those of graphical ones. The two
    /// differ only on macOS, where version 0.1.0 used `~/Library`.
    pub(super) fn of_this_user() -> Self {
        let usual = choose_base_strategy().map(Self::of);
        let former = choose_native_strategy().map(Self::of);
        (usual.unwrap_or_default()).or_if_in_use(former.unwrap_or_default())
    }

    fn of(platform: impl BaseStrategy) -> Self {
        Self::under(&platform.config_dir(), &platform.data_dir())
    }

    fn under(config: &Path, data: &Path) -> Self {
        let inside = |base: &Path| base.is_absolute().then(|| base.join("jeux"));
        Self {
            config_file: inside(config).map(|folder| folder.join("config.toml")),
            data_folder: inside(data),
        }
    }

    /// Nothing is moved, so an older jeux still finds its files too.
    fn or_if_in_use(self, former: Self) -> Self {
        let choose =
            |usual: Option<PathBuf>, former: Option<PathBuf>, is_used: fn(&Path) -> bool| {
                let stays = usual != former
                    && former.as_deref().is_some_and(is_used)
                    && !usual.as_deref().is_some_and(is_used);
                if stays { former } else { usual }
            };
        Self {
            config_file: choose(self.config_file, former.config_file, Path::exists),
            data_folder: choose(self.data_folder, former.data_folder, holds_files),
        }
    }
}

/// The Finder leaves a hidden file in any folder that it shows.
fn holds_files(folder: &Path) -> bool {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const SETTINGS: &str = ".config/jeux/config.toml";
    const DATA: &str = ".local/share/jeux";
    const OLD_SETTINGS: &str = "Library/Preferences/jeux/config.toml";
    const OLD_DATA: &str = "Library/Application Support/jeux";

    #[track_caller]
    fn assert_on_a_mac(files: &[&str], [config_file, data_folder]: [&str; 2]) {
        let home = tempfile::tempdir().unwrap();
        let path = |name: &str| home.path().join(name);
        for file in files.iter().map(|name| path(name)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let usual = Folders::under(&path(".config"), &path(".local/share"));
        let former = Folders::under(
            &path("Library/Preferences"),
            &path("Library/Application Support"),
        );
        let expected = Folders {
            config_file: Some(path(config_file)),
            data_folder: Some(path(data_folder)),
        };
        assert_eq!(usual.or_if_in_use(former), expected);
    }

    #[test]
    fn a_new_user_of_a_mac_gets_the_folders_of_command_line_programs() {
        assert_on_a_mac(&[], [SETTINGS, DATA]);
    }

    #[test]
    fn files_in_the_library_are_still_opened_each_on_its_own() {
        let history = format!("{OLD_DATA}/history.jsonl");
        assert_on_a_mac(&[OLD_SETTINGS], [OLD_SETTINGS, DATA]);
        assert_on_a_mac(&[&history], [SETTINGS, OLD_DATA]);
        let looked_at = format!("{DATA}/.DS_Store");
        assert_on_a_mac(&[&history, &looked_at], [SETTINGS, OLD_DATA]);
    }

    #[test]
    fn files_that_were_copied_to_the_usual_place_are_preferred() {
        let [old, new] = [OLD_DATA, DATA].map(|folder| format!("{folder}/history.jsonl"));
        assert_on_a_mac(&[OLD_SETTINGS, SETTINGS, &old, &new], [SETTINGS, DATA]);
    }
}
