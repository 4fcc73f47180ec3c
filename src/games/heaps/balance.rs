//! Why a position of heaps is won or lost.

use super::Heaps;
use super::theory::{count_large, nim_sum};

/// The heaps in binary, and what they mean for the player who receives them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Balance {
    pub sizes: Vec<u8>,
    /// The sizes less their bundles: these are what the binary table shows.
    pub remainders: Vec<u8>,
    /// The size of a bundle, if moves are limited: one more than a move may take.
    pub bundle: Option<u8>,
    /// One bit for each column whose count is odd.
    pub odd_columns: u8,
    pub last_loses: bool,
    pub pattern: Pattern,
    pub receiver_wins: bool,
}

/// Which rule decides the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// Nothing is left.
    Empty,
    /// Every column is even: the receiver loses.
    Even,
    /// A column is odd: the receiver wins by making them all even.
    Odd,
    /// The last one loses and a single heap exceeds 1: the receiver wins by leaving an odd
    /// number of singles.
    OneLargeHeap,
    /// The last one loses and there are only so many singles: the receiver loses if their
    /// number is odd.
    Singles(usize),
}

impl Balance {
    pub(crate) fn of(heaps: &Heaps) -> Self {
        let remainders = heaps.remainders()[..heaps.sizes().len()].to_vec();
        let odd_columns = nim_sum(&remainders);
        let large_heaps = count_large(&remainders);
        let pattern = if heaps.total() == 0 {
            Pattern::Empty
        } else if heaps.last_loses && large_heaps == 0 {
            Pattern::Singles(remainders.iter().filter(|&&size| size == 1).count())
        } else if heaps.last_loses && large_heaps == 1 {
            Pattern::OneLargeHeap
        } else if odd_columns == 0 {
            Pattern::Even
        } else {
            Pattern::Odd
        };
        Self {
            sizes: heaps.sizes().to_vec(),
            remainders,
            bundle: heaps.max_take().map(|most| most + 1),
            odd_columns,
            last_loses: heaps.last_loses,
            pattern,
            receiver_wins: heaps.mover_wins(),
        }
    }

    /// The weights of the columns that the table needs, greatest first: 4, 2, 1.
    /// They depend on `largest` alone, so that the table holds still while the cursor moves.
    pub(crate) fn columns(&self, largest: u8) -> Vec<u8> {
        let largest_remainder = match self.bundle {
            Some(bundle) => largest.min(bundle - 1),
            None => largest,
        };
        let highest_bit = largest_remainder.max(1).ilog2();
        (0..=highest_bit).rev().map(|bit| 1 << bit).collect()
    }
}
