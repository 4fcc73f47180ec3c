//! What a hand is worth, what it is called, and which of two is better.

use std::cmp::Ordering;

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

/// Orders hands as the rules do. It is not the value, which can reach 10^100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Strength {
    worth: u128,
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

/// Six groups of ten bits: seven for the size and three for the face, the greatest group on top.
const GROUP_BITS: u32 = 10;
const SIZES: u64 = 0x3f8 * 0x4_0100_4010_0401;
/// The sizes of a hand worth 1000 at X = 10. A straight ranks just above.
const LONE_TRIPLE: u64 = 3 << 3 << (5 * GROUP_BITS);

impl Ranking {
    /// How `mine` compares with `theirs`.
    #[inline]
    pub fn compare(self, mine: &Hand, theirs: &Hand) -> Ordering {
        let (mine, theirs) = (self.strength(mine.tally()), self.strength(theirs.tally()));
        // As `cmp`, with no branch for random dice to defeat.
        (2 * mine.worth.cmp(&theirs.worth) as i8 + mine.tiebreak.cmp(&theirs.tiebreak) as i8)
            .cmp(&0)
    }

    /// A hand's exact value, in decimal.
    pub fn value(self, hand: &Hand) -> String {
        let polynomial = hand.tally().polynomial();
        match self.scoring {
            Scoring::X2 => self.strength(hand.tally()).worth.to_string(),
            _ if self.is_straight(hand.tally()) => "1050".to_owned(),
            _ => {
                // No coefficient exceeds 6, so the coefficients are the digits.
                let degree = polynomial.last().map_or(0, |&(size, _)| size);
                let coefficient = |power| {
                    polynomial
                        .iter()
                        .find(|term| term.0 == power)
                        .map_or(0, |term| term.1)
                };
                (0..=degree)
                    .rev()
                    .map(|power| char::from(b'0' + coefficient(power)))
                    .collect()
            }
        }
    }

    pub(crate) fn name(self, hand: &Hand) -> HandName {
        let polynomial = hand.tally().polynomial();
        HandName::Classic(match polynomial[..] {
            _ if self.is_straight(hand.tally()) => Combination::Straight,
            [] => Combination::Nothing,
            _ if !self.uses_classic_names(hand.faces().len()) => {
                return HandName::Groups(polynomial);
            }
            [(2, 1)] => Combination::Pair,
            [(2, _)] => Combination::TwoPairs,
            [(3, _)] => Combination::ThreeOfAKind,
            [(4, _)] => Combination::FourOfAKind,
            [(5, _)] => Combination::FiveOfAKind,
            _ => Combination::FullHouse,
        })
    }

    pub(crate) fn uses_classic_names(self, dice: usize) -> bool {
        dice == 5 && self.scoring == Scoring::Classic
    }

    #[inline]
    pub(crate) fn is_straight(self, tally: Tally) -> bool {
        self.scoring == Scoring::Classic
            && tally.run_top().is_some()
            && sorted_groups(tally.groups()) & SIZES <= LONE_TRIPLE
    }

    #[inline(always)]
    pub(super) fn strength(self, tally: Tally) -> Strength {
        let groups = sorted_groups(tally.groups());
        let straight = tally.run_top().filter(|_| self.is_straight(tally));
        let worth = match self.scoring {
            Scoring::X2 => tally
                .groups()
                .counts()
                .iter()
                .map(|&size| (1u128 << size) & !1)
                .sum(),
            // No coefficient reaches 10, so comparing the sorted sizes compares the values.
            _ => straight.map_or(groups & SIZES, |_| LONE_TRIPLE + 1).into(),
        };
        let tiebreak = match (self.ties, straight) {
            (Ties::None, _) => 0,
            (_, Some(top)) => top.into(),
            (Ties::Groups, None) => groups,
            (Ties::Kickers, None) => sorted_groups(tally),
        };
        Strength { worth, tiebreak }
    }
}

/// The groups as (size, face), greatest first, packed so that integers compare as the lists do.
#[inline]
fn sorted_groups(tally: Tally) -> u64 {
    // A sorting network has no branch for random dice to defeat.
    const NETWORK: [(usize, usize); 12] = [
        (0, 5),
        (1, 3),
        (2, 4),
        (1, 2),
        (3, 4),
        (0, 3),
        (2, 5),
        (0, 1),
        (2, 3),
        (4, 5),
        (1, 2),
        (3, 4),
    ];
    let counts = tally.counts();
    let mut groups: [u64; 6] = std::array::from_fn(|face| {
        (u64::from(counts[face]) << 3 | face as u64) * u64::from(counts[face] > 0)
    });
    for (a, b) in NETWORK {
        (groups[a], groups[b]) = (groups[a].max(groups[b]), groups[a].min(groups[b]));
    }
    groups
        .iter()
        .fold(0, |packed, group| packed << GROUP_BITS | group)
}
