//! The responder's best reply to every hand that the opener may end with, found in one sweep.
//!
//! The responder's possible results are fed in from the weakest up. At each strength the running totals
//! give, for each keep, its ways of ending below, level with or above an opener of that strength.

use super::Odds;

/// Keeps are handled in fixed groups, which the compiler turns into vector instructions.
const LANES: usize = 8;

pub(super) struct ReplySweep {
    /// The weight of all the results of one keep.
    total: f64,
    /// For each keep, the weight of its results not yet swept less that of those swept.
    margin: Vec<f64>,
    /// For each keep, the weight of its results at the current strength.
    pub level: Vec<f64>,
}

impl ReplySweep {
    pub(super) fn new(keeps: usize, total: f64) -> Self {
        let mut margin = vec![total; keeps];
        margin.resize(keeps.next_multiple_of(LANES), f64::MIN);
        Self {
            total,
            level: vec![0.0; margin.len()],
            margin,
        }
    }

    /// The opener's odds at the current strength, averaged over the responder's equally good replies.
    /// Moves on to the next strength. Weights are whole numbers, so equality is exact.
    pub(super) fn advance(&mut self) -> Odds {
        let (margins, _) = self.margin.as_chunks_mut::<LANES>();
        let (levels, _) = self.level.as_chunks_mut::<LANES>();
        let mut best = [f64::MIN; LANES];
        for (margin, level) in margins.iter().zip(levels.iter()) {
            for lane in 0..LANES {
                let score = margin[lane] - level[lane];
                best[lane] = if score > best[lane] {
                    score
                } else {
                    best[lane]
                };
            }
        }
        let best = best.into_iter().fold(f64::MIN, f64::max);
        let (mut replies, mut draws) = ([0.0; LANES], [0.0; LANES]);
        for (margin, level) in margins.iter_mut().zip(levels) {
            for lane in 0..LANES {
                let score = margin[lane] - level[lane];
                replies[lane] += if score == best { 1.0 } else { 0.0 };
                draws[lane] += if score == best { level[lane] } else { 0.0 };
                margin[lane] = score - level[lane];
                level[lane] = 0.0;
            }
        }
        let draw = draws.iter().sum::<f64>() / replies.iter().sum::<f64>();
        let decided = self.total - draw;
        let half = |weight: f64| (weight / 2.0).max(0.0);
        Odds {
            win: half(decided - best),
            draw,
            loss: half(decided + best),
        }
        .over(self.total)
    }
}
