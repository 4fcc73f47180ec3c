//! What a written position leaves unsaid about a round: who plays last, and what is at stake.

use super::Invalid;
use super::keyword::{Keyword, find_among, keywords};

keywords! {
    /// What a drawn round is worth to a side. A won round is always worth 1, and a lost one -1.
    #[derive(Default)]
    pub(crate) enum Need {
        /// A draw is worth 0.
        #[default]
        Points = "points",
        /// It is behind by as many points as there are rounds left, so a draw loses the match.
        Win = "win" | "victoire" | "gagner",
        /// It is ahead by as many, so a draw wins the match.
        Draw = "draw" | "tie" | "nul" | "nulle" | "egalite",
    }
}

impl Need {
    /// Those that `--need` takes.
    pub(crate) const PRESSING: [Self; 2] = [Self::Win, Self::Draw];

    pub(crate) fn parse_pressing(text: &str) -> Result<Self, Invalid> {
        find_among(text, &Self::PRESSING, Self::spellings)
    }
}

/// That of the side to move. A game that is not played in rounds ignores it.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Situation {
    /// Whether the other side has yet to play its part.
    pub is_opening: bool,
    pub need: Need,
}

/// The chances of getting what the match needs from a round in which a draw would settle it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stake {
    pub need: Need,
    pub with_chosen_move: f64,
    pub with_best_move: f64,
}
