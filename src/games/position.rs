//! Any game's position and move, for the layers that treat all games alike.

use std::fmt;

use super::chocolate::{Break, Chocolate};
use super::dice::{self, Dice};
use super::matches::{Matches, Take};
use super::number::{self, Keeper, Number};
use super::{Game, GameKind, IllegalMove, Mind, Playable, Random, Turn};

/// Declares the two enums and forwards `Game` and `Playable` to the game inside.
macro_rules! games {
    ($($game:ident($state:ty, $move:ty),)+) => {
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(clippy::large_enum_variant, reason = "a position is copied at each move, and must not allocate")]
        pub(crate) enum Position {
            $($game($state),)+
        }

        #[derive(Debug, Clone, PartialEq, Eq)]
        pub(crate) enum Move {
            $($game($move),)+
        }

        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                match self { $(Self::$game(inner) => inner.fmt(f),)+ }
            }
        }

        impl Game for Position {
            type Move = Move;

            fn turn(&self) -> Turn {
                match self { $(Self::$game(game) => game.turn(),)+ }
            }

            fn moves(&self) -> impl Iterator<Item = Move> {
                let moves: Box<dyn Iterator<Item = Move>> = match self {
                    $(Self::$game(game) => Box::new(game.moves().map(Move::$game)),)+
                };
                moves
            }

            fn play(&mut self, chosen: &Move) -> Result<(), IllegalMove> {
                match (self, chosen) {
                    $((Self::$game(game), Move::$game(chosen)) => game.play(chosen),)+
                    _ => Err(IllegalMove::OutOfTurn),
                }
            }
        }

        impl Playable for Position {
            fn roll(&self, random: &mut Random) -> Option<Move> {
                match self { $(Self::$game(game) => game.roll(random).map(Move::$game),)+ }
            }

            fn choose(&self, mind: &Mind, random: &mut Random) -> Option<Move> {
                match self { $(Self::$game(game) => game.choose(mind, random).map(Move::$game),)+ }
            }

            fn question(&self) -> String {
                match self { $(Self::$game(game) => game.question(),)+ }
            }

            fn read_move(&self, notation: &str) -> Option<Move> {
                match self { $(Self::$game(game) => game.read_move(notation).map(Move::$game),)+ }
            }

            fn check_progress(&self, chosen: &Move) -> Result<(), IllegalMove> {
                match (self, chosen) {
                    $((Self::$game(game), Move::$game(chosen)) => game.check_progress(chosen),)+
                    _ => Err(IllegalMove::OutOfTurn),
                }
            }
        }
    };
}

games! {
    Number(Number, number::Move),
    Chocolate(Chocolate, Break),
    Matches(Matches, Take),
    Dice(Dice, dice::Move),
}

impl Position {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Number(game) if game.keeper() == Keeper::Player => GameKind::Guess,
            Self::Number(_) => GameKind::Number,
            Self::Chocolate(_) => GameKind::Chocolate,
            Self::Matches(_) => GameKind::Matches,
            Self::Dice(_) => GameKind::Dice,
        }
    }

    /// Whether solving it takes well under a frame.
    pub(crate) fn is_quick_to_solve(&self) -> bool {
        !matches!(self, Self::Dice(game) if game.rules().dice > 9)
    }

    /// Whether a round of dice has just ended and another is to come.
    pub(crate) fn is_between_rounds(&self) -> bool {
        matches!(self, Self::Dice(game) if game.round_result().is_some() && game.turn() == Turn::Chance)
    }
}
