//! How a game of matches starts: chosen rows, a preset, or random ones.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::{Ending, MAX_ROW, MAX_ROWS, Matches};
use crate::games::keyword::{is_random, keywords, simplified};
use crate::games::notation::joined;
use crate::games::typed::list_of_numbers;
use crate::games::{Expected, Invalid, Random, Seat};

const MOST_RANDOM_ROWS: u8 = 6;
const LONGEST_RANDOM_ROW: u8 = 9;

keywords! {
    pub(crate) enum OptionKey {
        Rows = "rows" | "rangees" | "lignes",
        LastWins = "last_wins" | "derniere_gagne" | "la_derniere_gagne" | "dernier_gagne",
        MaxTake = "max_take" | "max" | "prise_max" | "prise_maximale",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Options {
    pub rows: Rows,
    pub last_wins: bool,
    /// 0 for no limit.
    pub max_take: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rows: Preset::Classic.rows(),
            last_wins: false,
            max_take: 0,
        }
    }
}

impl Options {
    pub(crate) fn ending(&self) -> Ending {
        Ending::of(self.last_wins)
    }

    pub(crate) fn limit(&self) -> Option<u8> {
        (self.max_take > 0).then_some(self.max_take)
    }

    /// Reads rows such as `0,3,5` or `0 3 5` as a position under these rules.
    pub(crate) fn read_position(&self, text: &str) -> Result<Matches, Invalid> {
        let rows = list_of_numbers(text).ok_or_else(|| Expected::RowsLeft.but_got(text))?;
        Matches::new(&rows, self.ending(), self.limit(), Seat::First)
    }

    /// The start, or one that every random start can be reached from.
    pub(super) fn largest_start(&self) -> Matches {
        let rows = match &self.rows {
            Rows::Chosen(rows) => &rows[..],
            Rows::Random => &[LONGEST_RANDOM_ROW; MOST_RANDOM_ROWS as usize],
        };
        Matches::unchecked(rows, self.ending(), self.limit(), Seat::First)
    }

    /// Random rows are 3 to 6 rows of 1 to 9, and whoever starts can win them.
    pub(super) fn start(&self, first: Seat, random: &mut Random) -> Matches {
        let position = |rows: &[u8]| Matches::unchecked(rows, self.ending(), self.limit(), first);
        if let Rows::Chosen(rows) = &self.rows {
            return position(rows);
        }
        loop {
            let count = random.between(3, MOST_RANDOM_ROWS.into());
            let mut rows: ArrayVec<u8, MAX_ROWS> = (0..count)
                .map(|_| random.between(1, LONGEST_RANDOM_ROW.into()) as u8)
                .collect();
            rows.sort_unstable();
            let game = position(&rows);
            if game.heaps.mover_wins() {
                return game;
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Rows {
    Chosen(ArrayVec<u8, MAX_ROWS>),
    Random,
}

impl Rows {
    pub(super) const SUGGESTIONS: &[&str] = &["1,2,3,4,5,6", "1,3,5,7", "3,4,5", "20", "random"];

    pub(crate) fn chosen(rows: &[u8]) -> Self {
        Self::Chosen(rows.iter().copied().take(MAX_ROWS).collect())
    }
}

impl FromStr for Rows {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match simplified(text).as_str() {
            "classic" | "classique" => return Ok(Preset::Classic.rows()),
            "marienbad" => return Ok(Preset::Marienbad.rows()),
            word if is_random(word) => return Ok(Self::Random),
            _ => {}
        }
        let rows = list_of_numbers(text).unwrap_or_default();
        if (1..=MAX_ROWS).contains(&rows.len())
            && rows.iter().all(|row| (1..=MAX_ROW).contains(row))
        {
            Ok(Self::chosen(&rows))
        } else {
            Err(Expected::Rows.but_got(text))
        }
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chosen(rows) => f.write_str(&joined(rows, ",")),
            Self::Random => f.write_str("random"),
        }
    }
}

/// A well-known start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preset {
    Classic,
    Marienbad,
    TwentySticks,
    Random,
}

impl Preset {
    pub(crate) const ALL: [Self; 4] = [
        Self::Classic,
        Self::Marienbad,
        Self::TwentySticks,
        Self::Random,
    ];

    /// Its rows and its limit, with the ending of `options`.
    pub(crate) fn applied_to(self, options: &Options) -> Options {
        let max_take = if self == Self::TwentySticks { 3 } else { 0 };
        Options {
            rows: self.rows(),
            last_wins: options.last_wins,
            max_take,
        }
    }

    fn rows(self) -> Rows {
        match self {
            Self::Classic => Rows::chosen(&[1, 2, 3, 4, 5, 6]),
            Self::Marienbad => Rows::chosen(&[1, 3, 5, 7]),
            Self::TwentySticks => Rows::chosen(&[20]),
            Self::Random => Rows::Random,
        }
    }
}
