//! `history.jsonl`: one finished game a line. A line that cannot be read is skipped, never removed.

use std::io::{self, Write};
use std::path::PathBuf;

use jiff::Timestamp;

use super::history_file::{self, each_line};
use super::lock::Lock;
use super::record::{Record, is_newer};
use super::stored_seat::{NameCache, StoredSeat};
use super::{GameId, Notice, RosterChange, Store, StoreError, at, files};
use crate::games::{Game, Guesses, Mode, Outcome, Seat, Turn};
use crate::session::{Name, Player, Session};

const FILE: &str = "history.jsonl";

/// A finished game without its moves.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub id: GameId,
    pub time: Timestamp,
    pub mode: Mode,
    pub players: [Player; 2],
    pub outcome: Outcome,
    pub assisted: bool,
    pub guesses: Option<Guesses>,
    pub has_devil: bool,
}

impl Entry {
    fn read(record: &Record, names: &mut NameCache) -> Option<Self> {
        let end = record.last_position()?;
        let outcome = match (record.forfeit(), end.turn()) {
            (Some(seat), _) => Outcome::Won(seat.other()),
            (None, Turn::Over(outcome)) => outcome,
            (None, _) => return None,
        };
        Some(Self {
            id: GameId(record.id.to_string()),
            time: record.time,
            mode: record.mode(),
            players: record.players(names)?,
            outcome,
            assisted: record.assisted,
            guesses: end.search(),
            has_devil: end.has_devil(),
        })
    }

    pub(crate) fn seat_of(&self, name: &Name) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.players[seat].name() == Some(name))
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct History {
    /// The oldest first.
    pub entries: Vec<Entry>,
    pub skipped: Option<Skipped>,
}

/// The lines that could not be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Skipped {
    pub path: PathBuf,
    pub first_line: usize,
    pub damaged: usize,
    pub newer: usize,
}

impl Store {
    pub(crate) fn history_file(&self) -> Result<PathBuf, StoreError> {
        self.data_path(FILE)
    }

    pub(crate) fn history(&self) -> Result<History, StoreError> {
        let mut entries = Vec::new();
        let skipped = self.scan_history(|entry| entries.push(entry))?;
        Ok(History { entries, skipped })
    }

    /// Visits every game, the oldest first, each checked by playing it through. Those that are
    /// still waiting to be appended come last.
    pub(crate) fn scan_history(
        &self,
        mut visit: impl FnMut(Entry),
    ) -> Result<Option<Skipped>, StoreError> {
        let path = match self.history_file() {
            Err(StoreError::NoHome) => return Ok(None),
            path => path?,
        };
        let mut names = NameCache::default();
        let mut skipped: Option<Skipped> = None;
        let mut line_number = 0;
        // Before the file, or a game that is appended meanwhile could be missed in both.
        let mut waiting = self.waiting_games();
        each_line(&path, &self.stop, |line| {
            line_number += 1;
            if let Some(entry) =
                Record::parse(line).and_then(|record| Entry::read(&record, &mut names))
            {
                waiting.retain(|game| game.id != entry.id.0);
                visit(entry);
            } else if !line.trim_ascii().is_empty() {
                let skipped = skipped.get_or_insert_with(|| Skipped {
                    path: path.clone(),
                    first_line: line_number,
                    damaged: 0,
                    newer: 0,
                });
                if is_newer(line) {
                    skipped.newer += 1;
                } else {
                    skipped.damaged += 1;
                }
            }
            Ok(())
        })
        .map_err(at(&path))?;
        let records = waiting.iter().filter_map(|game| Record::parse(&game.line));
        records
            .filter_map(|record| Entry::read(&record, &mut names))
            .for_each(visit);
        Ok(skipped)
    }

    pub(crate) fn recorded_game(&self, id: &GameId) -> Result<Option<Session>, StoreError> {
        let path = self.history_file()?;
        let waiting = self
            .waiting_games()
            .into_iter()
            .find(|game| game.id == id.0);
        let recorded = history_file::find(&path, &id.0, &self.stop).map_err(at(&path))?;
        let line = recorded
            .or(waiting.map(|game| game.line))
            .unwrap_or_default();
        let session = Record::parse(&line).and_then(|record| record.without_commands().session());
        Ok(session.filter(|session| session.outcome().is_some()))
    }

    /// Renames a player everywhere or, with no new name, forgets them. A forgotten player's games
    /// go, except those against another person, who keeps the result.
    pub(crate) fn rename_player(
        &self,
        old: &Name,
        new: Option<&Name>,
    ) -> Result<Option<Notice>, StoreError> {
        let path = self.history_file()?;
        let mut names = NameCache::default();
        let lock = Lock::on(&path, self.lock_patience).map_err(at(&path))?;
        self.append_waiting(&lock)?;
        files::replace(&path, |out| {
            each_line(&path, &self.stop, |line| {
                write_renamed(line, old, new, &mut names, out)
            })
        })
        .map_err(at(&path))?;
        drop(lock);
        self.rename_in_unfinished(old, new)?;
        self.change_roster(&RosterChange::Renamed(old.clone(), new.cloned()))
    }

    /// Puts a name on these seats of these games, and changes no other line.
    pub(crate) fn claim_games(
        &self,
        seats: &[(GameId, Seat)],
        name: &Name,
    ) -> Result<(), StoreError> {
        let path = self.history_file()?;
        let lock = Lock::on(&path, self.lock_patience).map_err(at(&path))?;
        self.append_waiting(&lock)?;
        files::replace(&path, |out| {
            each_line(&path, &self.stop, |line| {
                write_claimed(line, seats, name, out)
            })
        })
        .map_err(at(&path))
    }
}

/// Copies a line, with the new name if it is a game of `old`, or drops it if no person is left.
fn write_renamed(
    line: &[u8],
    old: &Name,
    new: Option<&Name>,
    names: &mut NameCache,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(mut record) = Record::parse(line) else {
        return out.write_all(line);
    };
    let is_old = |seat: &StoredSeat| match seat {
        StoredSeat::Human(name) => names.get(name).as_ref() == Some(old),
        _ => false,
    };
    let Some(seat) = record.seats.iter().position(is_old) else {
        return out.write_all(line);
    };
    if record.session().is_none() {
        return out.write_all(line);
    }
    record.seats[seat] = match new {
        Some(new) => StoredSeat::Human(new.as_str().into()),
        None => StoredSeat::Forgotten,
    };
    let has_a_person = record
        .seats
        .iter()
        .any(|seat| matches!(seat, StoredSeat::Human(_)));
    if has_a_person {
        out.write_all(&record.line()?)?;
    }
    Ok(())
}

fn write_claimed(
    line: &[u8],
    seats: &[(GameId, Seat)],
    name: &Name,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Looking for the id as text spares parsing the other lines.
    let text = str::from_utf8(line).unwrap_or_default();
    if let Some((id, seat)) = seats.iter().find(|(id, _)| text.contains(&id.0))
        && let Some(mut record) = Record::parse(line)
        && record.id == id.0
        && matches!(record.seats[*seat], StoredSeat::Human(_))
    {
        record.seats[*seat] = StoredSeat::Human(name.as_str().into());
        return out.write_all(&record.line()?);
    }
    out.write_all(line)
}
