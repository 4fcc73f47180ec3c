//! What a guess costs at worst: the halvings that follow it when every answer is the unlucky one.

use super::{Interval, Sign, Split};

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
