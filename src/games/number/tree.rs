//! The tree of guesses: the middle, then the middle of each half, and so on.

use super::{Interval, Sign};

/// The places on a level of the tree, whose root is level 1.
pub(crate) fn places_on(level: u32) -> u32 {
    1 << (level - 1)
}

/// How many numbers so many guesses can tell apart. There are never more than 31.
pub(crate) fn reach_of(guesses: u32) -> u32 {
    (1 << guesses) - 1
}

impl Interval {
    /// The guess at a place on a level, counted from the left; `None` if no number is left for it.
    pub(crate) fn guess_at(self, level: u32, place: u32) -> Option<u32> {
        // The binary digits of the place are the answers that lead to it.
        let follow = |possible: Self, digit: u32| {
            let is_larger = (place >> digit) & 1 == 1;
            let answer = if is_larger { Sign::Less } else { Sign::Greater };
            possible.narrowed(possible.middle(), answer)
        };
        let reached = (0..level - 1).rev().try_fold(self, follow)?;
        Some(reached.middle())
    }

    /// How many numbers are found by the guess of this level.
    pub(crate) fn found_on(self, level: u32) -> u32 {
        let unplaced = self.count().saturating_sub(reach_of(level - 1));
        unplaced.min(places_on(level))
    }
}
