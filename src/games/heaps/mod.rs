//! Nim, the game behind both chocolate and matches: a move takes from one heap.

mod balance;
mod strategy;

use arrayvec::ArrayVec;

pub(crate) use balance::{Balance, Pattern};

use super::{IllegalMove, Outcome, Seat, Turn};

/// Six bars have twelve sides.
const MAX_HEAPS: usize = 12;

/// Takes `count` from the heap at index `heap`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Removal {
    pub heap: usize,
    pub count: u32,
}

type Removals = ArrayVec<Removal, MAX_HEAPS>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Heaps {
    sizes: [u8; MAX_HEAPS],
    len: u8,
    /// The most that a move takes. With no limit it is larger than any heap.
    limit: u8,
    /// How many moves are legal, kept up to date because the arena asks at every turn.
    move_count: u16,
    pub last_loses: bool,
    pub mover: Seat,
}

impl Heaps {
    const UNLIMITED: u8 = 254;

    pub(crate) fn new(
        heaps: impl Iterator<Item = u8>,
        max_take: Option<u8>,
        last_loses: bool,
        mover: Seat,
    ) -> Self {
        let limit = max_take.unwrap_or(Self::UNLIMITED);
        let mut new = Self {
            sizes: [0; MAX_HEAPS],
            len: 0,
            limit,
            move_count: 0,
            last_loses,
            mover,
        };
        for (slot, size) in new.sizes.iter_mut().zip(heaps) {
            *slot = size;
            new.len += 1;
            new.move_count += u16::from(size.min(limit));
        }
        new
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
        if count.wrapping_sub(1) >= most {
            return Err(match (self.move_count, most) {
                (0, _) => IllegalMove::GameOver,
                (_, 0) => IllegalMove::NoSuchPlace,
                _ => IllegalMove::OutOfRange { min: 1, max: most },
            });
        }
        let left = self.sizes[heap] - count as u8;
        self.move_count -= (most - u32::from(left.min(self.limit))) as u16;
        // A whole word is stored, because the next move loads one, and would stall on a lone byte.
        match self.sizes.first_chunk_mut().filter(|_| heap < 8) {
            Some(word) => {
                *word = (u64::from_le_bytes(*word) - (u64::from(count) << (8 * heap))).to_le_bytes()
            }
            None => self.sizes[heap] = left,
        }
        self.mover = self.mover.other();
        Ok(())
    }

    pub(crate) fn after(mut self, removal: Removal) -> Option<Self> {
        self.play(removal).ok().map(|()| self)
    }

    /// What is left of each heap once its bundles of `limit + 1` are set aside.
    fn remainders(&self) -> [u8; MAX_HEAPS] {
        self.sizes.map(|size| {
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
        let only_singles = remainders.iter().all(|&size| size <= 1);
        (nim_sum(&remainders) != 0) != (self.last_loses && only_singles)
    }

    /// Every move that leaves the opponent lost. A heap has at most one.
    pub(crate) fn winning_moves(&self) -> Removals {
        let remainders = self.remainders();
        let sum = nim_sum(&remainders);
        let large_heaps = remainders.iter().filter(|&&size| size > 1).count();
        let bundle = u32::from(self.limit) + 1;
        let winning = |heap: usize| {
            let now = remainders[heap];
            let others_are_singles = large_heaps == usize::from(now > 1);
            let wanted = u32::from(sum ^ now ^ u8::from(self.last_loses && others_are_singles));
            let now = u32::from(now);
            let count = if wanted <= now {
                now - wanted
            } else {
                (now + bundle).saturating_sub(wanted)
            };
            (wanted < bundle && (1..=self.most(heap)).contains(&count))
                .then_some(Removal { heap, count })
        };
        (0..self.sizes().len()).filter_map(winning).collect()
    }
}

fn nim_sum(sizes: &[u8]) -> u8 {
    sizes.iter().fold(0, |sum, size| sum ^ size)
}
