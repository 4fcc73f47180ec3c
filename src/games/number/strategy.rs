//! The five ways of guessing.

use super::Interval;
use crate::games::keyword::keywords;
use crate::games::{Level, Random};

keywords! {
    pub(crate) enum Strategy {
        Exhaustive = "exhaustive" | "exhaustif",
        Random = "random" | "hasard",
        Bisection = "bisection" | "dichotomie",
        Thirds = "thirds" | "tiers",
        Doubling = "doubling" | "doublement",
    }
}

impl From<Level> for Strategy {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Exhaustive,
            Level::Medium => Self::Random,
            Level::Perfect => Self::Bisection,
        }
    }
}

impl Strategy {
    #[inline]
    pub(super) fn guess(self, possible: Interval, max: u32, random: &mut Random) -> u32 {
        let (low, high) = (possible.low(), possible.high());
        match self {
            Self::Exhaustive => low,
            Self::Random => random.between(low, high),
            Self::Thirds => low + (high - low) / 3,
            // 0, 1, 3, 7... for as long as no guess has been too large.
            Self::Doubling if high == max => (2 * low).saturating_sub(1).min(high),
            Self::Doubling | Self::Bisection => {
                let middles = if possible.count().is_multiple_of(2) {
                    2
                } else {
                    1
                };
                possible.middle() + random.below(middles)
            }
        }
    }
}
