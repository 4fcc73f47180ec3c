//! A hand's groups packed into one integer, so that comparing two hands is comparing two numbers.
//!
//! A group is the dice that show one face. It takes ten bits: seven for its size, above three for
//! its face. The six groups are sorted with the greatest in the top bits, so the integers compare
//! as the sorted lists of (size, face) do.

use std::cmp::Ordering;

use super::{Ranking, Scoring, Ties};
use crate::games::dice::tally::FACES;
use crate::games::dice::{Hand, Tally};

const FACE_BITS: u32 = 3;
/// Enough for a group of 100 dice.
const SIZE_BITS: u32 = 7;
const GROUP_BITS: u32 = SIZE_BITS + FACE_BITS;
const GREATEST_GROUP_SHIFT: u32 = (FACES as u32 - 1) * GROUP_BITS;

/// The bits that hold the six sizes.
const SIZES_MASK: u64 = {
    let one_size = ((1 << SIZE_BITS) - 1) << FACE_BITS;
    let mut mask = 0;
    let mut group = 0;
    while group < FACES {
        mask = (mask << GROUP_BITS) | one_size;
        group += 1;
    }
    mask
};

/// The [`sizes_only`] of a hand with three dice alike and no other group.
pub(super) const LONE_TRIPLE: u64 = (3 << FACE_BITS) << GREATEST_GROUP_SHIFT;

/// The groups as (size, face), the greatest first. A face that no die shows counts as 0.
#[inline]
pub(super) fn sorted_groups(tally: Tally) -> u64 {
    let counts = tally.counts();
    let mut groups: [u64; FACES] = std::array::from_fn(|face| pack(counts[face], face));
    sort_descending(&mut groups);
    groups
        .iter()
        .fold(0, |packed, group| (packed << GROUP_BITS) | group)
}

/// The result of [`sorted_groups`] with its faces blanked out.
#[inline]
pub(super) fn sizes_only(groups: u64) -> u64 {
    groups & SIZES_MASK
}

#[inline]
fn pack(size: u8, face_index: usize) -> u64 {
    let group = (u64::from(size) << FACE_BITS) | face_index as u64;
    // Multiplying by 0 or 1 blanks an empty group without a branch.
    group * u64::from(size > 0)
}

/// A sorting network: putting these pairs in order, one after the other, sorts any six values.
/// Unlike an ordinary sort, it has no branch that random dice would make unpredictable.
#[inline]
fn sort_descending(groups: &mut [u64; FACES]) {
    const NETWORK: [(usize, usize); 12] = [
        (0, 5),
        (1, 3),
        (2, 4),
        (1, 2),
        (3, 4),
        (0, 3),
        (2, 5),
        (0, 1),
        (2, 3),
        (4, 5),
        (1, 2),
        (3, 4),
    ];
    for (left, right) in NETWORK {
        let greater = groups[left].max(groups[right]);
        let lesser = groups[left].min(groups[right]);
        groups[left] = greater;
        groups[right] = lesser;
    }
}

// A quicker way to compare hands of few dice, which the arena does in every round. Each group adds
// its share to one integer, so nothing has to be sorted.
//
// The value is in the high bits. Below it each possible group has a bit of its own, in the order of
// (size, face), so those bits compare as the sorted lists of groups do.

/// The bits of larger groups, and their value, would not fit.
const MOST_DICE: usize = 7;

const VALUE_SHIFT: usize = MOST_DICE * FACES;
const GROUPS_MASK: u64 = (1 << VALUE_SHIFT) - 1;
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
            Ties::None => GROUPS_MASK,
            Ties::Groups => lone_dice,
            Ties::Kickers => 0,
        };
        strength & !ignored
    }
}
