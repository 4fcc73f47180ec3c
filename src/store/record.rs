//! A game as one line of JSON. These types are the format: the game's own types may change, these may not.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::games::chocolate::{Bar, Chocolate};
use crate::games::dice::{self, Dice, Ranking, Scoring, Ties};
use crate::games::keyword::Keyword;
use crate::games::matches::{Ending, Matches};
use crate::games::number::{Keeper, Number};
use crate::games::{Computer, Game, Playable, Position, Rules, Seat, Strategy};
use crate::session::{BotSpec, Name, Player, Session};

pub(super) const VERSION: u32 = 1;

/// Eight letters and digits that name a stored game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct GameId(pub String);

impl GameId {
    /// Unrelated to the game's seed, since two games may share one.
    pub(crate) fn fresh() -> Self {
        const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
        let bits = RandomState::new().hash_one(Timestamp::now());
        // A letter comes first, or a spreadsheet would take an id such as 234e5678 for a number.
        let letter = |place: u64| (bits >> (8 * place)) as usize % if place == 0 { 24 } else { 32 };
        Self(
            (0..8)
                .map(|place| char::from(LETTERS[letter(place)]))
                .collect(),
        )
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record<'a> {
    v: u32,
    #[serde(borrow)]
    pub id: Cow<'a, str>,
    pub time: Timestamp,
    #[serde(borrow)]
    rules: StoredRules<'a>,
    first: usize,
    #[serde(borrow)]
    pub seats: [StoredSeat<'a>; 2],
    #[serde(borrow)]
    moves: Vec<Notation<'a>>,
    seed: u64,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forfeit: Option<usize>,
}

/// Serde borrows a `Cow` only when it is a field of its own.
#[derive(Debug, Serialize, Deserialize)]
struct Notation<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredRules<'a> {
    /// With no secret, the devil answers.
    Number {
        max: u32,
        secret: Option<u32>,
    },
    Guess {
        max: u32,
    },
    Chocolate {
        bars: Vec<[u8; 2]>,
    },
    Matches {
        rows: Vec<u8>,
        last_wins: bool,
        max_take: Option<u8>,
    },
    Dice {
        dice: u8,
        rounds: u8,
        scoring: &'a str,
        ties: &'a str,
        reroll: bool,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredSeat<'a> {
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

/// Whether this is JSON that a later release wrote.
pub(super) fn is_newer(json: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        v: u64,
    }
    serde_json::from_slice::<Versioned>(json).is_ok_and(|found| found.v > VERSION.into())
}

/// Names already read, since a history repeats a few of them many times.
#[derive(Default)]
pub(super) struct NameCache(HashMap<String, Name>);

impl NameCache {
    pub(super) fn get(&mut self, text: &str) -> Option<Name> {
        if !self.0.contains_key(text) {
            self.0.insert(text.to_owned(), text.parse().ok()?);
        }
        self.0.get(text).cloned()
    }
}

impl<'a> Record<'a> {
    pub(super) fn of(session: &'a Session, id: &'a GameId, time: Timestamp) -> Self {
        Self {
            v: VERSION,
            id: id.0.as_str().into(),
            time,
            rules: StoredRules::of(session.start()),
            first: Rules::of(session.start()).1 as usize,
            seats: session.players.each_ref().map(StoredSeat::of),
            moves: session
                .steps()
                .iter()
                .map(|step| Notation(step.played.to_string().into()))
                .collect(),
            seed: session.seed(),
            assisted: session.assisted,
            forfeit: session.forfeit.map(|seat| seat as usize),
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
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let record: Self = serde_json::from_str(str::from_utf8(line).ok()?).ok()?;
        let id_is_plain = (1..=40).contains(&record.id.len())
            && record.id.bytes().all(|c| c.is_ascii_alphanumeric());
        (record.v == VERSION && id_is_plain && record.forfeit.is_none_or(|seat| seat < 2))
            .then_some(record)
    }

    pub(super) fn line(&self) -> std::io::Result<Vec<u8>> {
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        Ok(line)
    }

    pub(super) fn forfeit(&self) -> Option<Seat> {
        Seat::BOTH.get(self.forfeit?).copied()
    }

    pub(super) fn players(&self, names: &mut NameCache) -> Option<[Player; 2]> {
        let players = [self.seats[0].player(names)?, self.seats[1].player(names)?];
        // The game itself keeps the secret of `number`, and a person that of `guess`.
        let second_fits = match self.rules {
            StoredRules::Number { .. } => players[1] == Player::Keeper,
            StoredRules::Guess { .. } => players[1].is_human(),
            _ => players[1] != Player::Keeper,
        };
        (players[0] != Player::Keeper && second_fits).then_some(players)
    }

    /// The position after the last move; `None` if the rules refuse the start or a move.
    pub(super) fn last_position(&self) -> Option<Position> {
        let mut position = self.start()?;
        for Notation(notation) in &self.moves {
            position.play(&position.read_move(notation)?).ok()?;
        }
        Some(position)
    }

    pub(super) fn session(&self) -> Option<Session> {
        let mut session = Session::new(
            self.start()?,
            self.players(&mut NameCache::default())?,
            self.seed,
        );
        for Notation(notation) in &self.moves {
            session.play(session.position().read_move(notation)?).ok()?;
        }
        (session.assisted, session.forfeit) = (self.assisted, self.forfeit());
        Some(session)
    }

    fn start(&self) -> Option<Position> {
        let first = *Seat::BOTH.get(self.first)?;
        let start = match &self.rules {
            StoredRules::Number { max, secret } => {
                Number::new(*max, secret.map_or(Keeper::Devil, Keeper::Secret))
                    .map(Position::Number)
            }
            StoredRules::Guess { max } => Number::new(*max, Keeper::Player).map(Position::Number),
            StoredRules::Chocolate { bars } => {
                let bars: Vec<Bar> = bars
                    .iter()
                    .map(|&[columns, rows]| Bar { columns, rows })
                    .collect();
                Chocolate::new(&bars, first).map(Position::Chocolate)
            }
            StoredRules::Matches {
                rows,
                last_wins,
                max_take,
            } => {
                Matches::new(rows, Ending::of(*last_wins), *max_take, first).map(Position::Matches)
            }
            &StoredRules::Dice {
                dice,
                rounds,
                scoring,
                ties,
                reroll,
            } => {
                let ranking = Ranking {
                    scoring: Scoring::parse(scoring).ok()?,
                    ties: Ties::parse(ties).ok()?,
                };
                Dice::new(
                    dice::Rules {
                        dice,
                        rounds,
                        ranking,
                        reroll,
                    },
                    first,
                )
                .map(Position::Dice)
            }
        };
        start
            .ok()
            .filter(|start| !matches!(start.turn(), crate::games::Turn::Over(_)))
    }
}

impl StoredRules<'_> {
    fn of(start: &Position) -> Self {
        match start {
            Position::Number(game) => match game.keeper() {
                Keeper::Secret(secret) => Self::Number {
                    max: game.max(),
                    secret: Some(secret),
                },
                Keeper::Devil => Self::Number {
                    max: game.max(),
                    secret: None,
                },
                Keeper::Player => Self::Guess { max: game.max() },
            },
            Position::Chocolate(game) => Self::Chocolate {
                bars: game
                    .bars()
                    .iter()
                    .map(|bar| [bar.columns, bar.rows])
                    .collect(),
            },
            Position::Matches(game) => {
                let last_wins = game.ending() == Ending::LastWins;
                Self::Matches {
                    rows: game.rows().to_vec(),
                    last_wins,
                    max_take: game.max_take(),
                }
            }
            Position::Dice(game) => {
                let dice::Rules {
                    dice,
                    rounds,
                    ranking,
                    reroll,
                } = game.rules();
                Self::Dice {
                    dice,
                    rounds,
                    scoring: ranking.scoring.id(),
                    ties: ranking.ties.id(),
                    reroll,
                }
            }
        }
    }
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

    fn player(&self, names: &mut NameCache) -> Option<Player> {
        Some(match self {
            Self::Human(name) => Player::Human(names.get(name)?),
            &Self::Computer { strategy, slip } => Player::Computer(Computer {
                strategy: Strategy::parse(strategy).ok()?,
                slip,
            }),
            Self::Bot { name, command } => Player::Bot(BotSpec::new(name, command.clone())),
            Self::Keeper => Player::Keeper,
            Self::Forgotten => Player::Forgotten,
        })
    }
}
