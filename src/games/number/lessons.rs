//! The challenges of the secret number: intervals in which few guesses are safe.

use super::{Interval, Keeper, Number};
use crate::games::Random;
use crate::games::keyword::keywords;

/// At most one guess in so many is safe, so that luck seldom finds one.
const GUESSES_PER_SAFE_ONE: u32 = 5;

keywords! {
    pub(crate) enum Lesson {
        FromZero = "from-zero",
        Narrowed = "narrowed",
        Large = "large",
    }
}

impl Lesson {
    /// A search with not one guess to spare; `None` if too many guesses are safe.
    pub(super) fn search(self, random: &mut Random) -> Option<Number> {
        let (max, count) = match self {
            Self::FromZero => {
                let max = random.between(6, 30);
                (max, max + 1)
            }
            Self::Narrowed => (100, random.between(7, 31)),
            Self::Large => (1000, random.between(50, 255)),
        };
        let low = random.between(0, max + 1 - count);
        let possible = Interval::new(low, low + count - 1);
        let start = Number::unchecked(max, Keeper::Devil);
        let search = Number {
            possible,
            guesses: start.bound() - possible.worst_case(),
            ..start
        };
        (possible.best_guesses().count() * GUESSES_PER_SAFE_ONE <= count).then_some(search)
    }
}
