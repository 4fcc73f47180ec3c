//! How many guesses each strategy needs, worked out from the sizes of the intervals alone.

use std::collections::HashMap;

use super::tree::reach_of;
use super::{Interval, Strategy};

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
        let averaged = |tally: Tally| Cost {
            worst: tally.worst,
            mean: tally.total as f64 / numbers,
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
struct Tally {
    worst: u32,
    total: u64,
}

impl Tally {
    /// One guess among `count` numbers, and then the part on either side of it.
    fn of_parts(count: u32, below: Self, above: Self) -> Self {
        Self {
            worst: 1 + below.worst.max(above.worst),
            total: u64::from(count) + below.total + above.total,
        }
    }
}

fn bisection(count: u32) -> Tally {
    let Some(max) = count.checked_sub(1) else {
        return Tally::default();
    };
    // Every level of the tree is full but the last.
    let worst = Interval::up_to(max).worst_case();
    let total = (u64::from(count) + 1) * u64::from(worst) - u64::from(reach_of(worst));
    Tally { worst, total }
}

/// Only about a thousand sizes ever come up, so `known` stays small.
fn thirds(count: u32, known: &mut HashMap<u32, Tally>) -> Tally {
    if count == 0 {
        return Tally::default();
    }
    if let Some(&tally) = known.get(&count) {
        return tally;
    }
    let below = (count - 1) / 3;
    let above = count - 1 - below;
    let tally = Tally::of_parts(count, thirds(below, known), thirds(above, known));
    known.insert(count, tally);
    tally
}

/// For `low..=max`, while no guess has been too large.
fn doubling(low: u32, max: u32) -> Tally {
    if low > max {
        return Tally::default();
    }
    let guess = (2 * low).saturating_sub(1).min(max);
    let (below, above) = (bisection(guess - low), doubling(guess + 1, max));
    Tally::of_parts(max - low + 1, below, above)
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
