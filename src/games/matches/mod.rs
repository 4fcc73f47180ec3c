//! Matches. A move takes one or more matches from one row. Whoever takes the last match loses,
//! or wins under the other ending. A most-per-move may limit the take.

pub(crate) mod learner;
mod setup;

use std::fmt;

pub(crate) use setup::{Preset, Rows, Setup, read_rows};

use super::game::{place, words};
use super::heaps::{Heaps, Removal};
use super::invalid::{joined, within};
use super::{Expected, Game, IllegalMove, Invalid, Mind, Playable, Random, Seat, Turn};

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
pub struct Matches(pub(crate) Heaps);

impl Matches {
    /// A position with `mover` to play. Rows may be empty.
    ///
    /// # Errors
    /// There must be 1 to 10 rows of at most 50, and a most-per-move must be from 1 to 50.
    pub fn new(
        rows: &[u8],
        ending: Ending,
        max_take: Option<u8>,
        mover: Seat,
    ) -> Result<Self, Invalid> {
        if !(1..=MAX_ROWS).contains(&rows.len()) || rows.iter().any(|&row| row > MAX_ROW) {
            return Err(Expected::RowsLeft.but_got(joined(rows, " ")));
        }
        max_take
            .map(|most| within(most.into(), 1..=MAX_ROW.into()))
            .transpose()?;
        Ok(Self::unchecked(rows, ending, max_take, mover))
    }

    pub(super) fn unchecked(
        rows: &[u8],
        ending: Ending,
        max_take: Option<u8>,
        mover: Seat,
    ) -> Self {
        Self(Heaps::new(
            rows.iter().copied(),
            max_take,
            ending == Ending::LastLoses,
            mover,
        ))
    }

    /// The matches left in each row.
    pub fn rows(&self) -> &[u8] {
        self.0.sizes()
    }

    /// What taking the last match does.
    pub fn ending(&self) -> Ending {
        Ending::of(!self.0.last_loses)
    }

    /// The most that one move may take, if there is such a limit.
    pub fn max_take(&self) -> Option<u8> {
        self.0.max_take()
    }

    /// Every move that wins against any defence, in the order of the rows. Empty in a lost position.
    pub fn winning_moves(&self) -> Vec<Take> {
        self.0.winning_moves().into_iter().map(Take::of).collect()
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
        self.0.turn()
    }

    fn moves(&self) -> impl Iterator<Item = Take> {
        self.0.moves().map(Take::of)
    }

    #[inline(always)]
    fn play(&mut self, take: &Take) -> Result<(), IllegalMove> {
        self.0.play(take.removal())
    }
}

impl Playable for Matches {
    #[inline(always)]
    fn choose(&self, mind: &Mind, random: &mut Random) -> Option<Take> {
        self.0.choose(mind.computer, random).map(Take::of)
    }

    fn question(&self) -> String {
        let (last_loses, max_take) = (u8::from(self.0.last_loses), self.max_take().unwrap_or(0));
        format!(
            "matches {last_loses} {max_take} {} {}",
            self.rows().len(),
            joined(self.rows(), " ")
        )
    }

    fn read_move(&self, notation: &str) -> Option<Take> {
        let [row, count] = words(notation)?;
        Some(Take {
            row: place(row)?,
            count: count.parse().ok()?,
        })
    }
}
