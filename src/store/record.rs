//! A game as one line of JSON. These types are the format, with each game's `Playable::Stored`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::io;

use jiff::Timestamp;
use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::saved_game::Chosen;
use crate::games::{
    Computer, Game, GameKind, Mode, Playable, Position, Seat, Seating, Stored, Turn, with_game,
};
use crate::session::{BotSpec, Name, Player, Session};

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
    seats: [StoredSeat<'a>; 2],
    #[serde(borrow)]
    moves: Vec<Notation<'a>>,
    seed: u64,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forfeit: Option<usize>,
    /// Whether the forfeit was a person's choice. A release without this key still reads a loss.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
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
            gave_up: session.is_given_up(),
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

/// Without `l`, `o`, `0` and `1`, which are misread.
const SYMBOLS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// How many of them are letters.
const LETTERS: usize = 24;

/// Eight letters and digits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct GameId(pub String);

impl GameId {
    /// Unrelated to the game's seed, since two games may share one.
    pub(crate) fn fresh() -> Self {
        let random_bytes = RandomState::new().hash_one(Timestamp::now()).to_le_bytes();
        let symbol = |(place, byte): (usize, u8)| {
            // A letter comes first, or a spreadsheet would take 234e5678 for a number.
            let choices = if place == 0 { LETTERS } else { SYMBOLS.len() };
            char::from(SYMBOLS[usize::from(byte) % choices])
        };
        Self(random_bytes.into_iter().enumerate().map(symbol).collect())
    }
}

/// `Player` may change, and this may not.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSeat<'a> {
    Human(#[serde(borrow)] Cow<'a, str>),
    Computer {
        strategy: &'a str,
        slip: u8,
    },
    Bot {
        name: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        command: Vec<String>,
    },
    Keeper,
    Forgotten,
}

impl<'a> StoredSeat<'a> {
    fn of(player: &'a Player) -> Self {
        match player {
            Player::Human(name) => Self::Human(name.as_str().into()),
            Player::Computer(computer) => Self::Computer {
                strategy: computer.strategy.id(),
                slip: computer.slip,
            },
            Player::Bot(bot) => Self::Bot {
                name: bot.name.clone(),
                command: bot.words.clone(),
            },
            Player::Keeper => Self::Keeper,
            Player::Forgotten => Self::Forgotten,
        }
    }

    fn player(&self, game: GameKind, names: &mut NameCache) -> Option<Player> {
        Some(match self {
            Self::Human(name) => Player::Human(names.get(name)?),
            &Self::Computer { strategy, slip } => {
                let strategy = game.parse_strategy(strategy).ok()?;
                Player::Computer(Computer { strategy, slip })
            }
            Self::Bot { name, command } => Player::Bot(BotSpec::new(name, command.clone())),
            Self::Keeper => Player::Keeper,
            Self::Forgotten => Player::Forgotten,
        })
    }
}

/// Names already read, since a history repeats a few of them many times.
#[derive(Default)]
pub(super) struct NameCache(HashMap<String, Name>);

impl NameCache {
    fn get(&mut self, text: &str) -> Option<Name> {
        if let Some(known) = self.0.get(text) {
            return Some(known.clone());
        }
        let name: Name = text.parse().ok()?;
        self.0.insert(text.to_owned(), name.clone());
        Some(name)
    }
}

/// An object with one key, the mode's identifier, whose value is in the form that its game has chosen.
struct StoredStart {
    mode: Mode,
    form: Stored,
}

impl StoredStart {
    fn of(start: &Position) -> Self {
        let form = with_game!(start as Position, |G, game, wrap: Stored| wrap(
            game.store()
        ));
        Self {
            mode: start.mode(),
            form,
        }
    }

    /// The position after `moves`; `None` if the rules refuse the start or a move.
    fn after<'a>(&self, first: Seat, moves: impl Iterator<Item = &'a str>) -> Option<Position> {
        let form = &self.form;
        with_game!(form as Stored, |G, stored| {
            let mut game = G::restore(stored, self.mode.seating, first)?;
            if matches!(game.turn(), Turn::Over(_)) {
                return None;
            }
            for notation in moves {
                game.play(&game.read_move(notation)?).ok()?;
            }
            Some(game.into())
        })
    }
}

impl Serialize for StoredStart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (key, form) = (self.mode.id(), &self.form);
        let mut object = serializer.serialize_map(Some(1))?;
        with_game!(form as Stored, |G, stored| object
            .serialize_entry(key, stored))?;
        object.end()
    }
}

impl<'de> Deserialize<'de> for StoredStart {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(StartVisitor)
    }
}

/// Reads the key first, since it says which type the value has.
struct StartVisitor;

impl<'de> Visitor<'de> for StartVisitor {
    type Value = StoredStart;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a game and its rules")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<StoredStart, A::Error> {
        let id: Option<&str> = object.next_key()?;
        let mode = Mode::all()
            .find(|mode| Some(mode.id()) == id)
            .ok_or_else(|| A::Error::custom("no such game"))?;
        let form = with_game!(mode.game, |G, wrap: Stored| wrap(
            object.next_value::<<G as Playable>::Stored>()?
        ));
        Ok(StoredStart { mode, form })
    }
}
