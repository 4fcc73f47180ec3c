//! A game as one line of JSON. These types are the format, with each game's `Rules::Stored`.

use std::borrow::Cow;
use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::GameId;
use super::chosen::Chosen;
use super::stored_seat::{NameCache, StoredSeat};
use super::stored_start::StoredStart;
use crate::games::{Mode, Position, Seat, Seating};
use crate::session::{Player, Session};

pub(super) const VERSION: u32 = 1;
const LONGEST_ID: usize = 40;

#[derive(Serialize, Deserialize)]
pub(super) struct Record<'a> {
    #[serde(rename = "v")]
    version: u32,
    #[serde(borrow)]
    pub id: Cow<'a, str>,
    pub time: Timestamp,
    rules: StoredStart,
    /// The seat that started, from 0.
    first: usize,
    #[serde(borrow)]
    pub seats: [StoredSeat<'a>; 2],
    #[serde(borrow)]
    moves: Vec<Notation<'a>>,
    seed: u64,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forfeit: Option<usize>,
    /// Only while the game is unfinished.
    #[serde(default, skip_serializing_if = "Chosen::is_empty")]
    pub chosen: Chosen,
}

/// Serde borrows a `Cow` only when it is a field of its own.
#[derive(Debug, Serialize, Deserialize)]
struct Notation<'a>(#[serde(borrow)] Cow<'a, str>);

/// Whether this is JSON that a later release wrote.
pub(super) fn is_newer(json: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        v: u64,
    }
    serde_json::from_slice::<Versioned>(unmarked(json)).is_ok_and(|found| found.v > VERSION.into())
}

/// Without the byte-order mark that Windows editors add.
pub(super) fn unmarked(json: &[u8]) -> &[u8] {
    json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json)
}

/// A save is known by its file's name, which someone may have changed to anything.
fn plain_id(GameId(id): &GameId) -> Cow<'_, str> {
    if is_plain(id) {
        return id.into();
    }
    let digest = id.bytes().fold(0_u64, |digest, byte| {
        digest.wrapping_mul(257).wrapping_add(byte.into())
    });
    format!("g{digest:x}").into()
}

fn is_plain(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|c| c.is_ascii_alphanumeric())
}

impl<'a> Record<'a> {
    pub(super) fn of(session: &'a Session, id: &'a GameId, time: Timestamp) -> Self {
        let start = session.start();
        let moves = session
            .steps()
            .iter()
            .map(|step| Notation(step.played.to_string().into()));
        Self {
            version: VERSION,
            id: plain_id(id),
            time,
            rules: StoredStart::of(start),
            first: start.starter() as usize,
            seats: session.players.each_ref().map(StoredSeat::of),
            moves: moves.collect(),
            seed: session.seed(),
            assisted: session.assisted,
            forfeit: session.forfeit.map(|seat| seat as usize),
            chosen: Chosen::new(),
        }
    }

    /// For the history, which people pass around: opening it must never run a program.
    pub(super) fn without_commands(mut self) -> Self {
        for seat in &mut self.seats {
            if let StoredSeat::Bot { command, .. } = seat {
                command.clear();
            }
        }
        self
    }

    pub(super) fn parse(line: &'a [u8]) -> Option<Self> {
        let line = unmarked(line);
        let record: Self = serde_json::from_str(str::from_utf8(line).ok()?).ok()?;
        let forfeit_is_a_seat = record.forfeit.is_none() || record.forfeit().is_some();
        (record.version == VERSION && is_plain(&record.id) && forfeit_is_a_seat).then_some(record)
    }

    pub(super) fn line(&self) -> io::Result<Vec<u8>> {
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        Ok(line)
    }

    pub(super) fn mode(&self) -> Mode {
        self.rules.mode
    }

    pub(super) fn forfeit(&self) -> Option<Seat> {
        Seat::BOTH.get(self.forfeit?).copied()
    }

    /// `None` if one of them cannot sit where it does.
    pub(super) fn players(&self, names: &mut NameCache) -> Option<[Player; 2]> {
        let mode = self.mode();
        let first = self.seats[Seat::First].player(mode.game, names)?;
        let second = self.seats[Seat::Second].player(mode.game, names)?;
        let second_fits = match mode.seating {
            Seating::Duel => second != Player::Keeper,
            Seating::Seeking => second == Player::Keeper,
            Seating::Keeping => second.is_human(),
        };
        (first != Player::Keeper && second_fits).then_some([first, second])
    }

    /// The position after the last move; `None` if the rules refuse the start or a move.
    pub(super) fn last_position(&self) -> Option<Position> {
        let moves = self.moves.iter().map(|Notation(text)| text.as_ref());
        self.rules.after(self.starter()?, moves)
    }

    pub(super) fn session(&self) -> Option<Session> {
        let start = self.rules.after(self.starter()?, std::iter::empty())?;
        let players = self.players(&mut NameCache::default())?;
        let mut session = Session::new(start, players, self.seed);
        for Notation(notation) in &self.moves {
            session.play(session.position().read_move(notation)?).ok()?;
        }
        session.assisted = self.assisted;
        session.forfeit = self.forfeit();
        Some(session)
    }

    fn starter(&self) -> Option<Seat> {
        Seat::BOTH.get(self.first).copied()
    }
}
