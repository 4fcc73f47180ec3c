//! Matches. A move takes one or more matches from one row. Whoever takes the last match loses,
//! or wins under the other ending. There may be a limit to what one move takes.

pub(crate) mod learner;
mod options;
mod rules;

use std::fmt;

pub(crate) use options::{OptionKey, Options, Preset, Rows};
pub(crate) use rules::Lesson;

use super::heaps::{Heaps, Removal};
use super::invalid::within;
use super::notation::{joined, protocol_numbers};
use super::{Expected, Game, IllegalMove, Invalid, Seat, Turn};

pub(crate) const MAX_ROWS: usize = 10;
pub(crate) const MAX_ROW: u8 = 50;

/// What taking the last match does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The classroom rule.
    LastLoses,
    /// Ordinary Nim.
    LastWins,
}

impl Ending {
    pub(crate) fn of(last_wins: bool) -> Self {
        if last_wins {
            Self::LastWins
        } else {
            Self::LastLoses
        }
    }
}

/// A move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Take {
    /// The index of the row, from 0.
    pub row: usize,
    /// How many matches are taken.
    pub count: u32,
}

/// A position of matches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Matches {
    pub(crate) heaps: Heaps,
}

impl Matches {
    /// A position with `mover` to play. Rows may be empty.
    ///
    /// # Errors
    /// There must be 1 to 10 rows of at most 50, and `max_take` must be from 1 to 50.
    pub fn new(
        rows: &[u8],
        ending: Ending,
        max_take: Option<u8>,
        mover: Seat,
    ) -> Result<Self, Invalid> {
        if !(1..=MAX_ROWS).contains(&rows.len()) || rows.iter().any(|&row| row > MAX_ROW) {
            return Err(Expected::RowsLeft.but_got(joined(rows, " ")));
        }
        if let Some(most) = max_take {
            within(most.into(), 1..=MAX_ROW.into())?;
        }
        Ok(Self::unchecked(rows, ending, max_take, mover))
    }

    /// The position that a bot is asked about, with the first seat to play. It answers with the
    /// `Display` of its move.
    ///
    /// # Errors
    /// The line must be `matches LAST_LOSES MAX_TAKE N R1 ... RN`, with values that
    /// [`Matches::new`] accepts.
    pub fn from_protocol(line: &str) -> Result<Self, Invalid> {
        let numbers: Vec<u8> = protocol_numbers(line, "matches").unwrap_or_default();
        match numbers[..] {
            [last_loses @ (0 | 1), max_take, count, ref rows @ ..]
                if rows.len() == usize::from(count) =>
            {
                let max_take = (max_take > 0).then_some(max_take);
                Self::new(rows, Ending::of(last_loses == 0), max_take, Seat::First)
            }
            _ => Err(Expected::ProtocolLine("matches 1 0 3 1 3 5").but_got(line)),
        }
    }

    fn unchecked(rows: &[u8], ending: Ending, max_take: Option<u8>, mover: Seat) -> Self {
        let last_loses = ending == Ending::LastLoses;
        Self {
            heaps: Heaps::new(rows.iter().copied(), max_take, last_loses, mover),
        }
    }

    /// The matches left in each row.
    pub fn rows(&self) -> &[u8] {
        self.heaps.sizes()
    }

    /// What taking the last match does.
    pub fn ending(&self) -> Ending {
        Ending::of(!self.heaps.last_loses)
    }

    /// The most that one move may take, if there is such a limit.
    pub fn max_take(&self) -> Option<u8> {
        self.heaps.max_take()
    }

    /// Every move that wins against any defence, in the order of the rows. Empty in a lost
    /// position.
    pub fn winning_moves(&self) -> Vec<Take> {
        self.heaps
            .winning_moves()
            .into_iter()
            .map(Take::of)
            .collect()
    }
}

impl Take {
    pub(crate) fn of(Removal { heap, count }: Removal) -> Self {
        Self { row: heap, count }
    }

    pub(crate) fn removal(self) -> Removal {
        Removal {
            heap: self.row,
            count: self.count,
        }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.row.wrapping_add(1), self.count)
    }
}

impl Game for Matches {
    type Move = Take;

    #[inline(always)]
    fn turn(&self) -> Turn {
        self.heaps.turn()
    }

    fn moves(&self) -> impl Iterator<Item = Take> {
        self.heaps.moves().map(Take::of)
    }

    #[inline(always)]
    fn play(&mut self, take: &Take) -> Result<(), IllegalMove> {
        self.heaps.play(take.removal())
    }
}
