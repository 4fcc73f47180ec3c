//! Choices and rolls, and their notation.

use std::fmt;

use arrayvec::ArrayVec;

use super::{MAX_DICE, Reroll};
use crate::games::Random;
use crate::games::notation::joined;

/// The face that one die shows.
#[inline(always)]
pub(super) fn throw(random: &mut Random) -> u8 {
    random.below(6) as u8 + 1
}

/// The faces that a roll showed: at a deal the first seat's and then the second's, and otherwise
/// those of the rerolled dice, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roll(ArrayVec<u8, { 2 * MAX_DICE }>);

impl Roll {
    /// `None` if there are more faces than any deal has.
    pub fn new(faces: &[u8]) -> Option<Self> {
        faces.try_into().ok().map(Self)
    }

    pub(super) fn random(dice: usize, random: &mut Random) -> Self {
        Self((0..dice).map(|_| throw(random)).collect())
    }

    pub(super) fn faces(&self) -> &[u8] {
        &self.0
    }
}

/// A move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// A player picks the dice to reroll. A roll always follows, even of no dice.
    Reroll(Reroll),
    /// Chance shows the faces.
    Roll(Roll),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reroll(reroll) => f.write_str(&joined(reroll.flags().map(u8::from), " ")),
            Self::Roll(Roll(faces)) => write!(f, "={}", joined(faces, "")),
        }
    }
}

impl Move {
    /// `None` for a roll.
    pub(crate) fn reroll(&self) -> Option<Reroll> {
        match self {
            Self::Reroll(reroll) => Some(*reroll),
            Self::Roll(_) => None,
        }
    }

    /// Reads `=` and the faces of a roll, or a flag for each of so many dice.
    pub(super) fn read(notation: &str, dice: usize) -> Option<Self> {
        if let Some(digits) = notation.strip_prefix('=') {
            let is_roll =
                digits.len() <= 2 * MAX_DICE && digits.bytes().all(|digit| digit.is_ascii_digit());
            let faces = digits.bytes().map(|digit| digit - b'0');
            return is_roll.then(|| Self::Roll(Roll(faces.collect())));
        }
        let flags = notation.chars().filter(|c| !c.is_whitespace());
        let is_reroll =
            flags.clone().all(|flag| flag == '0' || flag == '1') && flags.clone().count() == dice;
        is_reroll.then(|| Self::Reroll(Reroll::from_flags(flags.map(|flag| flag == '1'))))
    }
}
