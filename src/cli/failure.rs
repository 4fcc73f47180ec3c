//! Why a command stopped short.

use std::io;

pub(super) const FAILURE_STATUS: u8 = 1;
pub(super) const USAGE_STATUS: u8 = 2;

#[derive(Debug)]
pub(super) enum Failure {
    /// A wrong argument or value, which gives [`USAGE_STATUS`].
    Usage(String),
    /// Anything else, which gives [`FAILURE_STATUS`].
    Other(String),
    Io(io::Error),
    /// There is nothing more to say, only this status to give.
    Quiet(u8),
}

pub(super) type CommandResult = Result<(), Failure>;

impl Failure {
    pub(super) fn usage(message: impl ToString) -> Self {
        Self::Usage(message.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
