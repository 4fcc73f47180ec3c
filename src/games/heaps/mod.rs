//! Nim, which several games are in disguise: a move takes from one heap.

pub(crate) mod map;
mod packets;
mod random_move;
pub(crate) mod scheme;
mod strategy;
mod theory;

use arrayvec::ArrayVec;

pub(crate) use packets::{Column, Packet, PacketPlace, Packets, Telling};
pub(crate) use theory::{Balance, Pattern, Proof, ProofMove};

use super::{IllegalMove, Outcome, Seat, Turn};

/// Six bars have twelve sides.
const MAX_HEAPS: usize = 12;
/// So many sizes, of one byte each, can be handled at once as a `u64`.
const HEAPS_IN_WORD: usize = size_of::<u64>();

/// Takes `count` from the heap at index `heap`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Removal {
    pub heap: usize,
    pub count: u32,
}

type Removals = ArrayVec<Removal, MAX_HEAPS>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Heaps {
    /// Those past `len` are 0.
    sizes: [u8; MAX_HEAPS],
    len: u8,
    /// The most that a move takes. With no limit it is larger than any heap.
    limit: u8,
    /// How many moves are legal, kept up to date because the arena asks at every turn.
    move_count: u16,
    /// Whether taking the last one loses the game instead of winning it.
    pub last_loses: bool,
    pub mover: Seat,
}

impl Heaps {
    /// Larger than any heap, yet with room in a byte for `limit + 1`.
    const UNLIMITED: u8 = 254;

    pub(crate) fn new(
        heaps: impl Iterator<Item = u8>,
        max_take: Option<u8>,
        last_loses: bool,
        mover: Seat,
    ) -> Self {
        let limit = max_take.unwrap_or(Self::UNLIMITED);
        // Gathered in one integer: the processor stalls on copying bytes that it has just stored.
        let mut sizes = 0_u128;
        let (mut len, mut move_count) = (0, 0);
        for size in heaps.take(MAX_HEAPS) {
            sizes |= u128::from(size) << (u8::BITS * u32::from(len));
            len += 1;
            move_count += u16::from(size.min(limit));
        }
        let [sizes @ .., _, _, _, _] = sizes.to_le_bytes();
        Self {
            sizes,
            len,
            limit,
            move_count,
            last_loses,
            mover,
        }
    }

    pub(crate) fn sizes(&self) -> &[u8] {
        &self.sizes[..usize::from(self.len)]
    }

    pub(crate) fn total(&self) -> u32 {
        self.sizes.iter().map(|&size| u32::from(size)).sum()
    }

    pub(crate) fn max_take(&self) -> Option<u8> {
        (self.limit != Self::UNLIMITED).then_some(self.limit)
    }

    /// The most that can be taken from this heap; 0 if there is no such heap.
    #[inline(always)]
    pub(crate) fn most(&self, heap: usize) -> u32 {
        self.sizes
            .get(heap)
            .map_or(0, |&size| size.min(self.limit).into())
    }

    #[inline(always)]
    pub(crate) fn turn(&self) -> Turn {
        match (self.move_count, self.last_loses) {
            (0, true) => Turn::Over(Outcome::Won(self.mover)),
            (0, false) => Turn::Over(Outcome::Won(self.mover.other())),
            _ => Turn::Player(self.mover),
        }
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = Removal> {
        (0..MAX_HEAPS)
            .flat_map(move |heap| (1..=self.most(heap)).map(move |count| Removal { heap, count }))
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, Removal { heap, count }: Removal) -> Result<(), IllegalMove> {
        let most = self.most(heap);
        if !is_from_one_to(most, count) {
            return Err(match (self.move_count, most) {
                (0, _) => IllegalMove::GameOver,
                (_, 0) => IllegalMove::NoSuchPlace,
                _ => IllegalMove::OutOfRange { min: 1, max: most },
            });
        }
        let left = self.sizes[heap] - count as u8;
        self.move_count -= match self.max_take() {
            // The next random move need not wait for the size of the heap to be read.
            None => count as u16,
            Some(limit) => most as u16 - u16::from(left.min(limit)),
        };
        match self.sizes.first_chunk_mut() {
            Some(word) if heap < HEAPS_IN_WORD => subtract_in_word(word, heap, count),
            _ => self.sizes[heap] = left,
        }
        self.mover = self.mover.other();
        Ok(())
    }

    /// `None` if the move is illegal.
    pub(crate) fn after(mut self, removal: Removal) -> Option<Self> {
        self.play(removal).ok()?;
        Some(self)
    }
}

/// `(1..=most).contains(&count)` in one comparison: a count of 0 wraps round to the largest number.
#[inline(always)]
fn is_from_one_to(most: u32, count: u32) -> bool {
    count.wrapping_sub(1) < most
}

/// `sizes[heap] -= count`, but storing the whole word. The next random move loads that word, and
/// the processor stalls on a load that is wider than the store before it.
#[inline(always)]
fn subtract_in_word(sizes: &mut [u8; HEAPS_IN_WORD], heap: usize, count: u32) {
    let taken = u64::from(count) << (u8::BITS as usize * heap);
    *sizes = (u64::from_le_bytes(*sizes) - taken).to_le_bytes();
}
