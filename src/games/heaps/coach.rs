//! The judgement of a move, in any game made of heaps.

use super::{Heaps, Removal};
use crate::games::{Grade, Rules, Solution};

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
}
