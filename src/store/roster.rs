//! `players.json`: the names to offer, the latest first, and each one's best streaks of challenges.
//! It is small, so a set-up screen never waits for the history.

use std::collections::BTreeMap;
use std::fs;

use serde::{Deserialize, Serialize};

use super::record::{VERSION, is_newer};
use super::{Store, StoreError, at, files};
use crate::games::GameKind;
use crate::games::keyword::Keyword;
use crate::session::Name;

const FILE: &str = "players.json";
const LARGEST_FILE: u64 = 16 << 20;

/// By the identifier of the game.
type Streaks = BTreeMap<String, u32>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Roster(Vec<(Name, Streaks)>);

/// Changes are applied to the file as it is at that moment, so that none undoes another program's.
#[derive(Debug, Clone)]
pub(crate) enum RosterChange {
    Played(Name),
    Streak(Name, GameKind, u32),
    /// To nothing, for a player who is forgotten.
    Renamed(Name, Option<Name>),
}

#[derive(Serialize, Deserialize)]
struct StoredRoster {
    v: u32,
    players: Vec<StoredPlayer>,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    name: String,
    #[serde(default)]
    streaks: Streaks,
}

impl Roster {
    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().map(|(name, _)| name)
    }

    pub(crate) fn best_streak(&self, name: &Name, game: GameKind) -> u32 {
        self.0
            .iter()
            .find(|(known, _)| known == name)
            .and_then(|(_, streaks)| streaks.get(game.id()))
            .map_or(0, |&best| best)
    }

    pub(crate) fn apply(&mut self, change: &RosterChange) {
        let (RosterChange::Played(name)
        | RosterChange::Streak(name, ..)
        | RosterChange::Renamed(name, _)) = change;
        let known = self.0.iter().position(|(known, _)| known == name);
        let (mut name, mut streaks) = known.map_or_else(
            || (name.clone(), Streaks::new()),
            |index| self.0.remove(index),
        );
        match change {
            RosterChange::Played(_) => {}
            RosterChange::Streak(_, game, streak) => {
                let best = streaks.entry(game.id().to_owned()).or_default();
                *best = (*best).max(*streak);
            }
            RosterChange::Renamed(_, Some(new)) => name = new.clone(),
            RosterChange::Renamed(_, None) => return,
        }
        self.0.insert(0, (name, streaks));
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        if bytes.is_empty() {
            return Some(Self::default());
        }
        let stored: StoredRoster = serde_json::from_slice(bytes)
            .ok()
            .filter(|stored: &StoredRoster| stored.v == VERSION)?;
        let players = stored
            .players
            .into_iter()
            .map(|player| Some((player.name.parse().ok()?, player.streaks)));
        players.collect::<Option<_>>().map(Self)
    }
}

impl Store {
    /// Empty if the file cannot be read.
    pub(crate) fn roster(&self) -> Roster {
        let bytes = self
            .data_path(FILE)
            .ok()
            .and_then(|path| files::read(&path, LARGEST_FILE).ok());
        bytes
            .and_then(|bytes| Roster::parse(&bytes))
            .unwrap_or_default()
    }

    pub(crate) fn change_roster(&self, change: &RosterChange) -> Result<(), StoreError> {
        let path = self.data_path(FILE)?;
        let _lock = files::lock(&path).map_err(at(&path))?;
        let bytes = files::read(&path, LARGEST_FILE).map_err(at(&path))?;
        let mut roster = match Roster::parse(&bytes) {
            Some(roster) => roster,
            None if is_newer(&bytes) => return Err(StoreError::NotUnderstood(path)),
            None => fs::rename(&path, path.with_added_extension("damaged"))
                .map(|()| Roster::default())
                .map_err(at(&path))?,
        };
        roster.apply(change);
        let players = roster.0.into_iter().map(|(name, streaks)| StoredPlayer {
            name: name.to_string(),
            streaks,
        });
        let stored = StoredRoster {
            v: VERSION,
            players: players.collect(),
        };
        files::replace(&path, |out| Ok(serde_json::to_writer(out, &stored)?)).map_err(at(&path))
    }
}
