//! The secret number. The first seat guesses a number in `0..=max`, and learns after each guess how
//! it compares with the secret. The guesser wins by finding it within the best possible worst case.

mod interval;
mod rules;
mod scheme;
mod strategy;

use std::cmp::Ordering;
use std::fmt;

use super::invalid::within;
use super::keyword::{Keyword, keywords};
use super::notation::protocol_numbers;
use super::{Expected, Game, IllegalMove, Invalid, Outcome, SEEKER, Seat, Turn};

pub use self::interval::Interval;

pub(crate) use self::interval::{Split, Staircase, places_on, reach_of};
pub(crate) use self::rules::{Lesson, OptionKey, Options};
pub(crate) use self::scheme::{Flaw, MarkScheme};
pub(crate) use self::strategy::{Cost, Strategy};

pub(crate) const LARGEST_MAX: u32 = 2_147_483_646;
pub(crate) const GUESSER: Seat = SEEKER;
pub(crate) const KEEPER: Seat = Seat::Second;

/// Who answers the guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keeper {
    /// The game itself, truthfully, about this number.
    Secret(u32),
    /// The game itself, with no number in mind, so as to keep the larger half.
    Devil,
    /// The second seat, with [`Move::Answer`].
    Player,
}

/// A move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// The guesser proposes a number.
    Guess(u32),
    /// The keeper answers the last guess.
    Answer(Sign),
}

/// A position of the secret number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Number {
    max: u32,
    keeper: Keeper,
    possible: Interval,
    guesses: u32,
    unanswered: Option<u32>,
    last_clue: Option<Clue>,
    contradicted: Option<Contradicted>,
}

impl Number {
    /// A new game.
    ///
    /// # Errors
    /// `max` must be from 1 to 2 147 483 646, and a secret must not exceed it.
    pub fn new(max: u32, keeper: Keeper) -> Result<Self, Invalid> {
        within(max, 1..=LARGEST_MAX)?;
        if let Keeper::Secret(secret) = keeper {
            within(secret, 0..=max)?;
        }
        Ok(Self::unchecked(max, keeper))
    }

    /// The position that a bot is asked about: it must guess, and [`Number::possible`] is the
    /// line's range. It answers with the `Display` of its move.
    ///
    /// # Errors
    /// The line must be `number LOW HIGH`, with LOW at most HIGH and HIGH at most 2 147 483 646.
    pub fn from_protocol(line: &str) -> Result<Self, Invalid> {
        match protocol_numbers::<u32>(line, "number").unwrap_or_default()[..] {
            [low, high] if low <= high => {
                let game = Self::new(high.max(1), Keeper::Player)?;
                Ok(Self {
                    possible: Interval::new(low, high),
                    ..game
                })
            }
            _ => Err(Expected::ProtocolLine("number 0 100").but_got(line)),
        }
    }

    fn unchecked(max: u32, keeper: Keeper) -> Self {
        let possible = Interval::up_to(max);
        Self {
            max,
            keeper,
            possible,
            guesses: 0,
            unanswered: None,
            last_clue: None,
            contradicted: None,
        }
    }

    /// The largest number that the secret can be.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// The numbers that fit every answer so far.
    pub fn possible(&self) -> Interval {
        self.possible
    }

    /// How many guesses have been counted.
    pub fn guesses(&self) -> u32 {
        self.guesses
    }

    /// The best possible worst case from the start.
    pub fn bound(&self) -> u32 {
        Interval::up_to(self.max).worst_case()
    }

    pub(crate) fn keeper(&self) -> Keeper {
        self.keeper
    }

    pub(crate) fn unanswered(&self) -> Option<u32> {
        self.unanswered
    }

    pub(crate) fn last_clue(&self) -> Option<Clue> {
        self.last_clue
    }

    /// How many more guesses stay within the bound.
    pub(crate) fn guesses_left(&self) -> u32 {
        self.bound().saturating_sub(self.guesses)
    }

    /// The answer that gave a cheat away, and what it contradicts.
    pub(crate) fn cheating(&self) -> Option<(Clue, Contradicted)> {
        self.last_clue.zip(self.contradicted)
    }

    /// The answer that the game gives by itself.
    fn own_answer(&self, guess: u32) -> Option<Sign> {
        match self.keeper {
            Keeper::Secret(secret) => Some(match guess.cmp(&secret) {
                Ordering::Less => Sign::Less,
                Ordering::Equal => Sign::Equal,
                Ordering::Greater => Sign::Greater,
            }),
            Keeper::Devil => Some(self.possible.split(guess).worst_answer()),
            Keeper::Player => None,
        }
    }

    fn learn(&mut self, clue: Clue) {
        self.unanswered = None;
        self.last_clue = Some(clue);
        match self.possible.narrowed(clue.guess, clue.sign) {
            Some(possible) => self.possible = possible,
            None => self.contradicted = Some(Contradicted::by(clue, self.possible, self.max)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(guess) => write!(f, "{guess}"),
            Self::Answer(sign) => f.write_str(sign.id()),
        }
    }
}

impl Game for Number {
    type Move = Move;

    #[inline]
    fn turn(&self) -> Turn {
        let found = self.last_clue.is_some_and(|clue| clue.sign == Sign::Equal);
        if self.contradicted.is_some() || (found && self.guesses <= self.bound()) {
            Turn::Over(Outcome::Won(GUESSER))
        } else if found {
            Turn::Over(Outcome::Won(KEEPER))
        } else {
            Turn::Player(if self.unanswered.is_some() {
                KEEPER
            } else {
                GUESSER
            })
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let guesses = if self.turn() == Turn::Player(GUESSER) {
            self.max + 1
        } else {
            0
        };
        let answers = if self.turn() == Turn::Player(KEEPER) {
            Sign::ALL
        } else {
            &[]
        };
        (0..guesses)
            .map(Move::Guess)
            .chain(answers.iter().copied().map(Move::Answer))
    }

    #[inline]
    fn play(&mut self, chosen: &Move) -> Result<(), IllegalMove> {
        match (*chosen, self.unanswered) {
            _ if matches!(self.turn(), Turn::Over(_)) => return Err(IllegalMove::GameOver),
            (Move::Guess(guess), None) if guess > self.max => {
                return Err(IllegalMove::OutOfRange {
                    min: 0,
                    max: self.max,
                });
            }
            (Move::Guess(guess), None) => {
                self.guesses = self.guesses.saturating_add(1);
                match self.own_answer(guess) {
                    Some(sign) => self.learn(Clue { guess, sign }),
                    None => self.unanswered = Some(guess),
                }
            }
            (Move::Answer(sign), Some(guess)) => self.learn(Clue { guess, sign }),
            _ => return Err(IllegalMove::OutOfTurn),
        }
        Ok(())
    }
}

keywords! {
    /// How the guess compares with the secret: for guess 12 and secret 20 it is `Less`.
    pub enum Sign {
        /// The secret is larger.
        Less = "<",
        /// The guess is right.
        Equal = "=",
        /// The secret is smaller.
        Greater = ">",
    }
}

/// A guess and its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clue {
    pub guess: u32,
    pub sign: Sign,
}

/// What the last answer of a cheat contradicts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contradicted {
    Answer(Clue),
    /// An end of the range that the game began with.
    Bound(u32),
}

impl Contradicted {
    /// What set the end of `possible` that an impossible answer goes beyond.
    fn by(clue: Clue, possible: Interval, max: u32) -> Self {
        let (low, high) = (possible.low(), possible.high());
        let is_too_high =
            clue.sign == Sign::Less || (clue.sign == Sign::Equal && clue.guess > high);
        if is_too_high && high == max {
            Self::Bound(max)
        } else if is_too_high {
            Self::Answer(Clue {
                guess: high + 1,
                sign: Sign::Greater,
            })
        } else if low == 0 {
            Self::Bound(0)
        } else {
            Self::Answer(Clue {
                guess: low - 1,
                sign: Sign::Less,
            })
        }
    }
}
