//! The chances of a round, and the side from which they are seen.

use std::cmp::Ordering;

use super::Tally;

/// Whether a side rerolls first or second in a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The other side will see the result, and then make its best reply.
    Opener,
    /// The other side's hand is final.
    Responder,
}

/// The chances of the three ends of a round.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Odds {
    /// The chance of winning it.
    pub win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance of losing it.
    pub loss: f64,
}

/// Some dice to keep, and the odds once the others are rolled.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Choice {
    pub kept: Tally,
    pub odds: Odds,
}

impl Odds {
    /// The expected score, with a win worth 1 and a loss -1.
    pub fn score(self) -> f64 {
        self.win - self.loss
    }

    pub(crate) fn certain(result: Ordering) -> Self {
        Self {
            win: result.is_gt().into(),
            draw: result.is_eq().into(),
            loss: result.is_lt().into(),
        }
    }

    /// How the round ends, if it can end in only one way.
    pub(crate) fn result(self) -> Option<Ordering> {
        match [self.win, self.draw, self.loss].map(|share| share > 0.0) {
            [true, false, false] => Some(Ordering::Greater),
            [false, true, false] => Some(Ordering::Equal),
            [false, false, true] => Some(Ordering::Less),
            _ => None,
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            win: self.win + other.win,
            draw: self.draw + other.draw,
            loss: self.loss + other.loss,
        }
    }

    pub(super) fn over(self, total: f64) -> Self {
        Self {
            win: self.win / total,
            draw: self.draw / total,
            loss: self.loss / total,
        }
    }
}
