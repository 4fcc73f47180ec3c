//! The responder's best reply to every hand that the opener may end with.
//!
//! A hand of 20 dice has up to 6,400 keeps, to be tried against 53,130 ranks. But a keep's score
//! only falls as the opener's hand gets stronger. So the ranks are cut into stretches, and a keep
//! that enters a stretch with a lower score than another has on leaving it is never the best there.
//! Only the few contenders that remain are followed rank by rank.

use std::sync::OnceLock;

use super::exact::{POWERS_OF_SIX, Tallies};
use super::{Need, Odds, Tally};
use crate::games::Stop;

/// With so many, the leads of all the keeps of 20 dice take 120 MB.
const MOST_STRETCHES: usize = 64;

/// Finds replies, and remembers what one keep's figures are for the next hand that allows it.
#[derive(Debug)]
pub(super) struct Replies {
    /// The ranks in a stretch. A power of two.
    stretch: usize,
    /// By tally, its lead as [`ReplySweep`] has it: before each stretch, and after the last.
    leads: Vec<OnceLock<Box<[f64]>>>,
}

impl Replies {
    pub(super) fn new(tallies: &Tallies) -> Self {
        let ranks = tallies.ranks().len();
        // Longer stretches have more contenders, and shorter ones need longer lists of leads.
        let stretch = ranks.isqrt().max(ranks / MOST_STRETCHES);
        Self {
            stretch: stretch.next_power_of_two(),
            leads: vec![OnceLock::new(); tallies.all().len()],
        }
    }

    /// By the rank of the opener's final hand, its odds once the responder, which has this `need`,
    /// has made the best of `hand`. `None` if told to stop.
    pub(super) fn opener_odds(
        &self,
        tallies: &Tallies,
        hand: Tally,
        need: Need,
        stop: &Stop,
    ) -> Option<Vec<Odds>> {
        let ranks = tallies.ranks();
        let mut keeps = Vec::new();
        let mut best_leads = vec![f64::MIN; self.stretches(tallies) + 1];
        for kept in hand.possible_keeps() {
            stop.carry_on()?;
            let leads = self.leads[kept.index()].get_or_init(|| self.leads_of(tallies, kept));
            for (best, &lead) in best_leads.iter_mut().zip(leads) {
                *best = if lead > *best { lead } else { *best };
            }
            keeps.push((kept, leads));
        }

        let mut sweep = ReplySweep::new(POWERS_OF_SIX[tallies.dice()], need);
        let mut contenders = Vec::new();
        let mut odds = Vec::with_capacity(ranks.len());
        for (stretch, first_rank) in ranks.clone().step_by(self.stretch).enumerate() {
            stop.carry_on()?;
            contenders.clear();
            sweep.clear();
            for &(kept, leads) in &keeps {
                if leads[stretch] >= best_leads[stretch + 1] {
                    contenders.push((kept, weight_of_a_roll(kept)));
                    sweep.add_keep(leads[stretch]);
                }
            }
            for rank in first_rank..ranks.end.min(first_rank + self.stretch) {
                for &result in tallies.hands_of_rank(rank) {
                    for (contender, &(kept, weight)) in contenders.iter().enumerate() {
                        sweep.add_weight(contender, tallies.ways_between(kept, result) * weight);
                    }
                }
                odds.push(sweep.advance());
            }
        }
        Some(odds)
    }

    fn stretches(&self, tallies: &Tallies) -> usize {
        tallies.ranks().len().div_ceil(self.stretch)
    }

    fn leads_of(&self, tallies: &Tallies, kept: Tally) -> Box<[f64]> {
        let mut rolls_by_stretch = vec![0.0; self.stretches(tallies)];
        for (result, rolls) in tallies.completions(kept) {
            rolls_by_stretch[tallies.rank(result) >> self.stretch.ilog2()] += rolls;
        }
        let mut lead = POWERS_OF_SIX[tallies.dice()];
        let before_the_first = [lead];
        let after_each = rolls_by_stretch.into_iter().map(|rolls| {
            // These results no longer count for the keep, and now count against it.
            lead -= 2.0 * rolls * weight_of_a_roll(kept);
            lead
        });
        before_the_first.into_iter().chain(after_each).collect()
    }
}

/// Each kept die counts six times, so that the results of all keeps weigh the same in all.
fn weight_of_a_roll(kept: Tally) -> f64 {
    POWERS_OF_SIX[kept.size()]
}

// Follows some of the responder's keeps while the opener's final hand gets stronger.
//
// The responder's possible results are fed in from the weakest up, each with its weight: the
// number of rolls that give it. At each strength, running totals then give every keep's score
// against an opener of that strength: the weight of its results above, less that of those below.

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
