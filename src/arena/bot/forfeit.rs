//! What a bot's fault does to a game with a person in it, on screen and line by line alike.

use super::{FaultKind, Incident};
use crate::games::Turn;
use crate::session::Session;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// The game is over, lost by the bot, and must be saved.
    Forfeit,
    /// A program that never started has not played, so there is no result to record.
    NoGame,
}

impl Incident {
    /// Applies the fault of the bot whose turn it is.
    pub(crate) fn settle(&self, session: &mut Session) -> Ruling {
        match session.turn() {
            Turn::Player(seat) if self.fault.kind() != FaultKind::CannotStart => {
                session.forfeit = Some(seat);
                Ruling::Forfeit
            }
            _ => Ruling::NoGame,
        }
    }
}
