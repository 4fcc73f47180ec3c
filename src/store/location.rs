//! Where the files are, and what can go wrong with one.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folders::Folders;
use super::places::{Doubt, Obstacle};
use crate::games::Stop;

/// A lock held longer than this belongs to a program that is stuck.
const USUAL_PATIENCE: Duration = Duration::from_secs(10);

/// A place is `None` when there is no home folder.
#[derive(Debug, Clone)]
pub(crate) struct Store {
    pub config_file: Option<PathBuf>,
    pub data_folder: Option<PathBuf>,
    /// How long another program's lock is waited for.
    pub(super) lock_patience: Duration,
    pub(super) stop: Stop,
}

#[derive(Debug)]
pub(crate) enum StoreError {
    NoHome,
    /// There can be no data folder where it should be.
    Obstacle(Obstacle),
    Io(PathBuf, io::Error),
    /// The file is left alone because it could not be understood.
    NotUnderstood(PathBuf),
    /// Another program holds its lock.
    Locked(PathBuf),
}

/// Something to tell the player, though nothing was lost.
#[derive(Debug, PartialEq)]
pub(crate) enum Notice {
    /// The new name of a damaged list of players.
    PlayersSetAside(PathBuf),
    /// Another copy of the program finished the same saved game first.
    AlreadyRecorded,
    /// The history is locked, and a finished game waits for it.
    RecordedLater(PathBuf),
}

impl Default for Store {
    fn default() -> Self {
        Self {
            config_file: None,
            data_folder: None,
            lock_patience: USUAL_PATIENCE,
            stop: Stop::default(),
        }
    }
}

impl Store {
    /// The platform's folders, unless others are given.
    pub(crate) fn locate(config_file: Option<PathBuf>, data_folder: Option<PathBuf>) -> Self {
        let usual = Folders::of_this_user();
        Self {
            config_file: config_file.or(usual.config_file),
            data_folder: data_folder.or(usual.data_folder),
            ..Self::default()
        }
    }

    /// What to warn of about the settings file, which a flag may have given.
    pub(crate) fn doubts_of_settings(&self, is_given: bool) -> impl Iterator<Item = Doubt> {
        let variable = Doubt::of_variable("XDG_CONFIG_HOME").filter(|_| !is_given);
        let path = self.config_file.as_deref();
        let file = path.and_then(|path| Doubt::of_settings_file(path, is_given));
        variable.into_iter().chain(file)
    }

    /// Likewise for the data folder. What is wrong with it is an error of whatever uses it.
    pub(crate) fn doubt_of_data(is_given: bool) -> Option<Doubt> {
        Doubt::of_variable("XDG_DATA_HOME").filter(|_| !is_given)
    }

    /// The same files, for a caller that has something better to do than wait for a lock.
    pub(crate) fn waiting_at_most(&self, lock_patience: Duration) -> Self {
        Self {
            lock_patience,
            ..self.clone()
        }
    }

    /// The same files, for a reader that may lose interest: reading the history then fails.
    pub(crate) fn stopping_on(&self, stop: &Stop) -> Self {
        Self {
            stop: stop.clone(),
            ..self.clone()
        }
    }

    pub(super) fn data_path(&self, name: impl AsRef<Path>) -> Result<PathBuf, StoreError> {
        let folder = self.data_folder.as_ref().ok_or(StoreError::NoHome)?;
        match Obstacle::to_folder(folder) {
            Some(obstacle) => Err(StoreError::Obstacle(obstacle)),
            None => Ok(folder.join(name)),
        }
    }
}

/// Names the file in an I/O error.
pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |error| match error.kind() {
        io::ErrorKind::WouldBlock => StoreError::Locked(path.to_owned()),
        _ => StoreError::Io(path.to_owned(), error),
    }
}
