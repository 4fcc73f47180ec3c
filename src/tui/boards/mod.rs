//! One board for each game: a position drawn, and a cursor that only rests on legal moves.
//! Play, replay, challenges, the demo and the menu's previews all use these.
//!
//! In a board's folder, `mod.rs` holds its state and answers the keys, `layout.rs` works out where
//! everything lies, and `view.rs` draws it there.

mod board;
mod chocolate;
mod dice;
mod matches;
mod number;

pub(crate) use self::board::{Board, Reaction, Scene};
use crate::games::Position;
use crate::session::Session;

/// The board of a game after so many moves.
pub(crate) fn at(session: &Session, ply: usize) -> Box<dyn Board> {
    let steps = &session.steps()[..ply];
    match session.position_at(ply) {
        Position::Number(game) => Box::new(number::NumberBoard::new(*game, steps)),
        Position::Chocolate(game) => Box::new(chocolate::ChocolateBoard::new(*game, steps)),
        Position::Matches(game) => Box::new(matches::MatchesBoard::new(*game, steps)),
        Position::Dice(game) => Box::new(dice::DiceBoard::new(game.clone(), steps)),
    }
}

pub(crate) fn latest(session: &Session) -> Box<dyn Board> {
    at(session, session.steps().len())
}
