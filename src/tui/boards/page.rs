//! What a game brings to the Explorer beside its lens.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::board::Board;
use super::scene::Scene;
use crate::games::{Coach, OptionKey, Position};
use crate::text::Text;
use crate::tui::look::Look;
use crate::tui::targets::Targets;

/// What the Explorer is showing.
pub(crate) struct Subject<'a> {
    pub position: &'a Position,
    /// `None` while it thinks, and if there never was a choice to make.
    pub coach: Option<&'a Coach>,
    /// For a page that includes it. `scene` has the lens.
    pub board: &'a dyn Board,
    pub scene: &'a Scene,
}

/// What a step does on a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Steps {
    /// It builds the picture up.
    Filling,
    /// It takes the next move as the example.
    Moves,
    /// It turns to the next sheet of a long list.
    Sheets,
}

/// A picture of the theory, such as the map of the positions that lose.
pub(crate) trait Page {
    /// One word for its tab.
    fn name(&self, text: &Text) -> String;

    /// The one sentence that says what it shows. `None` keeps that of the lens.
    fn sentence(&self, text: &Text, subject: &Subject) -> Option<String>;

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        subject: &Subject,
        look: Look,
        targets: &mut Targets,
    );

    /// Whether it draws the board, so that moves can be made without leaving it.
    fn shows_board(&self) -> bool {
        false
    }

    /// The position that an `Action::Show` of its own stands for.
    fn position_at(&self, _column: u8, _row: u8) -> Option<Position> {
        None
    }

    /// The position has changed.
    fn follow(&mut self, _position: &Position) {}

    /// `None` if it has no steps.
    fn steps(&self) -> Option<Steps> {
        None
    }

    /// Whether it is being built up. If not, it is shown whole, and a step forwards empties it.
    fn is_stepping(&self) -> bool {
        false
    }

    fn step(&mut self, _position: &Position, _is_forward: bool) {}
}

/// How a game is explored.
#[derive(Default)]
pub(crate) struct Exploration {
    /// The position that the Explorer opens on, as `Playable::written` writes it. If it is empty,
    /// that is the start of a game.
    pub first_position: &'static str,
    /// What is added to make a position longer, if it is a list.
    pub new_item: Option<&'static str>,
    /// The rules that can be changed there.
    pub options: Vec<OptionKey>,
    pub pages: Vec<Box<dyn Page>>,
    /// Whether it opens on the first page instead of the lens alone.
    pub opens_on_a_page: bool,
}
