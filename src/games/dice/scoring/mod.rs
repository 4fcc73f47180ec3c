//! What a hand is worth, and which of two is better.
//!
//! A hand is read as a polynomial: each group of `n` dice alike, from two up, adds X^n. A full
//! house is X^3 + X^2, which is 1100 at X = 10.

mod groups;

use std::cmp::Ordering;

use self::groups::{LONE_TRIPLE, sizes_only, sorted_groups};
use super::{Hand, Tally};
use crate::games::keyword::keywords;

keywords! {
    /// How a hand's polynomial becomes its value.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Scoring {
        /// As `X10`, but five consecutive faces are worth at least 1050.
        #[default]
        Classic = "classic" | "classique",
        /// The polynomial at X = 2.
        X2 = "x2",
        /// The polynomial at X = 10.
        X10 = "x10",
    }
}

impl Scoring {
    /// The value of X.
    pub(crate) fn base(self) -> u8 {
        match self {
            Self::X2 => 2,
            Self::Classic | Self::X10 => 10,
        }
    }
}

keywords! {
    /// What decides between hands of equal value.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Ties {
        /// Nothing: they draw.
        None = "none" | "aucun",
        /// The groups, as (size, face), greatest first.
        #[default]
        Groups = "groups" | "groupes",
        /// The groups, then the lone dice.
        Kickers = "kickers",
    }
}

/// Orders hands as the rules do. It is not the value, which can reach 10^100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Strength {
    /// Grows with the value.
    worth: u128,
    /// Decides between equal worths.
    tiebreak: u64,
}

/// A scoring and a tie rule: all that is needed to compare hands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Ranking {
    /// How a hand is valued.
    pub scoring: Scoring,
    /// What decides between equal values.
    pub ties: Ties,
}

/// Between three of a kind, 1000, and a full house, 1100.
const STRAIGHT_VALUE: &str = "1050";
/// The same place among the [`Strength`]s: just above three of a kind.
const STRAIGHT_WORTH: u64 = LONE_TRIPLE + 1;

impl Ranking {
    /// How `mine` compares with `theirs`.
    #[inline(always)]
    pub fn compare(self, mine: &Hand, theirs: &Hand) -> Ordering {
        self.compare_if_small(mine, theirs).unwrap_or_else(|| {
            let [mine, theirs] = [mine, theirs].map(|hand| self.strength(hand.tally()));
            mine.cmp(&theirs)
        })
    }

    /// A hand's exact value, in decimal.
    pub fn value(self, hand: &Hand) -> String {
        let tally = hand.tally();
        if self.is_straight(tally) {
            return STRAIGHT_VALUE.to_owned();
        }
        match self.scoring {
            Scoring::X2 => value_at_two(tally).to_string(),
            Scoring::Classic | Scoring::X10 => value_at_ten(tally),
        }
    }

    /// Whether the hand counts as a straight: it has the run, and its groups are worth less.
    #[inline(always)]
    pub(crate) fn is_straight(self, tally: Tally) -> bool {
        self.scoring == Scoring::Classic && tally.run_top().is_some() && is_below_a_straight(tally)
    }

    pub(super) fn strength(self, tally: Tally) -> Strength {
        let groups = sorted_groups(tally.groups());
        let straight_top = tally.run_top().filter(|_| self.is_straight(tally));
        let worth = match self.scoring {
            Scoring::X2 => value_at_two(tally),
            // No coefficient reaches 10, so comparing the sorted sizes compares the values.
            Scoring::Classic | Scoring::X10 => straight_top
                .map_or(sizes_only(groups), |_| STRAIGHT_WORTH)
                .into(),
        };
        let tiebreak = match (self.ties, straight_top) {
            (Ties::None, _) => 0,
            (_, Some(top)) => top.into(),
            (Ties::Groups, None) => groups,
            (Ties::Kickers, None) => sorted_groups(tally),
        };
        Strength { worth, tiebreak }
    }
}

fn is_below_a_straight(tally: Tally) -> bool {
    sizes_only(sorted_groups(tally.groups())) <= LONE_TRIPLE
}

fn value_at_two(tally: Tally) -> u128 {
    // A face with no group has size 0, and clearing the lowest bit removes its 2^0.
    let term = |&size: &u8| (1u128 << size) & !1;
    tally.groups().counts().iter().map(term).sum()
}

/// In decimal, as it may fit no integer. No coefficient exceeds 6, so they are the digits.
fn value_at_ten(tally: Tally) -> String {
    let polynomial = tally.polynomial();
    let degree = polynomial.last().map_or(0, |&(size, _)| size);
    let digit = |power| {
        let term = polynomial.iter().find(|&&(size, _)| size == power);
        let coefficient = term.map_or(0, |&(_, groups)| groups);
        char::from(b'0' + coefficient)
    };
    (0..=degree).rev().map(digit).collect()
}

/// The classic names cover hands of this many dice only.
const CLASSIC_DICE: usize = 5;

keywords! {
    /// The eight hands of five dice under the classic scoring, from rank 0 up.
    pub(crate) enum Combination {
        Nothing = "nothing",
        Pair = "pair",
        TwoPairs = "two-pairs",
        ThreeOfAKind = "three",
        Straight = "straight",
        FullHouse = "full-house",
        FourOfAKind = "four",
        FiveOfAKind = "five",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum HandName {
    Classic(Combination),
    /// `(size, how many)`, smallest first.
    Groups(Vec<(u8, u8)>),
}

impl Ranking {
    pub(crate) fn name(self, hand: &Hand) -> HandName {
        if self.is_straight(hand.tally()) {
            return HandName::Classic(Combination::Straight);
        }
        let polynomial = hand.tally().polynomial();
        if polynomial.is_empty() || self.uses_classic_names(hand.faces().len()) {
            HandName::Classic(classic_combination(&polynomial))
        } else {
            HandName::Groups(polynomial)
        }
    }

    pub(crate) fn uses_classic_names(self, dice: usize) -> bool {
        dice == CLASSIC_DICE && self.scoring == Scoring::Classic
    }
}

/// For five dice that are not a straight, from their groups as `(size, how many)`.
fn classic_combination(polynomial: &[(u8, u8)]) -> Combination {
    match polynomial {
        [] => Combination::Nothing,
        [(2, 1)] => Combination::Pair,
        [(2, _)] => Combination::TwoPairs,
        [(3, _)] => Combination::ThreeOfAKind,
        [(4, _)] => Combination::FourOfAKind,
        [(5, _)] => Combination::FiveOfAKind,
        _ => Combination::FullHouse,
    }
}
