//! From the last move to the history, exactly once.
//!
//! A finished game first gets a file of its own, which needs no lock. Whichever copy of the program
//! next holds the history's lock appends it, unless its id is there already, and removes the file.
//! A kill between any two of these steps loses nothing and repeats nothing.

use std::path::PathBuf;

use jiff::Timestamp;

use super::lock::Lock;
use super::record::Record;
use super::{GameId, Notice, SavedGame, Store, StoreError, at, files, history};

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
            match history::find(&path, &game.id, &self.stop).map_err(at(&path))? {
                None => history::append(&path, &game.line).map_err(at(&path))?,
                Some(recorded) if recorded != game.line => repeated.push(game.save_id()),
                Some(_) => {}
            }
            files::remove(&game.path).map_err(at(&game.path))?;
        }
        Ok(repeated)
    }

    /// The oldest first.
    pub(super) fn waiting_games(&self) -> Vec<Waiting> {
        let mut games: Vec<Waiting> = self.waiting_files().filter_map(Waiting::read).collect();
        games.sort_by_key(|game| game.time);
        games
    }

    /// Such a file stays where it is, and is recorded once it is mended.
    pub(super) fn damage_to_finished_games(&self) -> impl Iterator<Item = Notice> {
        // One that is gone has just been recorded by another copy.
        let is_damaged = |path: &PathBuf| Waiting::read(path.clone()).is_none() && path.exists();
        self.waiting_files()
            .filter(is_damaged)
            .map(Notice::GameLeftOut)
    }

    fn waiting_files(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.files_in(FOLDER).into_iter();
        files.filter(|path| path.extension() == Some("json".as_ref()))
    }
}

impl Waiting {
    fn read(path: PathBuf) -> Option<Self> {
        let json = files::read_text(&path, files::LARGEST_STORED).ok()?;
        let record = Record::parse(json.as_bytes())?.without_commands();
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
