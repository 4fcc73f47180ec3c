//! From the last move to the history, exactly once.
//!
//! A finished game first gets a file of its own, which needs no lock. Whichever copy of the program
//! next holds the history's lock appends it, unless its id is there already, and removes the file.
//! A kill between any two of these steps loses nothing and repeats nothing.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;

use super::lock::Lock;
use super::record::Record;
use super::{GameId, Notice, SavedGame, Store, StoreError, at, files, history_file};

pub(super) const FOLDER: &str = "finished";

/// A finished game that may not be in the history yet.
pub(super) struct Waiting {
    path: PathBuf,
    pub id: String,
    time: Timestamp,
    pub line: Vec<u8>,
}

impl Store {
    /// Makes a finished game safe, whoever holds the history.
    pub(super) fn keep_finished(&self, game: &SavedGame) -> Result<(), StoreError> {
        let path = self.data_path(FOLDER)?.join(format!("{}.json", game.id.0));
        let record = Record::of(&game.session, &game.id, Timestamp::now()).without_commands();
        files::replace(&path, |out| out.write_all(&record.line()?)).map_err(at(&path))?;
        self.drop_unfinished(&game.id)
    }

    /// Moves every finished game into the history. `own` is the one that has just ended here.
    pub(crate) fn record_finished(
        &self,
        own: Option<&GameId>,
    ) -> Result<Option<Notice>, StoreError> {
        let waiting = self.waiting_games();
        if waiting.is_empty() {
            return Ok(None);
        }
        // A game that is over must not be offered again, even while the history is held.
        for game in &waiting {
            self.drop_unfinished(&game.save_id())?;
        }
        let path = self.history_file()?;
        let lock = Lock::on(&path, self.lock_patience).map_err(at(&path))?;
        let repeated = self.append_waiting(&lock)?;
        let is_own_repeated = own.is_some_and(|own| repeated.contains(own));
        Ok(is_own_repeated.then_some(Notice::AlreadyRecorded))
    }

    /// Returns the games that were left out, because the history has another ending for them.
    pub(super) fn append_waiting(&self, _history: &Lock) -> Result<Vec<GameId>, StoreError> {
        let path = self.history_file()?;
        let mut repeated = Vec::new();
        // Listed again under the lock: another copy may have been quicker.
        for game in self.waiting_games() {
            match history_file::find(&path, &game.id, &self.stop).map_err(at(&path))? {
                None => history_file::append(&path, &game.line).map_err(at(&path))?,
                Some(recorded) if recorded != game.line => repeated.push(game.save_id()),
                Some(_) => {}
            }
            files::remove(&game.path).map_err(at(&game.path))?;
        }
        Ok(repeated)
    }

    /// The oldest first. A file that cannot be read is left for someone to look at.
    pub(super) fn waiting_games(&self) -> Vec<Waiting> {
        let listing = self
            .data_path(FOLDER)
            .ok()
            .and_then(|folder| fs::read_dir(folder).ok());
        let paths = listing
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path());
        let mut games: Vec<Waiting> = paths.filter_map(Waiting::read).collect();
        games.sort_by_key(|game| game.time);
        games
    }
}

impl Waiting {
    fn read(path: PathBuf) -> Option<Self> {
        if path.extension()? != "json" {
            return None;
        }
        let bytes = files::read(&path, files::LARGEST_STORED).ok()?;
        let record = Record::parse(&bytes)?.without_commands();
        Some(Self {
            id: record.id.to_string(),
            time: record.time,
            line: record.line().ok()?,
            path,
        })
    }

    /// That of the unfinished game that it was.
    pub(super) fn save_id(&self) -> GameId {
        let stem = self.path.file_stem().unwrap_or_default();
        GameId(stem.to_string_lossy().into_owned())
    }
}
