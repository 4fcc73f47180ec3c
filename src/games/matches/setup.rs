//! How a game of matches starts: chosen rows, a preset, or random ones.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::{Ending, MAX_ROW, MAX_ROWS, Matches};
use crate::games::invalid::{joined, list_items};
use crate::games::keyword::{Keyword, keywords};
use crate::games::{Expected, Invalid, Random, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Rows {
    Chosen(ArrayVec<u8, MAX_ROWS>),
    Random,
}

impl Rows {
    pub(crate) fn chosen(rows: &[u8]) -> Self {
        Self::Chosen(rows.iter().copied().take(MAX_ROWS).collect())
    }
}

/// Reads `1,3,5` or `1 3 5`, whatever the numbers.
pub(crate) fn read_rows(text: &str) -> Option<Vec<u8>> {
    list_items(text).map(|row| row.parse().ok()).collect()
}

impl FromStr for Rows {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if let Ok(preset) =
            Preset::parse_among(text, &[Preset::Classic, Preset::Marienbad, Preset::Random])
        {
            return Ok(preset.rows());
        }
        let fits = |rows: &Vec<u8>| {
            (1..=MAX_ROWS).contains(&rows.len())
                && rows.iter().all(|row| (1..=MAX_ROW).contains(row))
        };
        let rows = read_rows(text).filter(fits);
        rows.map(|rows| Self::chosen(&rows))
            .ok_or_else(|| Expected::Rows.but_got(text))
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chosen(rows) => f.write_str(&joined(rows, ",")),
            Self::Random => f.write_str(Preset::Random.id()),
        }
    }
}

keywords! {
    pub(crate) enum Preset {
        Classic = "classic" | "classique",
        Marienbad = "marienbad",
        TwentySticks = "twenty-sticks",
        Random = "random" | "hasard" | "au-hasard" | "aleatoire",
    }
}

impl Preset {
    pub(crate) fn rows(self) -> Rows {
        match self {
            Self::Classic => Rows::chosen(&[1, 2, 3, 4, 5, 6]),
            Self::Marienbad => Rows::chosen(&[1, 3, 5, 7]),
            Self::TwentySticks => Rows::chosen(&[20]),
            Self::Random => Rows::Random,
        }
    }

    pub(crate) fn max_take(self) -> Option<u8> {
        (self == Self::TwentySticks).then_some(3)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Setup {
    pub rows: Rows,
    pub ending: Ending,
    pub max_take: Option<u8>,
}

impl Setup {
    /// Random rows are 3 to 6 rows of 1 to 9, and whoever starts can win them.
    pub(crate) fn start(&self, first: Seat, random: &mut Random) -> Matches {
        let position = |rows: &[u8]| Matches::unchecked(rows, self.ending, self.max_take, first);
        if let Rows::Chosen(rows) = &self.rows {
            return position(rows);
        }
        loop {
            let mut rows: ArrayVec<u8, MAX_ROWS> = (0..random.between(3, 6))
                .map(|_| random.between(1, 9) as u8)
                .collect();
            rows.sort_unstable();
            if position(&rows).0.mover_wins() {
                return position(&rows);
            }
        }
    }
}
