//! Follows some of the responder's keeps while the opener's final hand gets stronger.
//!
//! The responder's possible results are fed in from the weakest up, each with its weight: the
//! number of rolls that give it. At each strength, running totals then give every keep's score
//! against an opener of that strength: the weight of its results above, less that of those below.

use super::{Need, Odds};

pub(super) struct ReplySweep {
    /// The weight of all the results of one keep.
    total: f64,
    /// To the responder.
    worth_of_a_draw: f64,
    keeps: Vec<Keep>,
}

struct Keep {
    /// The weight of its results not yet swept, less that of those swept.
    lead: f64,
    /// The weight of its results at the current strength.
    current: f64,
}

impl ReplySweep {
    /// `need` is the responder's.
    pub(super) fn new(total: f64, need: Need) -> Self {
        Self {
            total,
            worth_of_a_draw: need.worth_of_a_draw(),
            keeps: Vec::new(),
        }
    }

    /// Until some of its results are swept, a keep's lead is the total.
    pub(super) fn add_keep(&mut self, lead: f64) {
        self.keeps.push(Keep { lead, current: 0.0 });
    }

    /// Forgets the keeps.
    pub(super) fn clear(&mut self) {
        self.keeps.clear();
    }

    /// Add all the results of the current strength, then call [`Self::advance`].
    #[inline]
    pub(super) fn add_weight(&mut self, keep: usize, weight: f64) {
        self.keeps[keep].current += weight;
    }

    /// The opener's odds at the current strength, averaged over the responder's equally good
    /// replies. Moves on to the next strength.
    #[inline]
    pub(super) fn advance(&mut self) -> Odds {
        let mut best_score = f64::MIN;
        let (mut best_keeps, mut draws) = (0.0, 0.0);
        for Keep { lead, current } in &mut self.keeps {
            let score = *lead - *current + self.worth_of_a_draw * *current;
            if score > best_score {
                (best_score, best_keeps, draws) = (score, 0.0, 0.0);
            }
            // Weights are whole numbers, so equality is exact.
            if score == best_score {
                best_keeps += 1.0;
                draws += *current;
            }
            *lead -= 2.0 * *current;
            *current = 0.0;
        }
        let draw = draws / best_keeps;
        // The opener's losses and wins add up to `decided`, and differ by `margin`.
        let decided = self.total - draw;
        let margin = best_score - self.worth_of_a_draw * draw;
        let half = |weight: f64| (weight / 2.0).max(0.0);
        let weights = Odds {
            win: half(decided - margin),
            draw,
            loss: half(decided + margin),
        };
        weights.over(self.total)
    }
}
