//! What a hand is called.

use super::{Ranking, Scoring};
use crate::games::dice::Hand;
use crate::games::keyword::keywords;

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
