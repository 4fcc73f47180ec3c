//! The options of a match.

use super::Ranking;
use crate::games::keyword::keywords;

pub(super) const MAX_ROUNDS: u8 = 99;

keywords! {
    pub(crate) enum OptionKey {
        Dice = "dice" | "des" | "nombre_de_des",
        Rounds = "rounds" | "manches" | "tours",
        Scoring = "scoring" | "bareme" | "score",
        Ties = "ties" | "egalites",
        Reroll = "reroll" | "relance" | "relancer",
    }
}

/// The options of a match. `Default` gives the classroom rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Dice in each hand, from 1 to 100.
    pub dice: u8,
    /// Rounds in the match, from 1 to 99.
    pub rounds: u8,
    /// How hands compare.
    pub ranking: Ranking,
    /// Whether each side may reroll.
    pub reroll: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dice: 5,
            rounds: 5,
            ranking: Ranking::default(),
            reroll: true,
        }
    }
}
