//! What a game on screen is waiting for.

use std::time::Duration;

use crate::arena::bot::Unanswered;
use crate::games::Move;
use crate::tui::task::Task;

pub(super) enum Wait {
    /// The screen has not been shown yet.
    NotStarted,
    Person,
    /// The computer or a bot is choosing its move.
    Thinking(Task<Result<Move, Unanswered>>),
    /// The computer's move is shown on the board before it is made.
    Previewing {
        chosen: Box<Move>,
        until: Duration,
    },
    /// A round's result is on the table: until this time, or until Enter if a person is playing.
    NextRound(Option<Duration>),
    Over,
}

/// Whether a search has used up its guesses, and what the player has made of that.
#[derive(Default)]
pub(super) enum Lateness {
    #[default]
    InTime,
    Asking {
        selected: usize,
        /// Until then, an Enter was meant for one more guess. `Screen::shows_result` would do,
        /// but that it drops the guesses that were typed ahead.
        held_until: Duration,
    },
    KeepsLooking,
}
