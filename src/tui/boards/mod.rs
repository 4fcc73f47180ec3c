//! One board for each game: a position drawn, and a cursor that only rests on legal moves.
//! Play, replay, challenges, the demo and the menu's previews all use these.
//!
//! In a board's folder, `mod.rs` holds its state and answers the keys, `view.rs` is its widget,
//! and `place.rs` paints what lies behind it.

mod board;
mod chocolate;
mod dice;
mod heaps;
mod list;
mod matches;
mod number;
mod page;
mod scene;

pub(crate) use self::board::{Board, BoardView, Preset, Reaction};
use self::list::BoardFunctions;
pub(crate) use self::page::{Exploration, Page, Steps, Subject};
pub(crate) use self::scene::{Lens, Scene};
use crate::games::{GameKind, Position};
use crate::session::MoveLog;

list::boards! {
    Number: number::NumberBoard,
    Chocolate: chocolate::ChocolateBoard,
    Matches: matches::MatchesBoard,
    Dice: dice::DiceBoard,
}

// The game that each screen puts forward.
pub(crate) const FIRST_IN_DEMO: GameKind = GameKind::Chocolate;
pub(crate) const FIRST_EXPLORED: GameKind = GameKind::Matches;
pub(crate) const FIRST_TOURNAMENT: GameKind = GameKind::Dice;
pub(crate) const THEME_SAMPLE: GameKind = GameKind::Chocolate;

/// The board of a game after so many moves.
pub(crate) fn at(log: &MoveLog, ply: usize) -> Box<dyn Board> {
    let position = log.position_at(ply);
    (of(position.game()).open)(position, &log.steps()[..ply])
}

pub(crate) fn latest(log: &MoveLog) -> Box<dyn Board> {
    at(log, log.steps().len())
}

/// Whether solving takes well under a frame.
pub(crate) fn is_quick_to_solve(position: &Position) -> bool {
    (of(position.game()).is_quick_to_solve)(position)
}
