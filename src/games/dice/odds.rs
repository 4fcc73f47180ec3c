//! The chances of a round, the side from which they are seen, and what that side needs from it.

use std::cmp::Ordering;

use super::Tally;
use crate::games::Need;

/// Whether a side rerolls first or second in a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The other side will see the result, and then make its best reply.
    Opener,
    /// The other side's hand is final.
    Responder,
}

impl Role {
    #[inline]
    pub(crate) fn of(is_opening: bool) -> Self {
        if is_opening {
            Self::Opener
        } else {
            Self::Responder
        }
    }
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

/// Expected scores closer than this are equal but for rounding.
pub(super) const ROUNDING: f64 = 1e-12;

impl Need {
    pub(crate) const ALL: [Self; 3] = [Self::Points, Self::Win, Self::Draw];

    /// `rounds_left` includes the one being played.
    #[inline]
    pub(super) fn at([mine, theirs]: [u8; 2], rounds_left: u8) -> Self {
        if mine + rounds_left == theirs {
            Self::Win
        } else if theirs + rounds_left == mine {
            Self::Draw
        } else {
            Self::Points
        }
    }

    /// The other side's.
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Points => Self::Points,
            Self::Win => Self::Draw,
            Self::Draw => Self::Win,
        }
    }

    /// Of a round that ends so.
    pub(super) fn worth(self, result: Ordering) -> i8 {
        match (result, self) {
            (Ordering::Greater, _) | (Ordering::Equal, Self::Draw) => 1,
            (Ordering::Equal, Self::Points) => 0,
            (Ordering::Less, _) | (Ordering::Equal, Self::Win) => -1,
        }
    }

    pub(super) fn worth_of_a_draw(self) -> f64 {
        self.worth(Ordering::Equal).into()
    }

    /// The expected score of the round, from -1 to 1, which `optimal` makes as high as it can.
    pub(crate) fn score(self, odds: Odds) -> f64 {
        odds.score() + self.worth_of_a_draw() * odds.draw
    }

    /// The odds with each draw moved to the result that it counts as.
    pub(crate) fn counted(self, odds: Odds) -> Odds {
        let Odds { win, draw, loss } = odds;
        let (win, draw, loss) = match self {
            Self::Points => (win, draw, loss),
            Self::Win => (win, 0.0, loss + draw),
            // A sum could fall just short of certainty.
            Self::Draw if loss == 0.0 => (1.0, 0.0, 0.0),
            Self::Draw => (win + draw, 0.0, loss),
        };
        Odds { win, draw, loss }
    }

    /// The chance of a result that counts as a win.
    pub(crate) fn chance(self, odds: Odds) -> f64 {
        self.counted(odds).win
    }

    /// How much expected score is given up by taking `odds` instead of `best`.
    pub(crate) fn shortfall(self, odds: Odds, best: Odds) -> f64 {
        let gap = self.score(best) - self.score(odds);
        if gap > ROUNDING { gap } else { 0.0 }
    }

    /// The shortfall as a key to sort by, in which rounding errors do not show.
    pub(super) fn steps_below(self, odds: Odds, best: Odds) -> u64 {
        (self.shortfall(odds, best) / ROUNDING).round() as u64
    }
}

/// For each score, whether it is the highest.
pub(super) fn best_of(scores: impl Iterator<Item = f64> + Clone) -> impl Iterator<Item = bool> {
    let best = scores.clone().fold(
        f64::MIN,
        |best, score| if score > best { score } else { best },
    );
    scores.map(move |score| score >= best - ROUNDING)
}
