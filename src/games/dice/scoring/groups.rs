//! A hand's groups packed into one integer, so that comparing two hands is comparing two numbers.
//!
//! A group is the dice that show one face. It takes ten bits: seven for its size, above three for
//! its face. The six groups are sorted with the greatest in the top bits, so the integers compare
//! as the sorted lists of (size, face) do.

use crate::games::dice::Tally;
use crate::games::dice::tally::FACES;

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
