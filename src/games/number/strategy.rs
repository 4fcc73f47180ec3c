//! The five ways of guessing.

use super::Interval;
use crate::games::{Random, Strategy};

#[inline]
pub(super) fn guess(strategy: Strategy, possible: Interval, max: u32, random: &mut Random) -> u32 {
    let (low, high) = (possible.low(), possible.high());
    match strategy {
        Strategy::Easy | Strategy::Exhaustive => low,
        Strategy::Medium | Strategy::Random => random.between(low, high),
        Strategy::Thirds => low + (high - low) / 3,
        // 0, 1, 3, 7... for as long as no guess has been too large.
        Strategy::Doubling if high == max => (2 * low).saturating_sub(1).min(high),
        // An even count has two middles, which are equally good.
        _ => possible.middle() + random.below(2 - possible.count() % 2),
    }
}
