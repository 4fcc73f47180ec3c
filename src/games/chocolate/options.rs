//! How a game of chocolate starts: chosen bars or random ones.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::{Bar, Chocolate, MAX_BARS};
use crate::games::keyword::{is_random, keywords};
use crate::games::notation::joined;
use crate::games::typed::{self, list_items, plain_character};
use crate::games::{Expected, Game, Invalid, Random, Seat};

const LARGEST_RANDOM: Bar = Bar {
    columns: 10,
    rows: 6,
};

keywords! {
    pub(crate) enum OptionKey {
        Bars = "bars" | "tablettes" | "barres",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Options {
    pub bars: Bars,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            bars: Bars::Random(1),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Bars {
    Chosen(Vec<Bar>),
    /// So many random bars.
    Random(usize),
}

impl Bars {
    pub(super) const SUGGESTIONS: &[&str] = &[
        "random", "random:2", "random:3", "random:4", "random:5", "random:6", "8x5", "10x6",
        "8x5,3x3",
    ];

    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Chosen(bars) => bars.len(),
            Self::Random(count) => *count,
        }
    }

    /// The start, or one that every random start can be reached from.
    pub(super) fn largest_start(&self) -> Chocolate {
        match self {
            Self::Chosen(bars) => Chocolate::unchecked(bars, Seat::First),
            Self::Random(count) => Chocolate::unchecked(&vec![LARGEST_RANDOM; *count], Seat::First),
        }
    }

    /// Random bars are 3 to 10 columns by 3 to 6 rows, and whoever starts can win them.
    pub(crate) fn start(&self, first: Seat, random: &mut Random) -> Chocolate {
        let count = match self {
            Self::Chosen(bars) => return Chocolate::unchecked(bars, first),
            Self::Random(count) => *count,
        };
        loop {
            let bar = |_| Bar {
                columns: random.between(3, LARGEST_RANDOM.columns.into()) as u8,
                rows: random.between(3, LARGEST_RANDOM.rows.into()) as u8,
            };
            let bars: ArrayVec<Bar, MAX_BARS> = (0..count).map(bar).collect();
            let position = Chocolate::unchecked(&bars, first);
            if position.heaps.mover_wins() {
                return position;
            }
        }
    }
}

/// Reads `8x5,3x3`. There may be nothing left to break.
pub(crate) fn read_bars(text: &str) -> Result<Chocolate, Invalid> {
    let bar = |item: &String| {
        let (columns, rows) = item.split_once('x')?;
        Some(Bar {
            columns: columns.parse().ok()?,
            rows: rows.parse().ok()?,
        })
    };
    let plain: String = text.chars().map(plain_character).collect();
    let compact = joined(plain.split(['x', 'X', '×', '✕', '*']).map(str::trim), "x");
    let bars: Option<Vec<Bar>> = list_items(&compact).iter().map(bar).collect();
    bars.and_then(|bars| Chocolate::new(&bars, Seat::First).ok())
        .ok_or_else(|| Expected::Bars.but_got(text))
}

impl FromStr for Bars {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (word, count) = text.split_once(':').unwrap_or((text, "1"));
        if is_random(word) {
            let count = typed::number(count).filter(|count| (1..=MAX_BARS).contains(count));
            return count
                .map(Self::Random)
                .ok_or_else(|| Expected::BarsOrRandom.but_got(text));
        }
        let position = read_bars(text).map_err(|_| Expected::BarsOrRandom.but_got(text))?;
        if position.moves().next().is_none() {
            return Err(Expected::SomethingToBreak.but_got(text));
        }
        Ok(Self::Chosen(position.bars()))
    }
}

impl fmt::Display for Bars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chosen(bars) => f.write_str(&joined(bars, ",")),
            Self::Random(1) => f.write_str("random"),
            Self::Random(count) => write!(f, "random:{count}"),
        }
    }
}
