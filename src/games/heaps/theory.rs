//! Who wins a position of heaps, and with which moves.
//!
//! - The player to move loses exactly when the nim-sum of the heaps, their exclusive or, is 0.
//! - When a move takes at most `limit`, any take can be answered so that `limit + 1` have gone in
//!   all. Such bundles change nothing, so only the remainder of each heap counts.
//! - When the last one loses, the verdict is reversed if no remainder exceeds 1, and only then.

use super::{Heaps, MAX_HEAPS, Removal, Removals};

impl Heaps {
    /// What is left of each heap once its bundles of `limit + 1` are set aside.
    #[inline]
    pub(super) fn remainders(&self) -> [u8; MAX_HEAPS] {
        let mut remainders = self.sizes;
        // Most heaps hold no bundle, and a division is slow.
        for size in remainders.iter_mut().filter(|size| **size > self.limit) {
            *size %= self.limit + 1;
        }
        remainders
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
        self.each_winning_move().collect()
    }

    /// With no list to fill and move, which the arena would feel.
    #[inline]
    pub(super) fn each_winning_move(&self) -> impl Iterator<Item = Removal> {
        let remainders = self.remainders();
        let sum = nim_sum(&remainders);
        let large_heaps = count_large(&remainders);
        let winning_move = move |heap: usize| {
            let remainder = remainders[heap];
            // Exclusive or undoes itself, so this takes the heap out of the sum.
            let sum_of_others = sum ^ remainder;
            let others_are_singles = large_heaps == usize::from(remainder > 1);
            // The nim-sum to leave is 0, or 1 where the verdict is reversed.
            let wanted_sum = u8::from(self.last_loses && others_are_singles);
            self.removal_leaving(heap, remainder, sum_of_others ^ wanted_sum)
        };
        (0..self.sizes().len()).filter_map(winning_move)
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

/// The heaps in binary, and what they mean for the player who receives them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Balance {
    /// The sizes less their bundles: these are what the binary table shows.
    pub remainders: Vec<u8>,
    /// The size of a bundle, if moves are limited: one more than a move may take.
    pub bundle: Option<u8>,
    /// One bit for each column whose count is odd.
    pub nim_sum: u8,
    pub pattern: Pattern,
}

/// Which rule decides the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The receiver loses if every column is even.
    Columns,
    /// The last one loses and a single heap exceeds 1: the receiver wins by leaving an odd
    /// number of singles.
    OneLargeHeap,
    /// The last one loses and there are only singles: the receiver loses if their number is odd.
    Singles,
}

impl Balance {
    pub(crate) fn of(heaps: &Heaps) -> Self {
        let remainders = heaps.remainders()[..heaps.sizes().len()].to_vec();
        let pattern = match count_large(&remainders) {
            0 if heaps.last_loses && heaps.total() > 0 => Pattern::Singles,
            1 if heaps.last_loses => Pattern::OneLargeHeap,
            _ => Pattern::Columns,
        };
        Self {
            nim_sum: nim_sum(&remainders),
            remainders,
            bundle: heaps.max_take().map(|most| most + 1),
            pattern,
        }
    }

    /// The weights of the columns that the table needs, greatest first: 4, 2, 1.
    pub(crate) fn columns(&self) -> Vec<u8> {
        let largest = self.remainders.iter().copied().max().unwrap_or(0);
        let highest_bit = largest.max(1).ilog2();
        (0..=highest_bit).rev().map(|bit| 1 << bit).collect()
    }
}

/// A move, and the positions on each side of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ProofMove {
    pub from: Heaps,
    pub removal: Removal,
    pub to: Heaps,
}

impl ProofMove {
    fn new(from: Heaps, removal: Removal) -> Option<Self> {
        let to = from.after(removal)?;
        Some(Self { from, removal, to })
    }

    /// The winning move that the proof builds: one that leaves the bundles whole, if any does.
    fn mending(from: Heaps) -> Option<Self> {
        let remainders = from.remainders();
        let opens_a_bundle = |removal: &Removal| removal.count > remainders[removal.heap].into();
        let winning = from.winning_moves().into_iter();
        Self::new(from, winning.min_by_key(opens_a_bundle)?)
    }
}

/// The two halves of the proof, on the positions that follow a given one.
#[derive(Debug, Clone)]
pub(crate) struct Proof {
    /// How a won start becomes `lost`.
    entry: Option<ProofMove>,
    pub lost: Heaps,
    /// Every move from `lost`.
    pub spoilings: Vec<ProofMove>,
}

impl Proof {
    /// `None` if the game is over.
    pub(crate) fn starting_at(start: Heaps) -> Option<Self> {
        start.moves().next()?;
        let entry = ProofMove::mending(start);
        let lost = entry.map_or(start, |entry| entry.to);
        let moves = lost.moves();
        Some(Self {
            entry,
            lost,
            spoilings: moves.filter_map(|m| ProofMove::new(lost, m)).collect(),
        })
    }

    pub(crate) fn starts_lost(&self) -> bool {
        self.entry.is_none()
    }

    /// Two moves in a row, of which one is the spoiling at `index`. The second is `None` if the
    /// first ends the game.
    pub(crate) fn chain(&self, index: usize) -> [Option<ProofMove>; 2] {
        let spoiling = self.spoilings.get(index).copied();
        match self.entry {
            Some(entry) => [Some(entry), spoiling],
            None => [
                spoiling,
                spoiling.and_then(|link| ProofMove::mending(link.to)),
            ],
        }
    }
}
