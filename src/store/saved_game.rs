//! When a game is saved, and where. A game in progress has a file of its own, so that two copies
//! of the program never overwrite each other's.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;

use super::record::{Record, is_newer};
use super::settings::Settings;
use super::{GameId, Store, StoreError, at, files};
use crate::games::Editable;
use crate::session::{Matchup, Session};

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
            chosen: chosen_in(matchup),
            ..Self::new(matchup.start(seed))
        }
    }

    /// What to play again, so that a random start is drawn afresh: what was chosen or, if that is
    /// not known, what the settings say. Either is believed only if it draws this very start from
    /// the game's seed.
    pub(crate) fn matchup(&self, settings: &Settings) -> Matchup {
        let fixed = Matchup::of(&self.session);
        let mode = fixed.options.mode();
        let candidates = if self.chosen.is_empty() {
            let (options, first) = (settings.options(mode), settings.first(mode.game));
            vec![
                (options.clone(), first),
                (options, fixed.first),
                (fixed.options.clone(), first),
            ]
        } else {
            let (mut options, mut first) = (fixed.options.clone(), fixed.first);
            let read = |editable: Editable, key: &str| editable.set(self.chosen.get(key)?).ok();
            for key in mode.option_keys() {
                options.edit(key).and_then(|option| read(option, key.id()));
            }
            read(Editable::keyword(&mut first), FIRST);
            vec![(options, first)]
        };
        let with = |(options, first)| Matchup {
            options,
            first,
            players: fixed.players.clone(),
        };
        let draws_this_start =
            |matchup: &Matchup| matchup.start(self.session.seed()).start() == self.session.start();
        let found = candidates.into_iter().map(with).find(draws_this_start);
        found.unwrap_or(fixed)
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

    /// A save that was set aside takes its name back once it is mended.
    fn saves_latest_first(&self) -> Vec<PathBuf> {
        let mut saves = self.files_in(FOLDER);
        for path in &mut saves {
            if let Some(was) = files::before_set_aside(path).filter(|was| !was.exists())
                && let Ok(json) = files::read_text(path, files::LARGEST_STORED)
                && parse(&json).is_some()
                && fs::rename(&path, &was).is_ok()
            {
                *path = was;
            }
        }
        saves.retain(|path| path.extension() == Some("json".as_ref()));
        saves.reverse();
        saves
    }
}

fn parse(json: &str) -> Option<(Session, Chosen)> {
    let record = Record::parse(json.as_bytes())?;
    Some((record.session()?, record.chosen))
}

/// A damaged save is renamed, and its new name added to `set_aside`.
fn open(path: PathBuf, set_aside: &mut Vec<PathBuf>) -> Option<SavedGame> {
    let json = files::read_text(&path, files::LARGEST_STORED).ok()?;
    // A missing file reads as empty, but is not damaged: another copy may have finished the game.
    if !path.exists() {
        return None;
    }
    let Some((session, chosen)) = parse(&json) else {
        if !is_newer(json.as_bytes()) {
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

const FIRST: &str = "first";

/// What was chosen before a game, such as a random start, which its first position does not tell:
/// keys and values as in its section of the settings. Empty if they are not known.
pub(super) type Chosen = BTreeMap<String, String>;

fn chosen_in(matchup: &Matchup) -> Chosen {
    let (mut options, mut first) = (matchup.options.clone(), matchup.first);
    let keys = options.mode().option_keys().into_iter();
    keys.filter_map(|key| Some((key.id().to_owned(), options.edit(key)?.text)))
        .chain([(FIRST.to_owned(), Editable::keyword(&mut first).text)])
        .collect()
}
