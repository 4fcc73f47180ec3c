//! Turns the list of boards into a table of functions for each game.

use super::board::{Board, Preset};
use super::page::Exploration;
use crate::games::{Options, Position};
use crate::session::Step;
use crate::text::Text;
use crate::tui::art::{Place, Sprite};

/// The `match` is exhaustive, so a game with no board does not compile.
macro_rules! boards {
    ($($game:ident: $board:ty,)+) => {
        pub(crate) fn of(game: GameKind) -> BoardFunctions {
            match game {
                $(GameKind::$game => BoardFunctions::of::<$board>(),)+
            }
        }
    };
}
pub(super) use boards;

/// The functions of [`Board`] that need no board yet, for values of that board's game.
pub(crate) struct BoardFunctions {
    pub(super) open: fn(&Position, &[Step]) -> Box<dyn Board>,
    pub place: Place,
    pub emblem: &'static Sprite,
    pub presets: fn(&Text, &Options) -> Vec<Preset>,
    pub exploration: fn() -> Exploration,
    pub demo_options: fn() -> Option<Options>,
    pub is_quick_to_solve: fn(&Position) -> bool,
}

impl BoardFunctions {
    pub(super) fn of<B: Board>() -> Self {
        Self {
            open: |position, steps| Box::new(B::new(own_position::<B>(position).clone(), steps)),
            place: B::paint_place,
            emblem: B::emblem(),
            presets: |text, options| {
                let own = options.of::<B::Game>();
                own.map(|own| B::presets(text, own)).unwrap_or_default()
            },
            exploration: B::exploration,
            demo_options: B::demo_options,
            is_quick_to_solve: |position| B::is_quick_to_solve(own_position::<B>(position)),
        }
    }
}

fn own_position<B: Board>(position: &Position) -> &B::Game {
    position
        .of()
        .expect("the list pairs each game with its own board")
}
