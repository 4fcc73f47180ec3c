//! What every game's board does for the screens.

use crate::games::Move;
use crate::text::Text;
use crate::tui::keys::{Action, Binding};
use crate::tui::paint::{Area, Painter};

/// The rows that the Why panel of most games needs.
pub(super) const USUAL_WHY_ROWS: i32 = 15;

/// What a board makes of a key or of the mouse.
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

    /// Whether the last move is still on its way.
    pub(super) fn is_moving(&self) -> bool {
        self.arrival < 1.0
    }
}

/// A position drawn, and a cursor that only rests on legal moves.
pub(crate) trait Board {
    fn bindings(&self, text: &Text) -> Vec<Binding>;

    fn act(&mut self, action: &Action, text: &Text) -> Reaction;

    /// Puts the cursor on a move, if it is legal.
    fn aim(&mut self, chosen: &Move);

    /// The move under the cursor.
    fn aimed(&self) -> Option<Move>;

    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene);

    /// The rows of the table that this game likes beside its board; 0 for none.
    fn legend_rows(&self) -> i32 {
        0
    }

    /// The rows that the Why panel needs before the legend may share its column.
    fn why_rows(&self) -> i32 {
        USUAL_WHY_ROWS
    }

    fn draw_legend(&self, _p: &mut Painter, _area: Area, _scene: &Scene) {}
}
