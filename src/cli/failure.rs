//! Why a command stopped short.

use std::io;

#[derive(Debug)]
pub(super) enum Failure {
    /// A wrong argument or value: exit status 2.
    Usage(String),
    /// Anything else: exit status 1.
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

    /// The status with which a shell reports a program that a signal ended.
    pub(super) fn by_signal(signal: i32) -> Self {
        Self::Quiet(128 + signal as u8)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
