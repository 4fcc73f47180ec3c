//! The chocolate bar. A move breaks one bar straight across, and the piece without the green corner
//! square is eaten. Whoever is handed nothing but green squares loses.
//!
//! A bar of W by H is two Nim heaps, of W - 1 and H - 1.

mod options;
mod rules;

use std::fmt;

pub(crate) use options::{Bars, OptionKey, Options, read_bars};
pub(crate) use rules::Lesson;

use super::heaps::{Heaps, Removal};
use super::keyword::{Keyword, keywords};
use super::notation::{joined, protocol_numbers};
use super::{Expected, Game, IllegalMove, Invalid, Seat, Turn};

pub(crate) const MAX_BARS: usize = 6;
const MAX_SIDE: u8 = 30;

/// The size of a bar, in squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bar {
    /// Its width.
    pub columns: u8,
    /// Its height.
    pub rows: u8,
}

impl Bar {
    /// The side of the largest square that fits in the green corner.
    pub(crate) fn square_side(self) -> u8 {
        self.columns.min(self.rows)
    }

    /// The columns or the rows that stick out of that square; `None` if the bar is a square.
    pub(crate) fn overhang(self) -> Option<(Cut, u32)> {
        let cut = if self.columns > self.rows {
            Cut::Columns
        } else {
            Cut::Rows
        };
        let count = self.columns.abs_diff(self.rows);
        (count > 0).then_some((cut, count.into()))
    }
}

impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

keywords! {
    /// What a move breaks off.
    pub enum Cut {
        /// Columns, which makes the bar narrower.
        Columns = "columns" | "column" | "c" | "colonnes" | "colonne",
        /// Rows, which makes the bar shorter.
        Rows = "rows" | "row" | "r" | "lignes" | "ligne" | "l",
    }
}

/// A move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Break {
    /// The index of the bar, from 0.
    pub bar: usize,
    /// Whether columns or rows are eaten.
    pub cut: Cut,
    /// How many of them.
    pub count: u32,
}

/// A position of chocolate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Chocolate {
    /// For each bar, the lines left to break between its columns and then between its rows.
    pub(crate) heaps: Heaps,
}

impl Chocolate {
    /// A position with `mover` to play.
    ///
    /// # Errors
    /// There must be 1 to 6 bars, with sides from 1 to 30.
    pub fn new(bars: &[Bar], mover: Seat) -> Result<Self, Invalid> {
        let sides_fit = |bar: &Bar| {
            [bar.columns, bar.rows]
                .iter()
                .all(|side| (1..=MAX_SIDE).contains(side))
        };
        if !(1..=MAX_BARS).contains(&bars.len()) || !bars.iter().all(sides_fit) {
            return Err(Expected::Bars.but_got(joined(bars, ",")));
        }
        Ok(Self::unchecked(bars, mover))
    }

    /// The position that a bot is asked about, with the first seat to play. It answers with the
    /// `Display` of its move.
    ///
    /// # Errors
    /// The line must be `chocolate N W1 H1 ... WN HN`, with bars that [`Chocolate::new`] accepts.
    pub fn from_protocol(line: &str) -> Result<Self, Invalid> {
        let malformed = || Expected::ProtocolLine("chocolate 2 8 5 3 3").but_got(line);
        let numbers: Vec<u8> = protocol_numbers(line, "chocolate").ok_or_else(malformed)?;
        let (&count, sides) = numbers.split_first().ok_or_else(malformed)?;
        if sides.len() != 2 * usize::from(count) {
            return Err(malformed());
        }
        let bars: Vec<Bar> = sides
            .chunks(2)
            .map(|sides| Bar {
                columns: sides[0],
                rows: sides[1],
            })
            .collect();
        Self::new(&bars, Seat::First)
    }

    fn unchecked(bars: &[Bar], mover: Seat) -> Self {
        let lines = bars.iter().flat_map(|bar| [bar.columns - 1, bar.rows - 1]);
        // Whoever breaks last leaves only green squares, and wins.
        let last_loses = false;
        let max_take = None;
        Self {
            heaps: Heaps::new(lines, max_take, last_loses, mover),
        }
    }

    /// The bars as they are now.
    pub fn bars(&self) -> Vec<Bar> {
        self.heaps
            .sizes()
            .chunks(2)
            .map(|sides| Bar {
                columns: sides[0] + 1,
                rows: sides[1] + 1,
            })
            .collect()
    }

    /// Every move that wins against any defence, in the order of the bars. Empty in a lost
    /// position.
    pub fn winning_moves(&self) -> Vec<Break> {
        self.heaps
            .winning_moves()
            .into_iter()
            .map(Break::of)
            .collect()
    }

    /// The most that can be broken off a bar in one direction.
    pub(crate) fn most(&self, bar: usize, cut: Cut) -> u32 {
        self.heaps.most(Break { bar, cut, count: 1 }.removal().heap)
    }
}

impl Break {
    pub(crate) fn of(Removal { heap, count }: Removal) -> Self {
        Self {
            bar: heap / 2,
            cut: Cut::ALL[heap % 2],
            count,
        }
    }

    pub(crate) fn removal(self) -> Removal {
        // Any bar beyond the last is as illegal as the next, and doubling it must not overflow.
        Removal {
            heap: self.bar.min(MAX_BARS) * 2 + self.cut as usize,
            count: self.count,
        }
    }
}

impl fmt::Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.bar.wrapping_add(1),
            self.cut.id(),
            self.count
        )
    }
}

impl Game for Chocolate {
    type Move = Break;

    #[inline(always)]
    fn turn(&self) -> Turn {
        self.heaps.turn()
    }

    fn moves(&self) -> impl Iterator<Item = Break> {
        self.heaps.moves().map(Break::of)
    }

    #[inline(always)]
    fn play(&mut self, chosen: &Break) -> Result<(), IllegalMove> {
        self.heaps.play(chosen.removal())
    }
}
