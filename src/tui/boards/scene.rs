//! How a board is to be drawn.

use std::rc::Rc;

use crate::games::{Coach, Move, Position, Seat};

/// The reason, drawn on the board itself.
#[derive(Clone)]
pub(crate) struct Lens {
    /// For the board's position or, if it has no choice to make, for the last one that had. `None`
    /// while it thinks, and in a picture.
    pub coach: Option<Rc<Coach>>,
    /// The move that was made, if the coach's position is an earlier one.
    pub played: Option<Move>,
    /// How far the board has turned into its lens, from 0 to 1.
    pub opening: f32,
    /// Whether every best move is marked, as in the Explorer.
    pub marks_best_moves: bool,
    /// Whether its labels may state the secret, which the quest leaves for the player to find.
    pub tells_the_secret: bool,
}

impl Lens {
    /// At rest, with no coach and no words of its own.
    pub(crate) const OPEN: Self = Self {
        coach: None,
        played: None,
        opening: 1.0,
        marks_best_moves: false,
        tells_the_secret: true,
    };
}

#[derive(Clone)]
pub(crate) struct Scene {
    pub names: [String; 2],
    /// Who sits on the left, so that a piece can go to whoever took it.
    pub left: Seat,
    /// Whether the move under the cursor is shown.
    pub has_preview: bool,
    /// Whether the mouse may choose a move.
    pub is_interactive: bool,
    /// How far the last move has arrived, from 0 to 1.
    pub arrival: f32,
    /// Whether to leave out the labels, for a picture.
    pub is_picture: bool,
    /// Whether to keep quiet about who is ahead, because the player is being asked.
    pub hides_the_lead: bool,
    pub lens: Option<Lens>,
    /// The positions that this picture is to be compared with, at one scale.
    pub compared_with: Vec<Position>,
}

impl Scene {
    pub(crate) fn still(names: [String; 2]) -> Self {
        Self {
            names,
            left: Seat::First,
            has_preview: true,
            is_interactive: false,
            arrival: 1.0,
            is_picture: false,
            hides_the_lead: false,
            lens: None,
            compared_with: Vec::new(),
        }
    }

    /// With no label and no cursor.
    pub(crate) fn picture() -> Self {
        Self {
            has_preview: false,
            is_picture: true,
            ..Self::still(Default::default())
        }
    }

    /// Whether the last move is still on its way.
    pub(super) fn is_moving(&self) -> bool {
        self.arrival < 1.0
    }
}
