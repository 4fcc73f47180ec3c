//! A position for the Explorer to open on.

use super::boards;
use crate::games::{GameKind, Options, Position};

pub(crate) struct Study {
    pub options: Options,
    pub position: Position,
    /// As `Rules::read_position` takes it.
    pub is_opening: bool,
}

impl Study {
    pub(crate) fn first_position(game: GameKind) -> &'static str {
        (boards::of(game).exploration)().first_position
    }

    /// A game's first position, under the classroom rules.
    pub(super) fn of(game: GameKind) -> Option<Self> {
        let options = Options::classroom(game);
        let position = options
            .read_position(Self::first_position(game), false)
            .ok()?;
        Some(Self {
            options,
            position,
            is_opening: false,
        })
    }
}
