//! Why a bot gave no move: its own fault, or not.

use super::fault::Incident;
use crate::system::SystemError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Unanswered {
    /// The only case that may count against the bot.
    Failed(Incident),
    /// Whoever asked must stop with an error, worded by `Text::trouble`.
    Trouble(Trouble),
    Stopped,
}

/// The system refused us something that running a bot takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trouble {
    NoScratchFolder(SystemError),
    /// No descriptor, process, thread or memory is left, or the file is still being written.
    CannotRun(SystemError),
}
