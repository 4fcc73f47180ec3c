//! The responder's best reply to every hand that the opener may end with, found in one sweep.
//!
//! The responder's possible results are fed in from the weakest up, each with its weight: the
//! number of rolls that give it. At each strength, running totals then give every keep's score
//! against an opener of that strength: the weight of its results above, less that of those below.

use super::{Need, Odds};

/// Keeps are handled in fixed groups, which the compiler turns into vector instructions.
const LANES: usize = 8;
/// The lead of the keeps that only fill up the last group, so that none of them is ever the best.
const PADDING: f64 = f64::MIN;

pub(super) struct ReplySweep {
    /// The weight of all the results of one keep.
    total: f64,
    worth_of_a_draw: f64,
    /// For each keep, the weight of its results not yet swept, less that of those swept.
    leads: Vec<f64>,
    /// For each keep, the weight of its results at the current strength.
    current: Vec<f64>,
}

impl ReplySweep {
    pub(super) fn new(keeps: usize, total: f64, need: Need) -> Self {
        let mut leads = vec![total; keeps];
        leads.resize(keeps.next_multiple_of(LANES), PADDING);
        Self {
            total,
            worth_of_a_draw: need.worth_of_a_draw(),
            current: vec![0.0; leads.len()],
            leads,
        }
    }

    /// By keep. Add the results of the current strength here, then call [`Self::advance`].
    pub(super) fn current_weights(&mut self) -> &mut [f64] {
        &mut self.current
    }

    /// The opener's odds at the current strength, averaged over the responder's equally good
    /// replies. Moves on to the next strength.
    pub(super) fn advance(&mut self) -> Odds {
        let best_score = self.best_score();
        let draw = self.sweep_current(best_score);
        let best_score = best_score - self.worth_of_a_draw * draw;
        // The opener's losses and wins add up to `decided`, and differ by `best_score`.
        let decided = self.total - draw;
        let half = |weight: f64| (weight / 2.0).max(0.0);
        let weights = Odds {
            win: half(decided - best_score),
            draw,
            loss: half(decided + best_score),
        };
        weights.over(self.total)
    }

    /// The highest score among the keeps.
    fn best_score(&self) -> f64 {
        let (leads, _) = self.leads.as_chunks::<LANES>();
        let (currents, _) = self.current.as_chunks::<LANES>();
        let mut best = [f64::MIN; LANES];
        for (lead, current) in leads.iter().zip(currents) {
            for lane in 0..LANES {
                let score = lead[lane] - current[lane] * (1.0 - self.worth_of_a_draw);
                // One instruction, where `f64::max` needs more for the sake of NaN.
                best[lane] = if score > best[lane] {
                    score
                } else {
                    best[lane]
                };
            }
        }
        best.into_iter().fold(f64::MIN, f64::max)
    }

    /// Counts the current results as swept, and gives their mean weight among the best keeps, which
    /// is the weight of a draw. One pass does both, as this is the solver's hottest loop.
    fn sweep_current(&mut self, best_score: f64) -> f64 {
        let (leads, _) = self.leads.as_chunks_mut::<LANES>();
        let (currents, _) = self.current.as_chunks_mut::<LANES>();
        let mut best_keeps = [0.0; LANES];
        let mut draws = [0.0; LANES];
        for (lead, current) in leads.iter_mut().zip(currents) {
            for lane in 0..LANES {
                let score = lead[lane] - current[lane] * (1.0 - self.worth_of_a_draw);
                // Weights are whole numbers, so equality is exact.
                let is_best = score == best_score;
                best_keeps[lane] += if is_best { 1.0 } else { 0.0 };
                draws[lane] += if is_best { current[lane] } else { 0.0 };
                lead[lane] -= 2.0 * current[lane];
                current[lane] = 0.0;
            }
        }
        draws.iter().sum::<f64>() / best_keeps.iter().sum::<f64>()
    }
}
