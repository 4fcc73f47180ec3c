//! Whether the settings file and the data folder are where they are thought to be.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Something that was probably meant otherwise, though the program can go on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Doubt {
    NoSettingsFile(PathBuf),
    Obstacle(Obstacle),
    /// The XDG specification has a variable ignored unless it is an absolute path.
    RelativeVariable(&'static str),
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

impl Doubt {
    /// That the usual file is absent is no surprise: most people never change a setting.
    pub(super) fn of_settings_file(path: &Path, is_given: bool) -> Option<Self> {
        if !is_missing(path) {
            return None;
        }
        if let Some(link) = Obstacle::broken_link(path) {
            return Some(Self::Obstacle(link));
        }
        is_given.then(|| match path.parent().and_then(Obstacle::to_folder) {
            Some(obstacle) => Self::Obstacle(obstacle),
            None => Self::NoSettingsFile(path.to_owned()),
        })
    }

    pub(super) fn of_variable(name: &'static str) -> Option<Self> {
        let follows_xdg = cfg!(unix);
        let value = std::env::var_os(name).filter(|value| follows_xdg && !value.is_empty())?;
        (Path::new(&value).is_relative()).then_some(Self::RelativeVariable(name))
    }
}

fn is_missing(path: &Path) -> bool {
    path.metadata()
        .is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
}
