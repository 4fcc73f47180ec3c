//! The known players, the latest first, with each one's stars and best streaks of challenges.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use crate::games::GameKind;
use crate::session::{Name, QuestStep, Stars};

/// By the identifier of the game.
type Streaks = BTreeMap<String, u32>;
/// The steps passed, from 1, by the identifier of the game. They stay as they were read, so that
/// the games and steps of a later release are not lost.
type Steps = BTreeMap<String, BTreeSet<u32>>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Roster {
    /// The latest first.
    entries: Vec<Profile>,
}

/// One player, in the format of `players.json`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Profile {
    #[serde(serialize_with = "write_name", deserialize_with = "read_name")]
    name: Name,
    #[serde(default)]
    streaks: Streaks,
    #[serde(default, skip_serializing_if = "Steps::is_empty")]
    stars: Steps,
    /// When they last gave their name, or earned something, at a stand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    visited: Option<Timestamp>,
    #[serde(flatten)]
    unknown_keys: Map<String, Value>,
}

fn write_name<S: Serializer>(name: &Name, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name.as_str())
}

fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
    let name = String::deserialize(deserializer)?.parse();
    name.map_err(|_| de::Error::custom("not a name"))
}

impl Profile {
    fn new(name: Name) -> Self {
        Self {
            name,
            streaks: Streaks::new(),
            stars: Steps::new(),
            visited: None,
            unknown_keys: Map::new(),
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
        for (key, value) in other.unknown_keys {
            self.unknown_keys.entry(key).or_insert(value);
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
    pub(crate) fn star_counts(&self) -> impl Iterator<Item = (&Name, Vec<(GameKind, usize)>)> {
        self.entries.iter().filter_map(|entry| {
            let count = |&game: &GameKind| (game, entry.stars(game).count());
            let counts: Vec<_> = GameKind::TAUGHT.iter().map(count).collect();
            let has_any = counts.iter().any(|&(_, count)| count > 0);
            has_any.then_some((&entry.name, counts))
        })
    }

    /// Those who gave their name at a stand, with when they were last there and all their stars.
    pub(crate) fn visitors(&self) -> impl Iterator<Item = (&Name, Timestamp, usize)> {
        self.entries.iter().filter_map(|entry| {
            let time = entry.visited?;
            let stars = GameKind::TAUGHT
                .iter()
                .map(|&game| entry.stars(game).count());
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
                let mut visitor = Profile::new(name.clone());
                visitor.visited = Some(*time);
                for entry in &gains.entries {
                    visitor.merge(entry.clone());
                }
                self.add(vec![visitor]);
            }
            RosterChange::Renamed(old, Some(new)) => self.rename(old, new),
            RosterChange::Renamed(old, None) => self.entries.retain(|entry| entry.name != *old),
        }
    }

    /// Takes in what other copies of the program have stored, without changing who is the latest.
    pub(crate) fn merge(&mut self, stored: Self) {
        self.add(stored.entries);
    }

    /// Entries for one player become one, in the place of the first.
    pub(super) fn add(&mut self, entries: Vec<Profile>) {
        let mut places = HashMap::new();
        for entry in std::mem::take(&mut self.entries).into_iter().chain(entries) {
            let key = entry.name.key().to_owned();
            let place = *places.entry(key).or_insert(self.entries.len());
            match self.entries.get_mut(place) {
                Some(first) => first.merge(entry),
                None => self.entries.push(entry),
            }
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Profile> {
        self.entries.iter()
    }

    fn place(&self, name: &Name) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == *name)
    }

    fn entry(&self, name: &Name) -> Option<&Profile> {
        self.place(name).map(|place| &self.entries[place])
    }

    fn bring_to_front(&mut self, name: &Name) -> &mut Profile {
        let entry = match self.place(name) {
            Some(place) => self.entries.remove(place),
            None => Profile::new(name.clone()),
        };
        self.entries.insert(0, entry);
        &mut self.entries[0]
    }

    /// If the new name is already here, the two become one, in the place of the later player.
    fn rename(&mut self, old: &Name, new: &Name) {
        let Some(renamed) = self.place(old) else {
            return;
        };
        for place in [renamed].into_iter().chain(self.place(new)) {
            self.entries[place].name = new.clone();
        }
        self.add(Vec::new());
    }
}
