//! What stops the grading, through no fault of the student's.

use std::io;

/// Our own trouble, which is never a student's fault.
#[derive(Debug)]
pub(crate) enum Trouble {
    /// The one that was looked for.
    NoCompiler(String),
    Io(io::Error),
    /// A bot could not be run.
    Bot(crate::arena::bot::Trouble),
    Stopped,
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
