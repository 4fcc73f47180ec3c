//! What `identifie` gets wrong.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::dice::{Combination, Hand, HandName, Ranking};
use crate::games::keyword::Keyword;
use crate::grading::dice_exercise::hand_at;
use crate::grading::graded::FULL_MARKS;

/// One rank taken for another, or for something that is no rank.
#[derive(Debug, Clone)]
pub(crate) struct Confusion {
    /// The first on which it happens.
    pub hand: [u8; 5],
    pub got: i32,
    pub expected: Combination,
    pub hands: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct Ranks {
    /// The commonest first.
    pub errors: Vec<Confusion>,
    /// What it adds to the rank of every hand, if that is all that is wrong.
    pub shift: Option<i32>,
}

impl Ranks {
    /// For a rank that it always gets right.
    pub(crate) const MARKS_EACH: f64 = FULL_MARKS / Combination::ALL.len() as f64;

    /// From what it returns on each hand, in order.
    pub(crate) fn of(returned: &[i32]) -> Self {
        let mut kinds = BTreeMap::new();
        let mut shifts = BTreeSet::new();
        for (index, &got) in returned.iter().enumerate() {
            let hand = hand_at(index);
            let name = Hand::new(&hand).map(|hand| Ranking::default().name(&hand));
            let Ok(HandName::Classic(expected)) = name else {
                continue;
            };
            shifts.insert(got.checked_sub(expected as i32));
            if got != expected as i32 {
                let first = Confusion {
                    hand,
                    got,
                    expected,
                    hands: 0,
                };
                let kind = kinds.entry((expected, first.taken_for()));
                kind.or_insert(first).hands += 1;
            }
        }
        let mut errors: Vec<Confusion> = kinds.into_values().collect();
        errors.sort_by_key(|error| std::cmp::Reverse(error.hands));
        let shift = shifts.first().copied().flatten();
        let shift = shift.filter(|&shift| shift != 0 && shifts.len() == 1);
        Self { errors, shift }
    }

    /// How many hands.
    pub(crate) fn wrong(&self) -> usize {
        self.errors.iter().map(|error| error.hands).sum()
    }

    /// The ranks that it always gets right, and the others.
    pub(crate) fn right_and_wrong(&self) -> (Vec<Combination>, Vec<Combination>) {
        (Combination::ALL.iter())
            .partition(|&&rank| self.errors.iter().all(|error| error.expected != rank))
    }

    pub(crate) fn mark(&self) -> f64 {
        Self::MARKS_EACH * self.right_and_wrong().0.len() as f64
    }
}

impl Confusion {
    pub(crate) fn taken_for(&self) -> Option<Combination> {
        Combination::ALL
            .get(usize::try_from(self.got).ok()?)
            .copied()
    }
}
