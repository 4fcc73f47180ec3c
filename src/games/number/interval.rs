//! The numbers that are still possible. Strategies and the coach see this, and never the secret.

use super::Sign;

/// A range of numbers that is never empty, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    /// `low` must not exceed `high`.
    pub(super) fn new(low: u32, high: u32) -> Self {
        Self { low, high }
    }

    pub(crate) fn up_to(max: u32) -> Self {
        Self { low: 0, high: max }
    }

    /// The least number.
    pub fn low(self) -> u32 {
        self.low
    }

    /// The greatest number.
    pub fn high(self) -> u32 {
        self.high
    }

    /// How many numbers there are.
    pub fn count(self) -> u32 {
        self.high - self.low + 1
    }

    /// The guesses that best play needs at worst, the last one included.
    pub fn worst_case(self) -> u32 {
        guesses_needed(self.count())
    }

    /// A best guess.
    pub fn middle(self) -> u32 {
        self.low + (self.high - self.low) / 2
    }

    /// Every guess that is as good as the middle: it leaves no more on either side than the other
    /// guesses can tell apart.
    pub(crate) fn best_guesses(self) -> Self {
        let most_on_a_side = (1 << (self.worst_case() - 1)) - 1;
        Self::new(self.high - most_on_a_side, self.low + most_on_a_side)
    }

    pub(crate) fn contains(self, number: u32) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// What is left after an answer; `None` if nothing is.
    pub(super) fn narrowed(self, guess: u32, sign: Sign) -> Option<Self> {
        let (low, high) = match sign {
            Sign::Less => (guess + 1, self.high),
            Sign::Equal => (guess, guess),
            Sign::Greater => (self.low, guess.checked_sub(1)?),
        };
        let (low, high) = (low.max(self.low), high.min(self.high));
        (low <= high).then_some(Self { low, high })
    }

    pub(crate) fn split(self, guess: u32) -> Split {
        let count = |sign| self.narrowed(guess, sign).map_or(0, Self::count);
        Split {
            possible: self,
            guess,
            smaller: count(Sign::Greater),
            larger: count(Sign::Less),
        }
    }
}

fn guesses_needed(numbers: u32) -> u32 {
    numbers.checked_ilog2().map_or(0, |log| log + 1)
}

/// How a guess divides the possible numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Split {
    pub possible: Interval,
    pub guess: u32,
    pub smaller: u32,
    pub larger: u32,
}

impl Split {
    /// The guesses needed at worst, this one included.
    pub(crate) fn worst_case(self) -> u32 {
        1 + guesses_needed(self.most_left())
    }

    /// How many numbers the unlucky answer leaves.
    pub(crate) fn most_left(self) -> u32 {
        self.smaller.max(self.larger)
    }

    pub(crate) fn is_best(self) -> bool {
        self.worst_case() == self.possible.worst_case()
    }

    /// The answer that leaves the most numbers.
    pub(super) fn worst_answer(self) -> Sign {
        match (self.smaller, self.larger) {
            (0, 0) => Sign::Equal,
            (smaller, larger) if smaller > larger => Sign::Greater,
            _ => Sign::Less,
        }
    }
}
