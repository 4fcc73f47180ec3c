//! `players.json`: the names to offer, the latest first, with each one's stars and best streaks of
//! challenges. It is small, so a set-up screen never waits for the history.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::record::{VERSION, is_newer, unmarked};
use super::{Notice, Store, StoreError, at, files};
use crate::games::GameKind;
use crate::session::{Name, QuestStep, Stars};

const FILE: &str = "players.json";

/// By the identifier of the game.
type Streaks = BTreeMap<String, u32>;
/// The steps passed, from 1, by the identifier of the game. They stay as they were read, so that
/// the games and steps of a later release are not lost.
type Steps = BTreeMap<String, BTreeSet<u32>>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Roster {
    /// The latest first.
    entries: Vec<Entry>,
}

#[derive(Debug, Clone)]
struct Entry {
    name: Name,
    streaks: Streaks,
    stars: Steps,
    /// When they last gave their name, or earned something, at a stand.
    visited: Option<Timestamp>,
}

impl Entry {
    fn new(name: Name) -> Self {
        Self {
            name,
            streaks: Streaks::new(),
            stars: Steps::new(),
            visited: None,
        }
    }

    fn record_streak(&mut self, game: &str, streak: u32) {
        let best = self.streaks.entry(game.to_owned()).or_default();
        *best = (*best).max(streak);
    }

    /// Keeps the best of both.
    fn merge(&mut self, other: Self) {
        self.visited = self.visited.max(other.visited);
        for (game, streak) in other.streaks {
            self.record_streak(&game, streak);
        }
        for (game, steps) in other.stars {
            self.stars.entry(game).or_default().extend(steps);
        }
    }

    fn stars(&self, game: GameKind) -> Stars {
        let mut stars = Stars::default();
        let steps = self.stars.get(game.id()).into_iter().flatten();
        for index in steps.filter_map(|step| step.checked_sub(1)) {
            stars.earn(index as usize);
        }
        stars
    }
}

/// A change is applied to the file as it is at that moment, so it undoes no other program's.
#[derive(Debug, Clone)]
pub(crate) enum RosterChange {
    Played(Name),
    Streak(Name, GameKind, u32),
    Star(Name, QuestStep),
    /// A visitor at a stand, who takes all that `gains` holds and does not become the latest.
    Visited {
        name: Name,
        time: Timestamp,
        gains: Roster,
    },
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
    #[serde(default, skip_serializing_if = "Steps::is_empty")]
    stars: Steps,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    visited: Option<Timestamp>,
}

impl Roster {
    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.entries.iter().map(|entry| &entry.name)
    }

    pub(crate) fn best_streak(&self, name: &Name, game: GameKind) -> u32 {
        self.entry(name)
            .and_then(|entry| entry.streaks.get(game.id()))
            .map_or(0, |&best| best)
    }

    pub(crate) fn stars(&self, name: &Name, game: GameKind) -> Stars {
        let entry = self.entry(name);
        entry.map(|entry| entry.stars(game)).unwrap_or_default()
    }

    /// A finished path opens a game's challenges, and a streak keeps them open.
    pub(crate) fn opens_challenges(&self, name: &Name, game: GameKind) -> bool {
        self.stars(name, game).are_complete() || self.best_streak(name, game) > 0
    }

    /// Each player who has a star, with the count for every game.
    pub(crate) fn star_counts(&self) -> impl Iterator<Item = (&Name, BTreeMap<GameKind, usize>)> {
        self.entries.iter().filter_map(|entry| {
            let count = |&game: &GameKind| (game, entry.stars(game).count());
            let counts: BTreeMap<_, _> = GameKind::ALL.iter().map(count).collect();
            let has_any = counts.values().any(|&count| count > 0);
            has_any.then_some((&entry.name, counts))
        })
    }

    /// Those who gave their name at a stand, with when they were last there and all their stars.
    pub(crate) fn visitors(&self) -> impl Iterator<Item = (&Name, Timestamp, usize)> {
        self.entries.iter().filter_map(|entry| {
            let time = entry.visited?;
            let stars = GameKind::ALL.iter().map(|&game| entry.stars(game).count());
            Some((&entry.name, time, stars.sum()))
        })
    }

    /// Playing makes a player the latest. A renaming keeps the order.
    pub(crate) fn apply(&mut self, change: &RosterChange) {
        match change {
            RosterChange::Played(name) => {
                self.bring_to_front(name);
            }
            RosterChange::Streak(name, game, streak) => {
                self.bring_to_front(name).record_streak(game.id(), *streak);
            }
            RosterChange::Star(name, step) => {
                let stars = &mut self.bring_to_front(name).stars;
                let steps = stars.entry(step.game.id().to_owned()).or_default();
                steps.insert(step.index as u32 + 1);
            }
            RosterChange::Visited { name, time, gains } => {
                let mut visitor = Entry::new(name.clone());
                visitor.visited = Some(*time);
                for entry in &gains.entries {
                    visitor.merge(entry.clone());
                }
                self.merge(Self {
                    entries: vec![visitor],
                });
            }
            RosterChange::Renamed(old, Some(new)) => self.rename(old, new),
            RosterChange::Renamed(old, None) => self.entries.retain(|entry| entry.name != *old),
        }
    }

    /// Takes in what other copies of the program have stored, without changing who is the latest.
    pub(crate) fn merge(&mut self, stored: Self) {
        for entry in stored.entries {
            match self.place(&entry.name) {
                Some(place) => self.entries[place].merge(entry),
                None => self.entries.push(entry),
            }
        }
    }

    fn place(&self, name: &Name) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == *name)
    }

    fn entry(&self, name: &Name) -> Option<&Entry> {
        self.place(name).map(|place| &self.entries[place])
    }

    fn bring_to_front(&mut self, name: &Name) -> &mut Entry {
        let entry = match self.place(name) {
            Some(place) => self.entries.remove(place),
            None => Entry::new(name.clone()),
        };
        self.entries.insert(0, entry);
        &mut self.entries[0]
    }

    /// If the new name is already here, the two become one, in the place of the later player.
    fn rename(&mut self, old: &Name, new: &Name) {
        let Some(renamed) = self.place(old) else {
            return;
        };
        let mut kept = renamed;
        if let Some(namesake) = self.place(new).filter(|&place| place != renamed) {
            kept = renamed.min(namesake);
            let other = self.entries.remove(renamed.max(namesake));
            self.entries[kept].merge(other);
        }
        self.entries[kept].name = new.clone();
    }

    /// `None` if the file is damaged, or of another version.
    fn parse(bytes: &[u8]) -> Option<Self> {
        if bytes.is_empty() {
            return Some(Self::default());
        }
        let stored: StoredRoster = serde_json::from_slice(unmarked(bytes)).ok()?;
        if stored.version != VERSION {
            return None;
        }
        let mut entries = Vec::new();
        for player in stored.players {
            entries.push(Entry {
                name: player.name.parse().ok()?,
                streaks: player.streaks,
                stars: player.stars,
                visited: player.visited,
            });
        }
        Some(Self { entries })
    }

    fn into_stored(self) -> StoredRoster {
        let players = self.entries.into_iter().map(|entry| StoredPlayer {
            name: entry.name.to_string(),
            streaks: entry.streaks,
            stars: entry.stars,
            visited: entry.visited,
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

    /// The file, if it holds something that `roster` could not read.
    pub(crate) fn unreadable_roster(&self) -> Option<PathBuf> {
        self.data_path(FILE)
            .ok()
            .filter(|_| self.read_roster().is_none())
    }

    fn read_roster(&self) -> Option<Roster> {
        let path = self.data_path(FILE).ok()?;
        let bytes = files::read(&path, files::LARGEST_STORED).ok()?;
        Roster::parse(&bytes)
    }

    pub(crate) fn change_roster(
        &self,
        change: &RosterChange,
    ) -> Result<Option<Notice>, StoreError> {
        let path = self.data_path(FILE)?;
        let _lock = Lock::on(&path, self.lock_patience).map_err(at(&path))?;
        let bytes = files::read(&path, files::LARGEST_STORED).map_err(at(&path))?;
        let mut notice = None;
        let mut roster = match Roster::parse(&bytes) {
            Some(roster) => roster,
            None if is_newer(&bytes) => return Err(StoreError::NotUnderstood(path)),
            None => {
                // Set aside rather than overwritten, in case someone wants to mend it.
                notice = Some(Notice::PlayersSetAside(
                    files::set_aside(&path).map_err(at(&path))?,
                ));
                Roster::default()
            }
        };
        roster.apply(change);
        let stored = roster.into_stored();
        files::replace(&path, |out| Ok(serde_json::to_writer(out, &stored)?)).map_err(at(&path))?;
        Ok(notice)
    }
}
