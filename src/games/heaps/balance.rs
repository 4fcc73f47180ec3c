//! Why a position of heaps is won or lost.

use super::Heaps;
use super::theory::{count_large, nim_sum};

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
        let sum = nim_sum(&remainders);
        let large_heaps = count_large(&remainders);
        let pattern = if heaps.total() == 0 {
            Pattern::Empty
        } else if heaps.last_loses && large_heaps == 0 {
            Pattern::Singles(remainders.iter().filter(|&&size| size == 1).count())
        } else if heaps.last_loses && large_heaps == 1 {
            Pattern::OneLargeHeap
        } else if sum == 0 {
            Pattern::Even
        } else {
            Pattern::Odd
        };
        Self {
            remainders,
            bundle: heaps.max_take().map(|most| most + 1),
            nim_sum: sum,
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
