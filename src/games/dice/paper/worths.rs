//! What each keep is worth against `keep-groups`, with a win worth 1 and a draw 1/2.

use crate::games::dice::need::best_of;
use crate::games::dice::tallies::Tallies;
use crate::games::dice::{Ranking, Tally};

/// What `keep-groups` keeps. It never looks at the other hand.
pub(super) fn groups_kept(ranking: Ranking, hand: Tally) -> Tally {
    if ranking.is_straight(hand) {
        hand
    } else {
        hand.groups()
    }
}

impl Tallies {
    /// By tally, the chance of ending with it as a whole hand, given the chance of each keep.
    pub(super) fn rolled(&self, keeps: impl IntoIterator<Item = (Tally, f64)>) -> Vec<f64> {
        let mut chances = vec![0.0; self.all().len()];
        for (kept, chance) in keeps {
            chances[kept.index()] += chance;
        }
        for (kept, extended) in self.extensions().iter().enumerate() {
            let share = chances[kept] / 6.0;
            if share > 0.0 {
                for &larger in extended {
                    chances[larger as usize] += share;
                }
            }
        }
        chances
    }

    /// Against a side that ends with each hand by these chances.
    pub(super) fn worths(&self, chances: &[f64]) -> Worths {
        self.worths_with(chances, 0.5)
    }

    pub(super) fn worths_with(&self, chances: &[f64], worth_of_a_draw: f64) -> Worths {
        let mut weaker = 0.0;
        let mut by_rank = Vec::new();
        for rank in self.ranks() {
            let equal = self.hands_of_rank(rank).iter();
            let drawn: f64 = equal.map(|hand| chances[hand.index()]).sum();
            by_rank.push(weaker + drawn * worth_of_a_draw);
            weaker += drawn;
        }
        Worths(self.means(|rank| by_rank[rank]))
    }
}

/// By tally.
pub(super) struct Worths(Vec<f64>);

impl Worths {
    pub(super) fn of(&self, kept: Tally) -> f64 {
        self.0[kept.index()]
    }

    /// Of the best keeps, the one that is simplest to explain: `usual`, or else the largest.
    pub(super) fn best_keep(&self, hand: Tally, usual: Tally) -> Tally {
        let keeps = hand.possible_keeps();
        let best = best_of(keeps.iter().map(|&kept| self.of(kept))).zip(&keeps);
        best.filter_map(|(is_best, &kept)| is_best.then_some(kept))
            .max_by_key(|&kept| (kept == usual, kept.size()))
            .unwrap_or(usual)
    }
}
