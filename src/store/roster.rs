//! `players.json`: the names to offer, the latest first, and each one's best streaks of challenges.
//! It is small, so a set-up screen never waits for the history.

use std::collections::BTreeMap;
use std::fs;

use serde::{Deserialize, Serialize};

use super::record::{VERSION, is_newer};
use super::{Store, StoreError, at, files};
use crate::games::GameKind;
use crate::session::{Name, QuestStep, Stars};

const FILE: &str = "players.json";
/// In bytes.
const LARGEST_FILE: u64 = 16 * 1024 * 1024;

/// By the identifier of the game.
type Streaks = BTreeMap<String, u32>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Roster {
    /// The latest first.
    entries: Vec<Entry>,
}

#[derive(Debug, Clone)]
struct Entry {
    name: Name,
    streaks: Streaks,
    // STUB: not stored yet.
    stars: BTreeMap<GameKind, Stars>,
}

/// A change is applied to the file as it is at that moment, so it undoes no other program's.
#[derive(Debug, Clone)]
pub(crate) enum RosterChange {
    Played(Name),
    Streak(Name, GameKind, u32),
    Star(Name, QuestStep),
    /// To nothing, for a player who is forgotten.
    Renamed(Name, Option<Name>),
}

#[derive(Serialize, Deserialize)]
struct StoredRoster {
    #[serde(rename = "v")]
    version: u32,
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
        self.entries.iter().map(|entry| &entry.name)
    }

    pub(crate) fn best_streak(&self, name: &Name, game: GameKind) -> u32 {
        self.entries
            .iter()
            .find(|entry| entry.name == *name)
            .and_then(|entry| entry.streaks.get(game.id()))
            .map_or(0, |&best| best)
    }

    pub(crate) fn stars(&self, name: &Name, game: GameKind) -> Stars {
        let entry = self.entries.iter().find(|entry| entry.name == *name);
        entry
            .and_then(|entry| entry.stars.get(&game).copied())
            .unwrap_or_default()
    }

    /// Any change makes its player the latest.
    pub(crate) fn apply(&mut self, change: &RosterChange) {
        let (RosterChange::Played(name)
        | RosterChange::Streak(name, ..)
        | RosterChange::Star(name, _)
        | RosterChange::Renamed(name, _)) = change;
        let mut entry = self.take_entry(name);
        match change {
            RosterChange::Played(_) => {}
            RosterChange::Streak(_, game, streak) => {
                let best = entry.streaks.entry(game.id().to_owned()).or_default();
                *best = (*best).max(*streak);
            }
            RosterChange::Star(_, step) => {
                entry.stars.entry(step.game).or_default().earn(step.index)
            }
            RosterChange::Renamed(_, Some(new)) => entry.name = new.clone(),
            RosterChange::Renamed(_, None) => return,
        }
        self.entries.insert(0, entry);
    }

    /// Removes the player's entry and gives it, or a new one if there was none.
    fn take_entry(&mut self, name: &Name) -> Entry {
        match self.entries.iter().position(|entry| entry.name == *name) {
            Some(index) => self.entries.remove(index),
            None => Entry {
                name: name.clone(),
                streaks: Streaks::new(),
                stars: BTreeMap::new(),
            },
        }
    }

    /// `None` if the file is damaged, or of another version.
    fn parse(bytes: &[u8]) -> Option<Self> {
        if bytes.is_empty() {
            return Some(Self::default());
        }
        let stored: StoredRoster = serde_json::from_slice(bytes).ok()?;
        if stored.version != VERSION {
            return None;
        }
        let mut entries = Vec::new();
        for player in stored.players {
            entries.push(Entry {
                name: player.name.parse().ok()?,
                streaks: player.streaks,
                stars: BTreeMap::new(),
            });
        }
        Some(Self { entries })
    }

    fn into_stored(self) -> StoredRoster {
        let players = self.entries.into_iter().map(|entry| StoredPlayer {
            name: entry.name.to_string(),
            streaks: entry.streaks,
        });
        StoredRoster {
            version: VERSION,
            players: players.collect(),
        }
    }
}

impl Store {
    /// Empty if the file cannot be read.
    pub(crate) fn roster(&self) -> Roster {
        self.read_roster().unwrap_or_default()
    }

    fn read_roster(&self) -> Option<Roster> {
        let path = self.data_path(FILE).ok()?;
        let bytes = files::read(&path, LARGEST_FILE).ok()?;
        Roster::parse(&bytes)
    }

    pub(crate) fn change_roster(&self, change: &RosterChange) -> Result<(), StoreError> {
        let path = self.data_path(FILE)?;
        let _lock = files::lock(&path).map_err(at(&path))?;
        let bytes = files::read(&path, LARGEST_FILE).map_err(at(&path))?;
        let mut roster = match Roster::parse(&bytes) {
            Some(roster) => roster,
            None if is_newer(&bytes) => return Err(StoreError::NotUnderstood(path)),
            None => {
                // Set aside rather than overwritten, in case someone wants to mend it.
                fs::rename(&path, path.with_added_extension("damaged")).map_err(at(&path))?;
                Roster::default()
            }
        };
        roster.apply(change);
        let stored = roster.into_stored();
        files::replace(&path, |out| Ok(serde_json::to_writer(out, &stored)?)).map_err(at(&path))
    }
}
