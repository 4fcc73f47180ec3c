//! What every game's board does for the screens.

use super::page::Exploration;
use super::scene::Scene;
use crate::games::{Move, Options, Position, Rules};
use crate::session::Step;
use crate::text::Text;
use crate::tui::art::sprite::Sprite;
use crate::tui::keys::{Action, Binding};
use crate::tui::paint::{Area, Painter};

/// What a board makes of a key or of the mouse.
pub(crate) enum Reaction {
    /// At most the cursor has moved.
    Stay,
    Play(Move),
    /// A move made by one typed character, which an Enter may follow out of habit.
    PlayTyped(Move),
    Refuse(String),
}

/// A typical moment of a game, for its picture in the menu. Moves are in notation.
pub(crate) struct Sample {
    pub start: Position,
    pub played: &'static [&'static str],
    pub aimed: &'static str,
}

/// A well-known set of options.
#[derive(Clone, PartialEq)]
pub(crate) struct Preset {
    pub name: String,
    pub options: Options,
}

/// The third of the three traits that make a game: a position drawn, and a cursor that only rests
/// on legal moves.
pub(crate) trait Board {
    type Game: Rules
    where
        Self: Sized;

    /// `steps` are those that led to `game`.
    fn new(game: Self::Game, steps: &[Step]) -> Self
    where
        Self: Sized;

    /// For a picture of so many rows.
    fn sample(rows: i32) -> Option<Sample>
    where
        Self: Sized;

    /// A small picture, where the board itself would be too coarse.
    fn emblem() -> &'static Sprite
    where
        Self: Sized;

    /// What the set-up offers, given the options chosen so far.
    fn presets(_text: &Text, _chosen: &<Self::Game as Rules>::Options) -> Vec<Preset>
    where
        Self: Sized,
    {
        Vec::new()
    }

    fn exploration() -> Exploration
    where
        Self: Sized;

    /// What the demo plays, if not the classroom rules.
    fn demo_options() -> Option<Options>
    where
        Self: Sized,
    {
        None
    }

    /// Whether solving takes well under a frame. If not, it is done on another thread.
    fn is_quick_to_solve(_game: &Self::Game) -> bool
    where
        Self: Sized,
    {
        true
    }

    fn bindings(&self, text: &Text) -> Vec<Binding>;

    fn act(&mut self, action: &Action, text: &Text) -> Reaction;

    /// Puts the cursor on a move, if it is legal.
    fn aim(&mut self, chosen: &Move);

    /// The move under the cursor.
    fn aimed(&self) -> Option<Move>;

    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene);

    /// A picture of the position, to be compared with those of `all`.
    fn draw_among(&self, p: &mut Painter, area: Area, _all: &[&Position]) {
        self.draw(p, area, &Scene::picture());
    }

    /// The columns under which it would be cramped. It holds for the whole game, so that a face
    /// beside it does not come and go.
    fn least_columns(&self) -> i32;

    /// The rows of the table that this game likes beside its board; 0 for none.
    fn legend_rows(&self) -> i32 {
        0
    }

    fn draw_legend(&self, _p: &mut Painter, _area: Area, _scene: &Scene) {}
}
