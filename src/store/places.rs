//! Where the settings file and the data folder are, and what may stand in the way.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::{choose_base_strategy, choose_native_strategy};

use super::{Notice, Store};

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

/// Why a path leads nowhere, other than that nothing has been put there yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NotAFolder(PathBuf),
    BrokenLink { link: PathBuf, target: PathBuf },
}

impl Obstacle {
    /// On the way to `folder`, or in its place.
    pub(super) fn to_folder(folder: &Path) -> Option<Self> {
        // Without any final slash, which would hide what the last name is.
        let folder: PathBuf = folder.components().collect();
        let nearest = folder
            .ancestors()
            .find(|path| path.symlink_metadata().is_ok())?;
        match nearest.metadata() {
            Ok(found) => (!found.is_dir()).then(|| Self::NotAFolder(nearest.to_owned())),
            Err(_) => Self::broken_link(nearest),
        }
    }

    fn broken_link(link: &Path) -> Option<Self> {
        let target = fs::read_link(link).ok().filter(|_| is_missing(link))?;
        Some(Self::BrokenLink {
            link: link.to_owned(),
            target,
        })
    }
}

impl Store {
    /// What was probably meant otherwise about the settings file, which a flag may have given.
    pub(crate) fn check_settings_path(&self, is_given: bool) -> Vec<Notice> {
        let variable = relative_variable("XDG_CONFIG_HOME").filter(|_| !is_given);
        let missing = self.config_file.as_deref().filter(|path| is_missing(path));
        let file = missing.and_then(|path| match Obstacle::broken_link(path) {
            Some(link) => Some(Notice::SettingsOutOfReach(link)),
            // That the usual file is absent is no surprise: most people never change a setting.
            None if !is_given => None,
            None => Some(match path.parent().and_then(Obstacle::to_folder) {
                Some(obstacle) => Notice::SettingsOutOfReach(obstacle),
                None => Notice::NoSettingsFile(path.to_owned()),
            }),
        });
        variable.into_iter().chain(file).collect()
    }

    /// Likewise for the data folder. What is wrong with it is an error of whatever uses it.
    pub(crate) fn check_data_path(is_given: bool) -> Option<Notice> {
        relative_variable("XDG_DATA_HOME").filter(|_| !is_given)
    }
}

fn relative_variable(name: &'static str) -> Option<Notice> {
    let follows_xdg = cfg!(unix);
    let value = std::env::var_os(name).filter(|value| follows_xdg && !value.is_empty())?;
    (Path::new(&value).is_relative()).then_some(Notice::RelativeVariable(name))
}

fn is_missing(path: &Path) -> bool {
    path.metadata()
        .is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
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
