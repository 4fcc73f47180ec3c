//! `history.jsonl`: one finished game a line. A line that cannot be read is skipped, never removed.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

use super::lock::Lock;
use super::record::{NameCache, Record, is_newer, unmarked};
use super::{GameId, Store, StoreError, at, files};
use crate::games::{Game, Guesses, Mode, Outcome, Seat, Stop, Turn};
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
    /// Those that found the secret, so none if the player gave up.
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
            guesses: end.search().filter(|_| !record.gave_up),
            has_devil: end.options().are_hardest(),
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

    /// Visits every game once, the oldest first, each checked by playing it through. Those that
    /// are still waiting to be appended come last.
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
        let waiting = self.waiting_games();
        // A backup may have been appended.
        let mut seen = HashSet::new();
        let mut visit = |entry: Entry| {
            if seen.insert(entry.id.0.clone()) {
                visit(entry);
            }
        };
        each_line(&path, &self.stop, |line| {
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
        let recorded = find(&path, &id.0, &self.stop).map_err(at(&path))?;
        let line = recorded
            .or(waiting.map(|game| game.line))
            .unwrap_or_default();
        let session = Record::parse(&line).and_then(|record| record.without_commands().session());
        Ok(session.filter(|session| session.outcome().is_some()))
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

fn write_claimed(
    line: &[u8],
    seats: &[(GameId, Seat)],
    name: &Name,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Looking for the id as text spares parsing the other lines.
    let text = str::from_utf8(line).unwrap_or_default();
    if let Some((id, seat)) = seats.iter().find(|(id, _)| text.contains(&id.0))
        && let Ok(mut game) = serde_json::from_slice::<Value>(unmarked(line))
        && game["id"] == id.0
        && let Some(person) = game.pointer_mut(&format!("/seats/{}/human", *seat as usize))
    {
        *person = name.as_str().into();
        return writeln!(out, "{game}");
    }
    out.write_all(line)
}

/// Waits for the disk. The caller holds the lock.
pub(super) fn append(path: &Path, line: &[u8]) -> io::Result<()> {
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
    let separator: &[u8] = if last_byte == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[separator, line].concat())?;
    files::sync(&file)?;
    files::sync_folder(path);
    Ok(())
}

/// The first sound line that is the game with this id.
pub(super) fn find(path: &Path, id: &str, stop: &Stop) -> io::Result<Option<Vec<u8>>> {
    let mut found = None;
    each_line(path, stop, |line| {
        // Looking for the id as text spares parsing the other lines.
        if found.is_none()
            && str::from_utf8(line).is_ok_and(|line| line.contains(id))
            && Record::parse(line)
                .is_some_and(|record| record.id == id && record.session().is_some())
        {
            found = Some(line.to_vec());
        }
        Ok(())
    })?;
    Ok(found)
}

/// Visits each line with its ending. A missing file has none.
fn each_line(
    path: &Path,
    stop: &Stop,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let Some(file) = files::open(path)? else {
        return Ok(());
    };
    // Only as far as its length now: a device such as /dev/full would never end.
    let length = file.metadata()?.len();
    let mut reader = BufReader::with_capacity(READ_BUFFER_BYTES, file.take(length));
    let mut line = Vec::new();
    while reader.read_until(b'\n', &mut line)? > 0 {
        stop.carry_on().ok_or(io::ErrorKind::Interrupted)?;
        visit(&line)?;
        line.clear();
    }
    Ok(())
}
