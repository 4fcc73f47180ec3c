//! What some games show: a figure with its uncertainty, and whether one entrant is the better.

use std::f64::consts::FRAC_2_PI;
use std::ops::AddAssign;

use crate::session::Score;

/// 95 % of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.959_964;

/// A value and its 95 % interval.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Measure {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Measure {
    /// The mean of the games, with a win worth 1 and a draw 1/2. `None` before any game.
    ///
    /// The interval is Wilson's with the observed variance, which stays honest for a few games and
    /// for a clean sweep.
    pub(crate) fn of_score(score: Score) -> Option<Self> {
        if score.games() == 0 {
            return None;
        }
        let games = score.games() as f64;
        let (wins, draws) = (score.wins as f64, score.draws as f64);
        let value = (wins + draws / 2.0) / games;
        let mean_square = (wins + draws / 4.0) / games;
        let variance = variance(value, mean_square);
        // How strongly the centre is drawn towards 1/2. It fades as the games add up.
        let pull = Z_95 * Z_95 / games;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let margin = (variance * pull + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Some(Self {
            value,
            low: (centre - margin).clamp(0.0, 1.0).min(value),
            high: (centre + margin).clamp(0.0, 1.0).max(value),
        })
    }

    /// The mean of counts that are each at least 1, with the normal interval. `None` before any
    /// game.
    ///
    /// A few games may all be alike by luck. So the margin always allows for the share of outcomes
    /// that they could have missed, each as far from the mean as the mean is from nothing.
    pub(super) fn of_counts(games: u64, sum: u128, sum_of_squares: u128) -> Option<Self> {
        if games == 0 {
            return None;
        }
        let games = games as f64;
        let value = sum as f64 / games;
        let variance = variance(value, sum_of_squares as f64 / games);
        let degrees_of_freedom = (games - 1.0).max(1.0);
        let unseen_share = Z_95 * Z_95 / games;
        let margin = (Z_95 * (variance / degrees_of_freedom).sqrt()).max(unseen_share * value);
        Some(Self {
            value,
            low: (value - margin).max(1.0),
            high: value + margin,
        })
    }
}

/// Never negative, as rounding could make it.
fn variance(mean: f64, mean_square: f64) -> f64 {
    (mean_square - mean * mean).max(0.0)
}

// The one test of whether an entrant is better than another.
//
// It asks how far one could lead the other by chance if they were the same program. The variance
// is worked out under that hypothesis, so a few games that all went one way prove nothing.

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
