//! `history.jsonl`: one finished game a line. A line that cannot be read is skipped, never removed.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::record::{Record, is_newer};
use super::stored_seat::{NameCache, StoredSeat};
use super::{GameId, RosterChange, Store, StoreError, at, files};
use crate::games::{Game, Guesses, Mode, Outcome, Seat, Turn};
use crate::session::{Name, Player, Session};

const FILE: &str = "history.jsonl";
const READ_BUFFER_BYTES: usize = 64 * 1024;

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

    /// Appends a finished game and waits for the disk.
    pub(crate) fn record(
        &self,
        session: &Session,
        id: &GameId,
        time: Timestamp,
    ) -> Result<(), StoreError> {
        let path = self.history_file()?;
        let record = Record::of(session, id, time).without_commands();
        record
            .line()
            .and_then(|line| append(&path, line))
            .map_err(at(&path))
    }

    pub(crate) fn history(&self) -> Result<History, StoreError> {
        let mut entries = Vec::new();
        let skipped = self.scan_history(|entry| entries.push(entry))?;
        Ok(History { entries, skipped })
    }

    /// Visits every game, the oldest first, each checked by playing it through.
    pub(crate) fn scan_history(
        &self,
        mut visit: impl FnMut(Entry),
    ) -> Result<Option<Skipped>, StoreError> {
        let Ok(path) = self.history_file() else {
            return Ok(None);
        };
        let mut names = NameCache::default();
        let mut skipped: Option<Skipped> = None;
        let mut line_number = 0;
        each_line(&path, |line| {
            line_number += 1;
            if let Some(entry) =
                Record::parse(line).and_then(|record| Entry::read(&record, &mut names))
            {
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
        Ok(skipped)
    }

    pub(crate) fn recorded_game(&self, id: &GameId) -> Result<Option<Session>, StoreError> {
        let path = self.history_file()?;
        let mut found = None;
        each_line(&path, |line| {
            // Looking for the id as text spares parsing the other lines.
            if found.is_none()
                && str::from_utf8(line).is_ok_and(|line| line.contains(&id.0))
                && let Some(record) = Record::parse(line)
                && record.id == id.0
            {
                let session = record.without_commands().session();
                found = session.filter(|session| session.outcome().is_some());
            }
            Ok(())
        })
        .map_err(at(&path))?;
        Ok(found)
    }

    /// Renames a player everywhere or, with no new name, forgets them. A forgotten player's games
    /// go, except those against another person, who keeps the result.
    pub(crate) fn rename_player(&self, old: &Name, new: Option<&Name>) -> Result<(), StoreError> {
        let path = self.history_file()?;
        let mut names = NameCache::default();
        let lock = files::lock(&path).map_err(at(&path))?;
        files::replace(&path, |out| {
            each_line(&path, |line| write_renamed(line, old, new, &mut names, out))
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
        let _lock = files::lock(&path).map_err(at(&path))?;
        files::replace(&path, |out| {
            each_line(&path, |line| write_claimed(line, seats, name, out))
        })
        .map_err(at(&path))
    }
}

fn append(path: &Path, mut line: Vec<u8>) -> io::Result<()> {
    let _lock = files::lock(path)?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let mut last_byte = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last_byte)?;
    }
    // A torn last line must not swallow this one.
    if last_byte != [b'\n'] {
        line.insert(0, b'\n');
    }
    file.write_all(&line)?;
    file.sync_data()?;
    files::sync_folder(path);
    Ok(())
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

/// Visits each line with its ending. A missing file has none.
fn each_line(path: &Path, mut visit: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let Some(file) = files::open(path)? else {
        return Ok(());
    };
    // Only as far as its length now: a device such as /dev/full would never end.
    let length = file.metadata()?.len();
    let mut reader = BufReader::with_capacity(READ_BUFFER_BYTES, file.take(length));
    let mut line = Vec::new();
    while reader.read_until(b'\n', &mut line)? > 0 {
        visit(&line)?;
        line.clear();
    }
    Ok(())
}
