//! A figure measured over some games, with its uncertainty.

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
