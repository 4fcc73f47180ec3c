//! Why a bot gave no move: its own fault, or not.

use std::io::{self, ErrorKind};

use super::fault::{Fault, Incident};
use super::flaw::Flaw;
use super::resources;
use crate::system::SystemError;

/// Taken for a virus, removed as one, for administrators only, and barred by two kinds of policy.
const WINDOWS_REFUSALS: [i32; 5] = [225, 226, 740, 1260, 4551];
/// Not a valid program, and one for another processor.
const WINDOWS_BAD_FORMATS: [i32; 2] = [193, 216];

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

/// What went wrong, before the exchange and the bot's stderr are added to it.
#[derive(Debug)]
pub(super) enum Setback {
    Fault(Fault),
    Trouble(Trouble),
}

impl Setback {
    /// The bot is blamed only for what is wrong with its own file or command.
    pub(super) fn of_start(error: io::Error) -> Self {
        let is_any = |codes: &[i32]| {
            cfg!(windows) && error.raw_os_error().is_some_and(|it| codes.contains(&it))
        };
        match error.kind() {
            _ if is_any(&WINDOWS_REFUSALS) => Fault::NotExecutable.into(),
            _ if is_any(&WINDOWS_BAD_FORMATS) => Fault::Flawed(Flaw::OtherSystem).into(),
            ErrorKind::NotFound => Fault::NotFound.into(),
            ErrorKind::PermissionDenied => Fault::NotExecutable.into(),
            _ if resources::is_our_trouble(&error) => error.into(),
            _ => Fault::CannotStart((&error).into()).into(),
        }
    }
}

impl From<Fault> for Setback {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        Self::Trouble(Trouble::CannotRun((&error).into()))
    }
}
