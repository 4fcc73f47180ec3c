//! What every game has in common.

use std::ops::{Index, IndexMut};

/// One of the two sides of a game. Either may be the one that starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Player one. Where one side keeps a secret, the side that seeks it.
    First,
    /// Player two. Where one side keeps a secret, that side.
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent's seat.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// How a game, or one of its rounds, ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This seat won.
    Won(Seat),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// The outcome when the first seat's result compares so with the second's.
    pub(crate) fn of(first_against_second: std::cmp::Ordering) -> Self {
        const OUTCOMES: [Outcome; 3] = [
            Outcome::Won(Seat::Second),
            Outcome::Draw,
            Outcome::Won(Seat::First),
        ];
        // An ordering is -1, 0 or 1, and a table spares a branch that could not be predicted.
        OUTCOMES[(first_against_second as i8 + 1) as usize]
    }

    /// The seat that won, if one did.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Draw => None,
        }
    }
}

/// What a game is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This seat must choose a move.
    Player(Seat),
    /// Chance must decide. Its roll comes in as a move.
    Chance,
    /// Nothing: the game is over.
    Over(Outcome),
}

/// Why a move was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game is waiting for another kind of move.
    #[error("another kind of move is expected")]
    OutOfTurn,
    /// The place that the move names does not exist, or has nothing left to take.
    #[error("there is nothing to play there")]
    NoSuchPlace,
    /// A number in the move is not within these bounds.
    #[error("expected a number from {min} to {max}")]
    OutOfRange {
        /// The least that is allowed.
        min: u32,
        /// The most that is allowed.
        max: u32,
    },
}

/// A position together with its rules: a reducer from moves to positions.
pub trait Game: Clone {
    /// A player's choice, or the result of a roll.
    type Move: Clone + PartialEq;

    /// What the game is waiting for.
    fn turn(&self) -> Turn;

    /// Every move that the player to move may choose. Empty when no player is to move.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays a move in place.
    ///
    /// # Errors
    /// An illegal move is refused and changes nothing.
    fn play(&mut self, chosen: &Self::Move) -> Result<(), IllegalMove>;

    /// The position after a move.
    ///
    /// # Errors
    /// As [`Game::play`].
    fn after(&self, chosen: &Self::Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(chosen)?;
        Ok(next)
    }
}
