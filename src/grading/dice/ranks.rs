//! What `identifie` gets wrong, as question 3 or question 7 wants it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use super::{HANDS, hand_at};
use crate::games::dice::{Combination, Hand, HandName, Ranking};
use crate::games::keyword::Keyword;
use crate::grading::best::{Earned, Unsure};
use crate::grading::score::FULL_MARKS;

/// A function that tells so many more kinds of hand apart than it numbers as the sheet does has
/// numbers of its own. Two that are swapped are a plain mistake.
const TELLING_GAP: usize = 3;
/// The place of `1 2 3 4 5` among the hands.
const A_STRAIGHT: usize = 310;

static KINDS: LazyLock<Vec<Combination>> = LazyLock::new(|| {
    let name = |index| Hand::new(&hand_at(index)).map(|hand| Ranking::default().name(&hand));
    let kind = |index| match name(index) {
        Ok(HandName::Classic(kind)) => kind,
        _ => Combination::Nothing,
    };
    (0..HANDS).map(kind).collect()
});

/// What each kind of hand is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbering {
    /// Question 3.
    Ranks,
    /// Question 7. A straight is worth 0, or a value between three of a kind and a full house.
    Polynomial { x: i32, straight: i32 },
}

impl Numbering {
    pub(crate) fn value(self, kind: Combination) -> i32 {
        let Self::Polynomial { x, straight } = self else {
            return kind as i32;
        };
        match kind {
            Combination::Nothing => 0,
            Combination::Pair => x.pow(2),
            Combination::TwoPairs => 2 * x.pow(2),
            Combination::ThreeOfAKind => x.pow(3),
            Combination::Straight => straight,
            Combination::FullHouse => x.pow(3) + x.pow(2),
            Combination::FourOfAKind => x.pow(4),
            Combination::FiveOfAKind => x.pow(5),
        }
    }

    pub(crate) fn kind_of(self, value: i32) -> Option<Combination> {
        (Combination::ALL.iter().copied()).find(|&kind| self.value(kind) == value)
    }

    /// Those that these answers may follow.
    fn polynomials_for(returned: &[i32]) -> Vec<Self> {
        let polynomials = [10, 2].map(|x: i32| {
            let straight = returned[A_STRAIGHT];
            let is_a_straight = (x.pow(3) + 1..x.pow(3) + x.pow(2)).contains(&straight);
            let straight = if is_a_straight { straight } else { 0 };
            Self::Polynomial { x, straight }
        });
        // Or a function that always returns 0 would be right about straights too.
        let is_no_rank = |value: &&i32| Self::Ranks.kind_of(**value).is_none();
        let is_seen = |polynomial: &Self| {
            (returned.iter().filter(is_no_rank)).any(|&value| polynomial.kind_of(value).is_some())
        };
        polynomials.into_iter().filter(is_seen).collect()
    }
}

/// One kind of hand taken for another, or for nothing that has a number.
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
    pub numbering: Numbering,
    /// The commonest first.
    pub errors: Vec<Confusion>,
    /// For each kind of hand.
    values: HashMap<Combination, HashSet<i32>>,
}

impl Earned for Ranks {
    const NOTHING: f64 = Self::MARKS_EACH;

    fn mark(&self) -> f64 {
        Self::MARKS_EACH * self.right_and_wrong().0.len() as f64
    }
}

impl Ranks {
    /// For a kind of hand that it always gets right.
    pub(crate) const MARKS_EACH: f64 = FULL_MARKS / Combination::ALL.len() as f64;

    /// From what it returns on each hand, in order, by the numbering that suits it best.
    pub(in crate::grading) fn of(returned: &[i32]) -> Self {
        let mut best = Self::numbered(returned, Numbering::Ranks);
        for numbering in Numbering::polynomials_for(returned) {
            let other = Self::numbered(returned, numbering);
            if other.beats(&best) {
                best = other;
            }
        }
        best
    }

    fn numbered(returned: &[i32], numbering: Numbering) -> Self {
        let mut confusions = BTreeMap::new();
        let mut values: HashMap<_, HashSet<i32>> = HashMap::new();
        for (index, (&got, &expected)) in returned.iter().zip(&*KINDS).enumerate() {
            values.entry(expected).or_default().insert(got);
            if got != numbering.value(expected) {
                let first = Confusion {
                    hand: hand_at(index),
                    got,
                    expected,
                    hands: 0,
                };
                let confusion = confusions.entry((expected, numbering.kind_of(got)));
                confusion.or_insert(first).hands += 1;
            }
        }
        let mut errors: Vec<Confusion> = confusions.into_values().collect();
        errors.sort_by_key(|error| std::cmp::Reverse(error.hands));
        Self {
            numbering,
            errors,
            values,
        }
    }

    /// A mark would be unfair to a function that is right in a way of its own.
    pub(super) fn doubt(&self) -> Option<Unsure> {
        let is_apart = |(kind, values): &(&Combination, &HashSet<i32>)| {
            (self.values.iter()).all(|(other, others)| other == *kind || others.is_disjoint(values))
        };
        let apart = self.values.iter().filter(is_apart).count();
        let mut shifts = (self.values.iter())
            .flat_map(|(&kind, values)| values.iter().map(move |got| got.checked_sub(kind as i32)));
        let first = shifts.next().flatten();
        let shift = first.filter(|_| shifts.all(|shift| shift == first));
        (apart >= self.right_and_wrong().0.len() + TELLING_GAP).then_some(Unsure::OwnNumbers(shift))
    }

    /// How many hands.
    pub(crate) fn wrong(&self) -> usize {
        self.errors.iter().map(|error| error.hands).sum()
    }

    /// The kinds of hand that it always gets right, and the others.
    pub(crate) fn right_and_wrong(&self) -> (Vec<Combination>, Vec<Combination>) {
        (Combination::ALL.iter())
            .partition(|&&kind| self.errors.iter().all(|error| error.expected != kind))
    }
}
