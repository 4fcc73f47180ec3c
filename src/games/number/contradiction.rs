//! How a keeper who cheats is shown to have done so.

use super::{Clue, Interval, Sign};

/// What the last answer of a cheat contradicts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contradicted {
    Answer(Clue),
    /// An end of the range that the game began with.
    Bound(u32),
}

impl Contradicted {
    /// What set the end of `possible` that an impossible answer goes beyond.
    pub(super) fn by(clue: Clue, possible: Interval, max: u32) -> Self {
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
