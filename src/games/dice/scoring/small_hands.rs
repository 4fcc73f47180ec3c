//! A quicker way to compare hands of few dice, which the arena does in every round. Each group adds
//! its share to one integer, so nothing has to be sorted.
//!
//! The value is in the high bits. Below it each possible group has a bit of its own, in the order of
//! (size, face), so those bits compare as the sorted lists of groups do.

use std::cmp::Ordering;

use super::{Ranking, Scoring, Ties};
use crate::games::dice::tally::FACES;
use crate::games::dice::{Hand, Tally};

/// The bits of larger groups, and their value, would not fit.
const MOST_DICE: usize = 7;

const VALUE_SHIFT: usize = MOST_DICE * FACES;
const GROUP_BITS: u64 = (1 << VALUE_SHIFT) - 1;
const LONE_DICE_BITS: u64 = (1 << FACES) - 1;

/// No coefficient exceeds 3, so X = 4 orders these hands as X = 10 does.
const LARGE_X: u64 = 4;
/// Just above three of a kind.
const STRAIGHT: u64 = (LARGE_X.pow(3) + 1) << VALUE_SHIFT;

/// By face, from 0, then by the number of dice that show it.
type Shares = [[u64; MOST_DICE + 1]; FACES];
/// At a large X, then at X = 2.
static SHARES: [Shares; 2] = [shares(LARGE_X), shares(2)];

const fn shares(x: u64) -> Shares {
    let mut shares = [[0; MOST_DICE + 1]; FACES];
    let mut bit = 0;
    while bit < VALUE_SHIFT {
        let (size, face) = (bit / FACES + 1, bit % FACES);
        let value = if size == 1 { 0 } else { x.pow(size as u32) };
        shares[face][size] = value << VALUE_SHIFT | 1 << bit;
        bit += 1;
    }
    shares
}

impl Ranking {
    #[inline(always)]
    pub(super) fn compare_if_small(self, mine: &Hand, theirs: &Hand) -> Option<Ordering> {
        if mine.faces().len().max(theirs.faces().len()) > MOST_DICE {
            return None;
        }
        let mine = self.small_strength(mine.tally());
        Some(mine.cmp(&self.small_strength(theirs.tally())))
    }

    /// Orders hands of up to [`MOST_DICE`] as their `Strength` does.
    #[inline(always)]
    fn small_strength(self, tally: Tally) -> u64 {
        let shares = &SHARES[usize::from(self.scoring == Scoring::X2)];
        // The remainder changes nothing, but spares a check of the bounds.
        let share = |(by_size, size): (&[u64; _], u8)| by_size[usize::from(size) % (MOST_DICE + 1)];
        let sum: u64 = shares.iter().zip(tally.counts()).map(share).sum();
        let (strength, lone_dice) = match tally.run_top() {
            Some(top) if self.scoring == Scoring::Classic && sum < STRAIGHT => {
                (STRAIGHT | u64::from(top), 0)
            }
            _ => (sum, LONE_DICE_BITS),
        };
        let ignored = match self.ties {
            Ties::None => GROUP_BITS,
            Ties::Groups => lone_dice,
            Ties::Kickers => 0,
        };
        strength & !ignored
    }
}
