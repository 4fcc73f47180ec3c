//! The five ways of guessing, and how many guesses each needs.

use std::collections::HashMap;

use super::Interval;
use super::interval::reach_of;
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

/// From this many terms, the expansion of a harmonic number is as exact as an `f64`.
const LONG_SUM: u32 = 100;
const EULER_GAMMA: f64 = 0.577_215_664_901_532_9;

/// In guesses, over every secret and every draw that the strategy may make.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Cost {
    pub worst: u32,
    pub mean: f64,
}

impl Strategy {
    pub(crate) fn cost(self, max: u32) -> Cost {
        let count = max + 1;
        let numbers = f64::from(count);
        let at_worst_all = |mean| Cost { worst: count, mean };
        let averaged = |needed: Needed| Cost {
            worst: needed.worst,
            mean: needed.total as f64 / numbers,
        };
        match self {
            Self::Exhaustive => at_worst_all((numbers + 1.0) / 2.0),
            // The mean depth of a node in a random search tree.
            Self::Random => at_worst_all(2.0 * (1.0 + 1.0 / numbers) * harmonic(count) - 3.0),
            Self::Bisection => averaged(bisection(count)),
            Self::Thirds => averaged(thirds(count, &mut HashMap::new())),
            Self::Doubling => averaged(doubling(0, max)),
        }
    }
}

/// The guesses needed for the numbers of an interval.
#[derive(Clone, Copy, Default)]
struct Needed {
    worst: u32,
    total: u64,
}

impl Needed {
    /// One guess among `count` numbers, and then the part on either side of it.
    fn of_parts(count: u32, below: Self, above: Self) -> Self {
        Self {
            worst: 1 + below.worst.max(above.worst),
            total: u64::from(count) + below.total + above.total,
        }
    }
}

fn bisection(count: u32) -> Needed {
    let Some(max) = count.checked_sub(1) else {
        return Needed::default();
    };
    // Every level of the tree is full but the last.
    let worst = Interval::up_to(max).worst_case();
    let total = (u64::from(count) + 1) * u64::from(worst) - u64::from(reach_of(worst));
    Needed { worst, total }
}

/// Only about a thousand sizes ever come up, so `known` stays small.
fn thirds(count: u32, known: &mut HashMap<u32, Needed>) -> Needed {
    if count == 0 {
        return Needed::default();
    }
    if let Some(&needed) = known.get(&count) {
        return needed;
    }
    let below = (count - 1) / 3;
    let above = count - 1 - below;
    let needed = Needed::of_parts(count, thirds(below, known), thirds(above, known));
    known.insert(count, needed);
    needed
}

/// For `low..=max`, while no guess has been too large.
fn doubling(low: u32, max: u32) -> Needed {
    if low > max {
        return Needed::default();
    }
    let guess = (2 * low).saturating_sub(1).min(max);
    let (below, above) = (bisection(guess - low), doubling(guess + 1, max));
    Needed::of_parts(max - low + 1, below, above)
}

/// 1 + 1/2 + ... + 1/terms.
fn harmonic(terms: u32) -> f64 {
    if terms < LONG_SUM {
        return (1..=terms).map(|term| 1.0 / f64::from(term)).sum();
    }
    let n = f64::from(terms);
    n.ln() + EULER_GAMMA + 1.0 / (2.0 * n) - 1.0 / (12.0 * n.powi(2)) + 1.0 / (120.0 * n.powi(4))
        - 1.0 / (252.0 * n.powi(6))
}
