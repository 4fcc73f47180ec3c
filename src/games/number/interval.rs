//! The numbers that are still possible, and the guesses that halve them. Strategies and the coach
//! see this, and never the secret.

use super::Sign;

/// A range of numbers that is never empty, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    /// `low` must not exceed `high`.
    pub(crate) fn new(low: u32, high: u32) -> Self {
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

/// The places on a level of the tree, whose root is level 1.
pub(crate) fn places_on(level: u32) -> u32 {
    1 << (level - 1)
}

/// How many numbers so many guesses can tell apart. There are never more than 31.
pub(crate) fn reach_of(guesses: u32) -> u32 {
    (1 << guesses) - 1
}

impl Interval {
    /// The guess at a place on a level, counted from the left; `None` if no number is left for it.
    pub(crate) fn guess_at(self, level: u32, place: u32) -> Option<u32> {
        // The binary digits of the place are the answers that lead to it.
        let follow = |possible: Self, digit: u32| {
            let is_larger = (place >> digit) & 1 == 1;
            let answer = if is_larger { Sign::Less } else { Sign::Greater };
            possible.narrowed(possible.middle(), answer)
        };
        let reached = (0..level - 1).rev().try_fold(self, follow)?;
        Some(reached.middle())
    }

    /// How many numbers are found by the guess of this level.
    pub(crate) fn found_on(self, level: u32) -> u32 {
        let unplaced = self.count().saturating_sub(reach_of(level - 1));
        unplaced.min(places_on(level))
    }
}

pub(crate) struct Staircase {
    /// One for each guess, from the first to the one that has a single number left to name.
    pub steps: Vec<Split>,
    /// The answer that is given at every step but the last.
    pub answer: Sign,
}

impl Staircase {
    pub(crate) fn after(first: Split) -> Self {
        Self::towards(first, first.worst_answer())
    }

    /// The staircase of the middle, on the same side as this one, so that the two compare.
    pub(crate) fn of_the_middle(&self) -> Self {
        Self::towards(halved(self.steps[0].possible, self.answer), self.answer)
    }

    fn towards(first: Split, answer: Sign) -> Self {
        let next = |step: &Split| {
            let is_found = step.smaller == 0 && step.larger == 0;
            let kept = step.possible.narrowed(step.guess, answer);
            kept.filter(|_| !is_found).map(|kept| halved(kept, answer))
        };
        Self {
            steps: std::iter::successors(Some(first), next).collect(),
            answer,
        }
    }
}

/// Of two middles, takes the one for which `answer` keeps the larger part.
fn halved(possible: Interval, answer: Sign) -> Split {
    let has_two_middles = possible.count().is_multiple_of(2);
    let takes_upper = has_two_middles && answer == Sign::Greater;
    possible.split(possible.middle() + u32::from(takes_upper))
}
