//! A move drawn uniformly among the legal ones.
//!
//! The moves are numbered from 0, heap after heap: with heaps of 2 and 3, moves 0 and 1 take from
//! the first, and moves 2 to 4 from the second. One number is drawn, and its move is looked up.
//! The arena does this at every turn, so the look-up has no branch that depends on the number: the
//! processor could not predict it.

use super::{HEAPS_IN_WORD, Heaps, Removal};
use crate::games::Random;

/// A 1 in each byte. Multiplying a word by it adds each byte to all those above.
const EACH_BYTE: u64 = u64::from_le_bytes([1; HEAPS_IN_WORD]);
/// The top bit of a byte.
const TOP_BIT: u8 = 0x80;

impl Heaps {
    /// `None` once the game is over.
    #[inline(always)]
    pub(super) fn random_move(&self, random: &mut Random) -> Option<Removal> {
        if self.move_count == 0 {
            return None;
        }
        let number = random.below(self.move_count.into());
        Some(match self.sizes.first_chunk() {
            Some(&sizes) if self.moves_fit_in_word() => find_in_word(sizes, number),
            _ => self.find_heap_by_heap(number),
        })
    }

    /// Whether [`find_in_word`] applies: one word holds every heap, a heap has as many moves as its
    /// size, and the number of a move leaves the top bit of a byte free.
    #[inline(always)]
    fn moves_fit_in_word(&self) -> bool {
        usize::from(self.len) <= HEAPS_IN_WORD
            && self.max_take().is_none()
            && self.move_count < TOP_BIT.into()
    }

    /// The move with this number, in any position.
    #[inline(always)]
    fn find_heap_by_heap(&self, number: u32) -> Removal {
        let mut heap = 0;
        let mut rest = number;
        let mut number_in_heap = number;
        for &size in self.sizes() {
            // From the wanted heap on, `rest` has wrapped round to a huge value. The two results
            // then stop changing, so the loop needs no early exit.
            rest = rest.wrapping_sub(size.min(self.limit).into());
            heap += one_unless_wrapped(rest);
            number_in_heap = number_in_heap.min(rest);
        }
        Removal {
            heap,
            count: number_in_heap + 1,
        }
    }
}

/// A small number that went below 0 has its highest bit set.
#[inline(always)]
fn one_unless_wrapped(value: u32) -> usize {
    (!value >> (u32::BITS - 1)) as usize
}

/// The move with this number, found by looking at all the heaps at once.
#[inline(always)]
fn find_in_word(sizes: [u8; HEAPS_IN_WORD], number: u32) -> Removal {
    // Each byte counts the moves of its heap and of those before it.
    let running_totals = u64::from_le_bytes(sizes).wrapping_mul(EACH_BYTE);
    let shift = shift_of_first_byte_above(number, running_totals);
    let totals_before = running_totals << u8::BITS;
    let first_number_of_heap = (totals_before >> shift) as u8;
    Removal {
        heap: (shift / u8::BITS) as usize,
        count: number - u32::from(first_number_of_heap) + 1,
    }
}

/// The bit at which the lowest byte that exceeds `number` begins. There must be one, and `number`
/// and all the bytes must be below [`TOP_BIT`].
#[inline(always)]
fn shift_of_first_byte_above(number: u32, bytes: u64) -> u32 {
    /// Rounds the position of a bit down to the start of its byte.
    const START_OF_BYTE: u32 = 0b11_1000;
    // Adding 127 - number to a byte sets its top bit exactly if it exceeds `number`.
    let raised = bytes + u64::from(u32::from(TOP_BIT - 1) - number) * EACH_BYTE;
    (raised & (u64::from(TOP_BIT) * EACH_BYTE)).trailing_zeros() & START_OF_BYTE
}
