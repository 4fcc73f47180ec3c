//! The judgement of a move, in any game made of heaps.

use super::{Balance, Heaps, Removal};
use crate::games::{Grade, Rules, Solution};

/// What a move leads to.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reason {
    pub before: Balance,
    pub after: Balance,
    /// The heap that the move takes from.
    pub heap: usize,
}

impl Heaps {
    /// Solves `position`, whose heaps these are. `as_move` turns a removal into its kind of move.
    pub(crate) fn solve_as<G: Rules<Advice = ()>>(
        &self,
        position: G,
        as_move: fn(Removal) -> G::Move,
    ) -> Option<Solution<G>> {
        Some(Solution {
            position,
            best: as_move(*self.best_moves().first()?),
            advantage: if self.mover_wins() { 1.0 } else { -1.0 },
            is_exact: true,
            advice: (),
        })
    }

    pub(crate) fn grade(&self, removal: Removal) -> Grade {
        if !self.mover_wins() {
            Grade::AlreadyLost
        } else if self.winning_moves().contains(&removal) {
            Grade::Best
        } else {
            Grade::Blunder
        }
    }

    /// `None` for a move that is not legal.
    pub(crate) fn reason(&self, removal: Removal) -> Option<Reason> {
        Some(Reason {
            before: Balance::of(self),
            after: Balance::of(&self.after(removal)?),
            heap: removal.heap,
        })
    }
}
