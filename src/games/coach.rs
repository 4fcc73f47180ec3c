//! The best move in a position of any game, a grade for each of the others, and what is at stake.

use std::any::Any;

use super::keyword::{Keyword, find_among, keywords};
use super::{Coach, Game, Invalid, Move, Playable, Position, Stop, with_coached};

/// A game that can be solved, and so has hints, the lens, reviews, `solve` and the Explorer.
pub(crate) trait Coachable: Playable {
    /// What solving a position finds, beyond the best move.
    type Advice;

    /// Reads a written position, with the first seat to move.
    fn read_position(
        written: &str,
        options: &Self::Options,
        situation: Situation,
    ) -> Result<Self, Invalid>;

    /// `None` when there is no choice to advise on, or when told to stop.
    fn solve(&self, stop: &Stop) -> Option<Solution<Self>>;

    /// Judges a legal move of the solved position.
    fn grade(solution: &Solution<Self>, chosen: &Self::Move) -> Grade;

    /// `None` unless a draw in this round would settle the match.
    fn stake(_solution: &Solution<Self>, _chosen: &Self::Move) -> Option<Stake> {
        None
    }

    /// In a game of chance, how many of the equally likely rolls that follow a move win, and how
    /// many there are. `None` if they are too many to count, or do not decide.
    fn winning_rolls(_solution: &Solution<Self>, _chosen: &Self::Move) -> Option<(usize, usize)> {
        None
    }
}

/// A position with a choice to make, solved.
pub(crate) struct Solution<G: Coachable> {
    pub position: G,
    pub best: G::Move,
    /// From -1 (lost) to 1 (won), for the player to move.
    pub advantage: f64,
    /// Whether the figures are exact rather than estimated.
    pub is_exact: bool,
    pub advice: G::Advice,
}

impl Coach {
    /// `None` when there is no choice to advise on, or when told to stop.
    pub(crate) fn new(position: &Position, stop: &Stop) -> Option<Self> {
        with_coached!(position as Position, |G, game| game.solve(stop).map(Self::from), else None)
    }

    /// `None` if it is another game's.
    pub(crate) fn of<G: Coachable>(&self) -> Option<&Solution<G>> {
        with_coached!(self as Coach, |Owner, solution| (solution as &dyn Any)
            .downcast_ref())
    }

    pub(crate) fn best_move(&self) -> Move {
        with_coached!(self as Coach, |G, solution, any_move: Move| {
            any_move(Clone::clone(&solution.best))
        })
    }

    /// From -1 (lost) to 1 (won), for the player to move.
    pub(crate) fn advantage(&self) -> f64 {
        with_coached!(self as Coach, |G, solution| solution.advantage)
    }

    pub(crate) fn is_exact(&self) -> bool {
        with_coached!(self as Coach, |G, solution| solution.is_exact)
    }

    /// As [`Coachable::winning_rolls`].
    pub(crate) fn winning_rolls(&self, chosen: &Move) -> Option<(usize, usize)> {
        with_coached!(self as Coach, |G, solution| G::winning_rolls(
            solution,
            chosen.of::<G>()?
        ))
    }

    /// As [`Coachable::stake`].
    pub(crate) fn stake(&self, chosen: &Move) -> Option<Stake> {
        with_coached!(self as Coach, |G, solution| G::stake(
            solution,
            chosen.of::<G>()?
        ))
    }

    /// `None` for a move that is not legal here.
    pub(crate) fn grade(&self, chosen: &Move) -> Option<Grade> {
        with_coached!(self as Coach, |G, solution| {
            let chosen = chosen.of::<G>()?;
            solution.position.after(chosen).ok()?;
            Some(G::grade(solution, chosen))
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Grade {
    Best,
    /// Not the best, but the win is still certain.
    Safe,
    /// Gives a certain win away.
    Blunder,
    /// No move kept a certain win, so none is blamed.
    AlreadyLost,
    /// In a game of chance, gives up so many expected points.
    Costly(f64),
}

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
