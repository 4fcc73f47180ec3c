//! One board for each game: a position drawn, and a cursor that only rests on legal moves.
//! Play, replay, challenges, the demo and the menu's previews all use these.

mod chocolate;
mod dice;
mod matches;
mod number;

use super::keys::{Action, Binding};
use super::paint::{Area, Painter};
use crate::games::{Move, Position};
use crate::session::Session;
use crate::text::Text;

pub(crate) enum Reaction {
    /// At most the cursor has moved.
    Stay,
    Play(Move),
    /// A move made by one typed character, which an Enter may follow out of habit.
    PlayTyped(Move),
    Refuse(String),
}

/// How a board is to be drawn.
pub(crate) struct Scene {
    pub names: [String; 2],
    /// Whether the move under the cursor is shown.
    pub has_preview: bool,
    /// Whether the mouse may choose a move.
    pub is_interactive: bool,
    /// How far the last move has arrived, from 0 to 1.
    pub arrival: f32,
    /// Whether to leave out the labels, for a picture.
    pub is_bare: bool,
}

impl Scene {
    pub(crate) fn still(names: [String; 2]) -> Self {
        Self {
            names,
            has_preview: true,
            is_interactive: false,
            arrival: 1.0,
            is_bare: false,
        }
    }
}

pub(crate) trait Board {
    fn bindings(&self, text: &Text) -> Vec<Binding>;

    fn act(&mut self, action: &Action, text: &Text) -> Reaction;

    /// Puts the cursor on a move, if it is legal.
    fn aim(&mut self, chosen: &Move);

    fn aimed(&self) -> Option<Move>;

    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene);

    /// The rows of the table that this game likes beside its board; 0 for none.
    fn legend_rows(&self) -> i32 {
        0
    }

    /// The rows that the Why panel needs before the legend may share its column.
    fn why_rows(&self) -> i32 {
        15
    }

    fn draw_legend(&self, _p: &mut Painter, _area: Area, _scene: &Scene) {}
}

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
