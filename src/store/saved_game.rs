//! When a game is saved, and where. A game in progress has a file of its own, so that two copies
//! of the program never overwrite each other's.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;

use super::chosen::{self, Chosen};
use super::record::{Record, is_newer};
use super::settings::Settings;
use super::{GameId, Store, StoreError, at, files};
use crate::session::{Matchup, Name, Session};

pub(super) const FOLDER: &str = "unfinished";

/// A game, and the name under which it is saved while it lasts.
#[derive(Debug, Clone)]
pub(crate) struct SavedGame {
    pub id: GameId,
    pub session: Session,
    chosen: Chosen,
}

/// Where a game belongs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Destination {
    Unfinished,
    History,
}

impl SavedGame {
    /// Only so many unfinished games are opened at start-up. Older ones come back once these are
    /// finished or dropped.
    pub(crate) const OFFERED: usize = 9;

    pub(crate) fn new(session: Session) -> Self {
        Self {
            id: GameId::fresh(),
            session,
            chosen: Chosen::new(),
        }
    }

    /// A new game, which remembers what was chosen for it.
    pub(crate) fn start(matchup: &Matchup, seed: u64) -> Self {
        Self {
            chosen: chosen::of(matchup),
            ..Self::new(matchup.start(seed))
        }
    }

    /// What to play again, so that a random start is drawn afresh.
    pub(crate) fn matchup(&self, settings: &Settings) -> Matchup {
        chosen::matchup(&self.chosen, &self.session, settings)
    }

    /// `None` for practice and for a game with no person in it, which are not stored.
    pub(crate) fn destination(&self) -> Option<Destination> {
        if self.session.is_practice || !self.session.has_human() {
            None
        } else if self.session.outcome().is_some() {
            Some(Destination::History)
        } else {
            Some(Destination::Unfinished)
        }
    }
}

impl Store {
    /// Puts a game where it now belongs. Every front end calls this after every change to it,
    /// and `record_finished` once it is over.
    pub(crate) fn save(&self, game: &SavedGame) -> Result<(), StoreError> {
        match game.destination() {
            None => Ok(()),
            Some(Destination::Unfinished) => self.save_unfinished(game),
            Some(Destination::History) => self.keep_finished(game),
        }
    }

    pub(crate) fn drop_unfinished(&self, id: &GameId) -> Result<(), StoreError> {
        let path = self.unfinished_file(id)?;
        files::remove(&path).map_err(at(&path))
    }

    /// The latest games first, and the new names of the damaged files that were set aside.
    pub(crate) fn unfinished(&self) -> (Vec<SavedGame>, Vec<PathBuf>) {
        let mut set_aside = Vec::new();
        let waiting = self.waiting_games();
        let over: Vec<GameId> = waiting.iter().map(|game| game.save_id()).collect();
        let saves = self.saves_latest_first().into_iter();
        let games = saves
            .filter_map(|path| open(path, &mut set_aside))
            .filter(|game| !over.contains(&game.id))
            .take(SavedGame::OFFERED)
            .collect();
        (games, set_aside)
    }

    pub(super) fn rename_in_unfinished(
        &self,
        old: &Name,
        new: Option<&Name>,
    ) -> Result<(), StoreError> {
        // The oldest first, so that writing them again keeps their order.
        for path in self.saves_latest_first().into_iter().rev() {
            let Some(mut game) = open(path, &mut Vec::new()) else {
                continue;
            };
            if game.session.rename(old, new) {
                match new {
                    Some(_) => self.save_unfinished(&game)?,
                    None => self.drop_unfinished(&game.id)?,
                }
            }
        }
        Ok(())
    }

    fn unfinished_file(&self, id: &GameId) -> Result<PathBuf, StoreError> {
        Ok(self.data_path(FOLDER)?.join(format!("{}.json", id.0)))
    }

    fn save_unfinished(&self, game: &SavedGame) -> Result<(), StoreError> {
        let path = self.unfinished_file(&game.id)?;
        files::replace(&path, |out| {
            let mut record = Record::of(&game.session, &game.id, Timestamp::now());
            record.chosen.clone_from(&game.chosen);
            out.write_all(&record.line()?)
        })
        .map_err(at(&path))
    }

    fn saves_latest_first(&self) -> Vec<PathBuf> {
        let Ok(folder) = self.data_path(FOLDER) else {
            return Vec::new();
        };
        let Ok(listing) = fs::read_dir(folder) else {
            return Vec::new();
        };
        let mut saves = Vec::new();
        for file in listing.flatten() {
            let path = file.path();
            if path
                .extension()
                .is_some_and(|extension| extension == "json")
            {
                let modified = file.metadata().and_then(|file| file.modified()).ok();
                saves.push((modified, path));
            }
        }
        saves.sort_unstable();
        saves.into_iter().rev().map(|(_, path)| path).collect()
    }
}

/// A damaged save is renamed, and its new name added to `set_aside`.
fn open(path: PathBuf, set_aside: &mut Vec<PathBuf>) -> Option<SavedGame> {
    let bytes = files::read(&path, files::LARGEST_STORED).ok()?;
    // A missing file reads as empty, but is not damaged: another copy may have finished the game.
    if !path.exists() {
        return None;
    }
    let read = Record::parse(&bytes).and_then(|record| Some((record.session()?, record.chosen)));
    let Some((session, chosen)) = read else {
        if !is_newer(&bytes) {
            set_aside.extend(files::set_aside(&path));
        }
        return None;
    };
    let id = GameId(path.file_stem()?.to_str()?.to_owned());
    Some(SavedGame {
        id,
        session,
        chosen,
    })
}
