//! `players.json`, and the damaged copies of it that were set aside. The file is small, so a set-up
//! screen never waits for the history.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::lock::Lock;
use super::record::{VERSION, is_newer};
use super::{Notice, Roster, RosterChange, Store, StoreError, at, files};

pub(super) const FILE: &str = "players.json";

#[derive(Serialize, Deserialize)]
struct PlayersJson {
    v: u32,
    players: Vec<Value>,
    #[serde(flatten)]
    unknown_keys: Map<String, Value>,
}

/// All that the file holds, so that saving it loses nothing.
#[derive(Default)]
struct PlayersFile {
    roster: Roster,
    bad_entries: Vec<Value>,
    unknown_keys: Map<String, Value>,
}

impl PlayersFile {
    fn read(path: &Path) -> Result<Self, StoreError> {
        let json = files::read_text(path, files::LARGEST_STORED).map_err(at(path))?;
        let mut file = Self::default();
        if json.trim().is_empty() {
            return Ok(file);
        } else if is_newer(json.as_bytes()) {
            return Err(StoreError::NotUnderstood(path.to_owned()));
        }
        let stored: PlayersJson = serde_json::from_str(&json)
            .map_err(|error| StoreError::Damaged(path.to_owned(), error.line()))?;
        file.unknown_keys = stored.unknown_keys;
        let mut players = Vec::new();
        for entry in stored.players {
            match Deserialize::deserialize(&entry) {
                Ok(player) => players.push(player),
                Err(_) => file.bad_entries.push(entry),
            }
        }
        file.roster.add(players);
        Ok(file)
    }

    fn merge(&mut self, other: Self) {
        self.roster.merge(other.roster);
        for entry in other.bad_entries {
            if !self.bad_entries.contains(&entry) {
                self.bad_entries.push(entry);
            }
        }
        for (key, value) in other.unknown_keys {
            self.unknown_keys.entry(key).or_insert(value);
        }
    }

    fn write(self, path: &Path) -> Result<(), StoreError> {
        let written = files::replace(path, |out| {
            let mut players: Vec<Value> =
                (self.roster.entries().map(serde_json::to_value)).collect::<Result<_, _>>()?;
            players.extend(self.bad_entries);
            let stored = PlayersJson {
                v: VERSION,
                players,
                unknown_keys: self.unknown_keys,
            };
            Ok(serde_json::to_writer(out, &stored)?)
        });
        written.map_err(at(path))
    }
}

impl Store {
    /// Every player who can be read. [`Self::damage`] tells of the others.
    pub(crate) fn roster(&self) -> Roster {
        let paths = self.players_files();
        let mut read = paths.iter().flat_map(|path| PlayersFile::read(path));
        let mut file = read.next().unwrap_or_default();
        read.for_each(|mended| file.merge(mended));
        file.roster
    }

    pub(super) fn damage_to_players(&self) -> Vec<Notice> {
        let notice = |path: PathBuf| match PlayersFile::read(&path) {
            Ok(PlayersFile { bad_entries, .. }) => Some(Notice::PlayersSkipped {
                first: bad_entries.first()?.to_string(),
                count: bad_entries.len(),
                path,
            }),
            Err(error) => Some(Notice::PlayersLeftOut(error)),
        };
        self.players_files()
            .into_iter()
            .filter_map(notice)
            .collect()
    }

    /// Also takes back the copies that were set aside, once they are mended.
    pub(crate) fn change_roster(
        &self,
        change: &RosterChange,
    ) -> Result<Option<Notice>, StoreError> {
        let path = self.data_path(FILE)?;
        let _lock = Lock::on(&path, self.lock_patience).map_err(at(&path))?;
        let (mut file, notice) = match PlayersFile::read(&path) {
            Err(StoreError::Damaged(..)) => {
                let aside = files::set_aside(&path).map_err(at(&path))?;
                (PlayersFile::default(), Some(Notice::PlayersSetAside(aside)))
            }
            read => (read?, None),
        };
        let mut mended = Vec::new();
        for aside in set_aside_beside(&path) {
            if let Ok(copy) = PlayersFile::read(&aside) {
                file.merge(copy);
                mended.push(aside);
            }
        }
        file.roster.apply(change);
        file.write(&path)?;
        for aside in mended {
            // One that stays is merged again, which changes nothing.
            files::remove(&aside).ok();
        }
        Ok(notice)
    }

    fn players_files(&self) -> Vec<PathBuf> {
        let Ok(path) = self.data_path(FILE) else {
            return Vec::new();
        };
        let set_aside = set_aside_beside(&path);
        [vec![path], set_aside].concat()
    }
}

fn set_aside_beside(path: &Path) -> Vec<PathBuf> {
    let mut found = files::list(files::folder(path)).unwrap_or_default();
    found.retain(|aside| files::before_set_aside(aside).is_some_and(|was| was.ends_with(FILE)));
    found
}
