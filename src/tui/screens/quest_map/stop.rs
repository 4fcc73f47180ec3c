//! The places along a path at which the cursor can rest.

use crate::games::GameKind;
use crate::session::{STEPS_PER_PATH, Stars};
use crate::tui::boards;
use crate::tui::keys::Action;

/// The steps, the card and the challenges.
const STOPS_PER_PATH: usize = STEPS_PER_PATH + 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Step(usize),
    Card,
    Challenges,
}

impl Stop {
    /// Where a player with these stars goes next.
    pub(super) fn next_for(stars: Stars) -> Self {
        stars.first_missing().map_or(Self::Card, Self::Step)
    }

    /// Counted from the left.
    pub(super) fn at(index: usize) -> Self {
        match index {
            ..STEPS_PER_PATH => Self::Step(index),
            STEPS_PER_PATH => Self::Card,
            _ => Self::Challenges,
        }
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Step(index) => index,
            Self::Card => STEPS_PER_PATH,
            Self::Challenges => STEPS_PER_PATH + 1,
        }
    }

    /// What the mouse does over this stop of the `row`th path.
    pub(super) fn focus(self, row: usize) -> Action {
        Action::Focus(row * STOPS_PER_PATH + self.index())
    }

    /// The reverse of `focus`.
    pub(super) fn focused(index: usize) -> Option<(GameKind, Self)> {
        let game = boards::MENU.get(index / STOPS_PER_PATH)?;
        Some((*game, Self::at(index % STOPS_PER_PATH)))
    }
}
