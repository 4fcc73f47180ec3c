//! The best move in a position of any game, and a grade for each of the others.

use std::any::Any;

use super::{Coach, Game, Grade, Move, Position, Rules, Solution, Stake, Stop, with_game};

impl Coach {
    /// `None` when there is no choice to advise on, or when told to stop.
    pub(crate) fn new(position: &Position, stop: &Stop) -> Option<Self> {
        with_game!(position as Position, |G, game| {
            game.solve(stop).map(Self::from)
        })
    }

    /// `None` if it is another game's.
    pub(crate) fn of<G: Rules>(&self) -> Option<&Solution<G>> {
        with_game!(self as Coach, |Owner, solution| (solution as &dyn Any)
            .downcast_ref())
    }

    pub(crate) fn best_move(&self) -> Move {
        with_game!(self as Coach, |G, solution, any_move: Move| {
            any_move(Clone::clone(&solution.best))
        })
    }

    /// From -1 (lost) to 1 (won), for the player to move.
    pub(crate) fn advantage(&self) -> f64 {
        with_game!(self as Coach, |G, solution| solution.advantage)
    }

    pub(crate) fn is_exact(&self) -> bool {
        with_game!(self as Coach, |G, solution| solution.is_exact)
    }

    /// As [`Rules::winning_rolls`].
    pub(crate) fn winning_rolls(&self, chosen: &Move) -> Option<(usize, usize)> {
        with_game!(self as Coach, |G, solution| G::winning_rolls(
            solution,
            chosen.of::<G>()?
        ))
    }

    /// As [`Rules::stake`].
    pub(crate) fn stake(&self, chosen: &Move) -> Option<Stake> {
        with_game!(self as Coach, |G, solution| G::stake(
            solution,
            chosen.of::<G>()?
        ))
    }

    /// `None` for a move that is not legal here.
    pub(crate) fn grade(&self, chosen: &Move) -> Option<Grade> {
        with_game!(self as Coach, |G, solution| {
            let chosen = chosen.of::<G>()?;
            solution.position.after(chosen).ok()?;
            Some(G::grade(solution, chosen))
        })
    }
}
