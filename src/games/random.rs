//! The seeded random source. A test pins its sequences, so a seed means the same in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Each use of chance has its own stream, so that a strategy can never disturb the rolls.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Stream {
    Start = 1,
    Rolls = 2,
    Strategy = 3,
    Bot = 4,
    Games = 5,
    Sampling = 6,
    Decoration = 7,
}

#[derive(Debug, Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The `index`th sequence of a stream.
    pub(crate) fn new(seed: u64, stream: Stream, index: u64) -> Self {
        let mixed = scramble(scramble(scramble(seed) ^ stream as u64) ^ index);
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed))
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Another sequence, which nothing that is drawn from this one disturbs.
    #[inline]
    pub(crate) fn split(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.next_seed()))
    }

    /// A seed that a person can copy, and that JSON readers keep whole.
    pub(crate) fn short_seed(&mut self) -> u64 {
        self.below(1_000_000_000).into()
    }

    /// Uniform in `0..bound`, by Lemire's multiply-and-reject, which has no bias.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let bound = u64::from(bound.max(1));
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let fraction = product as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 64) as u32;
            }
        }
    }

    /// Both ends are included.
    pub(crate) fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// True so many times in a hundred.
    pub(crate) fn percent(&mut self, chance: u8) -> bool {
        self.below(100) < u32::from(chance)
    }

    #[inline]
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }
}

/// SplitMix64's step: neighbouring inputs give unrelated outputs.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
