//! What every game's board does for the screens.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::page::Exploration;
use super::scene::Scene;
use crate::games::{Move, Options, Playable};
use crate::session::Step;
use crate::text::Text;
use crate::tui::art::{Canvas, Sprite};
use crate::tui::keys::{Action, Binding};
use crate::tui::look::Look;
use crate::tui::targets::Targets;

/// What a board makes of a key or of the mouse.
pub(crate) enum Reaction {
    /// At most the cursor has moved.
    Stay,
    Play(Move),
    /// A move made by one typed character, which an Enter may follow out of habit.
    PlayTyped(Move),
    Refuse(String),
}

/// A well-known set of options.
#[derive(Clone, PartialEq)]
pub(crate) struct Preset {
    pub name: String,
    pub options: Options,
}

/// A game's one widget, which play, review, the quest, the Explorer and the show all render. Each
/// game implements `StatefulWidget<State = Targets>` for the view of its board.
pub(crate) struct BoardView<'a, B: ?Sized> {
    pub board: &'a B,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

/// Renders the [`BoardView`] of a board whose type is not known. Nobody implements it by hand.
pub(crate) trait RenderBoard {
    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        scene: &Scene,
        look: Look,
        targets: &mut Targets,
    );
}

impl<B> RenderBoard for B
where
    for<'a> BoardView<'a, B>: StatefulWidget<State = Targets>,
{
    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        scene: &Scene,
        look: Look,
        targets: &mut Targets,
    ) {
        let board = self;
        BoardView { board, scene, look }.render(area, buf, targets);
    }
}

impl dyn Board {
    pub(crate) fn widget<'a>(&'a self, scene: &'a Scene, look: Look<'a>) -> BoardView<'a, Self> {
        let board = self;
        BoardView { board, scene, look }
    }
}

impl StatefulWidget for BoardView<'_, dyn Board> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        self.board.render(area, buf, self.scene, self.look, targets);
    }
}

/// A position, and a cursor that only rests on legal moves. It is drawn by
/// `impl StatefulWidget for BoardView<'_, TheBoard>`, and the first seven methods make it playable.
pub(crate) trait Board: RenderBoard + 'static {
    type Game: Playable
    where
        Self: Sized;

    /// `steps` are those that led to `game`.
    fn new(game: Self::Game, steps: &[Step]) -> Self
    where
        Self: Sized;

    /// Paints the scenery behind the board, which is also seen through the game's card in the menu.
    fn paint_place(canvas: &mut Canvas)
    where
        Self: Sized;

    /// The picture on its card.
    fn emblem() -> &'static Sprite
    where
        Self: Sized;

    /// The key line has room for three, and for two at the start of a game. The last ones give way.
    fn bindings(&self, text: &Text) -> Vec<Binding>;

    fn act(&mut self, action: &Action, text: &Text) -> Reaction;

    /// Puts the cursor on a move, if it is legal.
    fn aim(&mut self, chosen: &Move);

    /// The move under the cursor.
    fn aimed(&self) -> Option<Move>;

    /// The one sentence under the board. Without it, that is the rule in force or, under the lens,
    /// what the coach reads.
    fn sentence(&self, _text: &Text, _scene: &Scene) -> Option<String> {
        None
    }

    /// What the opponent's bubble must say of this position, in place of its banter.
    fn bubble(&self, _text: &Text) -> Option<String> {
        None
    }

    /// The player has given up, and may see what was hidden.
    fn reveal(&mut self) {}

    /// The columns under which it would be cramped, for which the seats give up their faces. It
    /// holds for the whole game. The smallest window has 42 between two faces.
    fn least_columns(&self) -> u16 {
        42
    }

    /// What the set-up offers, given the options chosen so far.
    fn presets(_text: &Text, _chosen: &<Self::Game as Playable>::Options) -> Vec<Preset>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// Without it, the Explorer shows the start of a game and has no pages.
    fn exploration() -> Exploration
    where
        Self: Sized,
    {
        Exploration::default()
    }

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
}
