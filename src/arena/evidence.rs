//! The one test of whether an entrant is better than another.
//!
//! It asks how far one could lead the other by chance if they were the same program. The variance
//! is worked out under that hypothesis, so a few games that all went one way prove nothing.

use std::f64::consts::FRAC_2_PI;
use std::ops::AddAssign;

/// The chance of any false difference in a tournament. It is kept below the promised 5 % because
/// the normal law only approximates a sum of few games.
const RISK: f64 = 0.03;
/// Taken off a lead, which moves by whole games or guesses while the normal law is continuous.
const CONTINUITY_CORRECTION: f64 = 1.0;
/// A lead that would take so many times the games to show is a rounding error.
const LARGEST_SHORTFALL: f64 = 1e9;

/// Independent observations.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sample {
    pub count: f64,
    pub sum: f64,
    pub sum_of_squares: f64,
}

impl Sample {
    pub(super) fn negated(self) -> Self {
        Self {
            sum: -self.sum,
            ..self
        }
    }

    /// With `count` more observations, all of this value.
    pub(super) fn with(self, count: f64, value: f64) -> Self {
        Self {
            count: self.count + count,
            sum: self.sum + count * value,
            sum_of_squares: self.sum_of_squares + count * value * value,
        }
    }
}

/// A lead, and the variance that chance alone would give it. Independent pieces add up.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Evidence {
    lead: f64,
    variance: f64,
}

impl Evidence {
    /// From one's margins over the other: between equals, each could have had either sign.
    pub(super) fn head_to_head(margins: Sample) -> Self {
        Self {
            lead: margins.sum,
            variance: margins.sum_of_squares,
        }
    }

    /// From their results at one task: between equals, each could have been either's.
    pub(super) fn side_by_side(mine: Sample, theirs: Sample) -> Self {
        if mine.count == 0.0 || theirs.count == 0.0 {
            return Self::default();
        }
        let count = mine.count + theirs.count;
        let sum = mine.sum + theirs.sum;
        let spread = (mine.sum_of_squares + theirs.sum_of_squares - sum * sum / count).max(0.0);
        Self {
            lead: (mine.sum * theirs.count - theirs.sum * mine.count) / count,
            variance: spread * mine.count * theirs.count / (count * (count - 1.0)),
        }
    }

    /// Whether the lead is real, when so many pairs of entrants are compared (Bonferroni).
    pub(super) fn is_conclusive(self, comparisons: usize) -> bool {
        let lead = self.lead - CONTINUITY_CORRECTION;
        if lead <= 0.0 || self.variance <= 0.0 {
            return false;
        }
        let z = lead / self.variance.sqrt();
        // Mills's bound on the two tails of the normal law: close above them, and never below.
        let tails = FRAC_2_PI.sqrt() * (-z * z / 2.0).exp() / z;
        tails * comparisons as f64 <= RISK
    }

    /// About how many times as many games would make such a lead conclusive. `None` without a lead.
    pub(super) fn shortfall(self, comparisons: usize) -> Option<f64> {
        let is_enough = |&times: &f64| {
            let (lead, variance) = (self.lead * times, self.variance * times);
            Self { lead, variance }.is_conclusive(comparisons)
        };
        let growing = std::iter::successors(Some(1.0), |times| Some(times * 1.1));
        growing
            .take_while(|&times| times < LARGEST_SHORTFALL)
            .find(is_enough)
    }
}

impl AddAssign for Evidence {
    fn add_assign(&mut self, other: Self) {
        self.lead += other.lead;
        self.variance += other.variance;
    }
}
