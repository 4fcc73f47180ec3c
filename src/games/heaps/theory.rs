//! Who wins a position of heaps, and with which moves.
//!
//! - The player to move loses exactly when the nim-sum of the heaps, their exclusive or, is 0.
//! - When a move takes at most `limit`, any take can be answered so that `limit + 1` have gone in
//!   all. Such bundles change nothing, so only the remainder of each heap counts.
//! - When the last one loses, the verdict is reversed if no remainder exceeds 1, and only then.

use super::{Heaps, MAX_HEAPS, Removal, Removals};

impl Heaps {
    /// What is left of each heap once its bundles of `limit + 1` are set aside.
    pub(super) fn remainders(&self) -> [u8; MAX_HEAPS] {
        self.sizes.map(|size| {
            // Most heaps hold no bundle, and a division is slow.
            if size > self.limit {
                size % (self.limit + 1)
            } else {
                size
            }
        })
    }

    /// Whether the player to move wins with best play.
    pub(crate) fn mover_wins(&self) -> bool {
        let remainders = self.remainders();
        let is_balanced = nim_sum(&remainders) == 0;
        let only_singles = remainders.iter().all(|&size| size <= 1);
        if self.last_loses && only_singles {
            is_balanced
        } else {
            !is_balanced
        }
    }

    /// Every move that leaves the opponent lost. A heap has at most one.
    pub(crate) fn winning_moves(&self) -> Removals {
        let remainders = self.remainders();
        let sum = nim_sum(&remainders);
        let large_heaps = count_large(&remainders);
        let winning_move = |heap: usize| {
            let remainder = remainders[heap];
            // Exclusive or undoes itself, so this takes the heap out of the sum.
            let sum_of_others = sum ^ remainder;
            let others_are_singles = large_heaps == usize::from(remainder > 1);
            // The nim-sum to leave is 0, or 1 where the verdict is reversed.
            let wanted_sum = u8::from(self.last_loses && others_are_singles);
            self.removal_leaving(heap, remainder, sum_of_others ^ wanted_sum)
        };
        (0..self.sizes().len()).filter_map(winning_move).collect()
    }

    /// The legal move, if there is one, that turns the heap's `remainder` into `wanted`.
    fn removal_leaving(&self, heap: usize, remainder: u8, wanted: u8) -> Option<Removal> {
        let (remainder, wanted) = (u32::from(remainder), u32::from(wanted));
        let bundle = u32::from(self.limit) + 1;
        let count = if wanted <= remainder {
            remainder - wanted
        } else {
            // A remainder can only grow by breaking into a bundle.
            (remainder + bundle).saturating_sub(wanted)
        };
        let is_possible = wanted < bundle && (1..=self.most(heap)).contains(&count);
        is_possible.then_some(Removal { heap, count })
    }
}

/// A bit is set where an odd number of the sizes have it set.
pub(super) fn nim_sum(sizes: &[u8]) -> u8 {
    sizes.iter().fold(0, |sum, size| sum ^ size)
}

/// How many of the sizes exceed 1.
pub(super) fn count_large(sizes: &[u8]) -> usize {
    sizes.iter().filter(|&&size| size > 1).count()
}
