//! What each keep is worth against `keep-groups`, with a win worth 1 and a draw 1/2.

use crate::games::dice::need::best_of;
use crate::games::dice::{Ranking, Tally};

/// What `keep-groups` keeps. It never looks at the other hand.
pub(super) fn groups_kept(ranking: Ranking, hand: Tally) -> Tally {
    if ranking.is_straight(hand) {
        hand
    } else {
        hand.groups()
    }
}

/// Every keep and every hand of so many dice. Tables over them go by `Tally::index`.
pub(super) struct Tallies {
    all: Vec<Tally>,
    /// Where the whole hands begin.
    first_hand: usize,
    /// The indices of the whole hands, those of equal strength together.
    weakest_first: Vec<Vec<usize>>,
}

impl Tallies {
    pub(super) fn new(dice: usize, ranking: Ranking) -> Self {
        let all = Tally::up_to(dice);
        let first_hand = Tally::first_index(dice);
        let mut strengths: Vec<_> = (first_hand..all.len())
            .map(|index| (ranking.strength(all[index]), index))
            .collect();
        strengths.sort_unstable();
        let weakest_first = (strengths.chunk_by(|(a, _), (b, _)| a == b))
            .map(|equal| equal.iter().map(|&(_, index)| index).collect())
            .collect();
        Self {
            all,
            first_hand,
            weakest_first,
        }
    }

    pub(super) fn hands(&self) -> &[Tally] {
        &self.all[self.first_hand..]
    }

    /// The place of a whole hand in `hands`.
    pub(super) fn place(&self, hand: Tally) -> usize {
        hand.index() - self.first_hand
    }

    /// The chance of ending with each hand, given the chance of each keep.
    pub(super) fn rolled(&self, keeps: impl IntoIterator<Item = (Tally, f64)>) -> Vec<f64> {
        let mut chances = vec![0.0; self.all.len()];
        for (kept, chance) in keeps {
            chances[kept.index()] += chance;
        }
        for (index, kept) in self.all[..self.first_hand].iter().enumerate() {
            let share = chances[index] / 6.0;
            if share > 0.0 {
                for face in 1..=6 {
                    chances[kept.with(face, 1).index()] += share;
                }
            }
        }
        chances
    }

    /// Against a side that ends with each hand by these chances.
    pub(super) fn worths(&self, chances: &[f64]) -> Worths {
        let mut worths = vec![0.0; self.all.len()];
        let mut weaker = 0.0;
        for equal in &self.weakest_first {
            let drawn: f64 = equal.iter().map(|&index| chances[index]).sum();
            for &index in equal {
                worths[index] = weaker + drawn / 2.0;
            }
            weaker += drawn;
        }
        for (index, kept) in self.all[..self.first_hand].iter().enumerate().rev() {
            let after = (1..=6).map(|face| worths[kept.with(face, 1).index()]);
            worths[index] = after.sum::<f64>() / 6.0;
        }
        Worths(worths)
    }
}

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
