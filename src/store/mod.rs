//! What is kept on disk: settings, finished games, unfinished ones and known players.
//! `docs/storage.md` describes each format.

mod files;
mod finished;
pub(crate) mod history;
mod lock;
mod places;
mod players;
mod record;
mod rename;
mod roster;
mod saved_game;
pub(crate) mod settings;
pub(crate) mod stats;

#[cfg(test)]
pub(crate) mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use self::places::Folders;
use crate::games::Stop;

pub(crate) use self::places::Obstacle;
pub(crate) use self::record::GameId;
pub(crate) use self::roster::{Roster, RosterChange};
pub(crate) use self::saved_game::{Destination, SavedGame};

/// A lock held longer than this belongs to a program that is stuck.
const USUAL_PATIENCE: Duration = Duration::from_secs(10);

/// A place is `None` when there is no home folder.
#[derive(Debug, Clone)]
pub(crate) struct Store {
    pub config_file: Option<PathBuf>,
    pub data_folder: Option<PathBuf>,
    /// How long another program's lock is waited for.
    lock_patience: Duration,
    stop: Stop,
}

#[derive(Debug)]
pub(crate) enum StoreError {
    NoHome,
    /// There can be no data folder where it should be.
    Obstacle(Obstacle),
    Io(PathBuf, io::Error),
    /// The file is left alone because it could not be understood.
    NotUnderstood(PathBuf),
    /// It stops being JSON of the right shape at this line.
    Damaged(PathBuf, usize),
    /// A name cannot be taken out of this file, which is not understood at this line.
    NameStuck(PathBuf, usize),
    /// Another program holds its lock.
    Locked(PathBuf),
}

/// Something to tell the player, though nothing was lost.
#[derive(Debug)]
pub(crate) enum Notice {
    NoSettingsFile(PathBuf),
    SettingsOutOfReach(Obstacle),
    /// The XDG specification has a variable ignored unless it is an absolute path.
    RelativeVariable(&'static str),
    /// A whole list of players cannot be read.
    PlayersLeftOut(StoreError),
    /// So many entries of a list cannot be read, of which this is the first.
    PlayersSkipped {
        path: PathBuf,
        count: usize,
        first: String,
    },
    /// A finished game that cannot be read, and so cannot join the history.
    GameLeftOut(PathBuf),
    /// Why a player was neither renamed nor forgotten.
    NothingChanged(StoreError),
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

    /// What is stored and cannot be read, to be said at once. The history speaks for itself when
    /// it is opened, and so does an unfinished game.
    pub(crate) fn damage(&self) -> Vec<Notice> {
        let mut notices = self.damage_to_players();
        notices.extend(self.damage_to_finished_games());
        notices
    }

    /// Records the games that earlier runs finished, and removes their temporary files.
    pub(crate) fn tidy(&self) -> Result<Option<Notice>, StoreError> {
        self.sweep_drafts();
        self.record_finished(None)
    }

    fn sweep_drafts(&self) {
        if let Some(settings) = &self.config_file {
            files::sweep_drafts(files::folder(settings));
        }
        for name in ["", saved_game::FOLDER, finished::FOLDER] {
            if let Ok(folder) = self.data_path(name) {
                files::sweep_drafts(&folder);
            }
        }
    }

    /// Those of a folder inside the data folder, the oldest first.
    fn files_in(&self, name: &str) -> Vec<PathBuf> {
        let listed = self.data_path(name).map(|folder| files::list(&folder));
        listed.ok().and_then(Result::ok).unwrap_or_default()
    }

    fn data_path(&self, name: impl AsRef<Path>) -> Result<PathBuf, StoreError> {
        let folder = self.data_folder.as_ref().ok_or(StoreError::NoHome)?;
        match Obstacle::to_folder(folder) {
            Some(obstacle) => Err(StoreError::Obstacle(obstacle)),
            None => Ok(folder.join(name)),
        }
    }
}

/// Names the file in an I/O error.
fn at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |error| match error.kind() {
        io::ErrorKind::WouldBlock => StoreError::Locked(path.to_owned()),
        _ => StoreError::Io(path.to_owned(), error),
    }
}
