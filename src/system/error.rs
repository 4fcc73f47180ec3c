//! An `io::Error` as a plain value, to be kept, compared, and worded in the user's language.

use std::io::{self, ErrorKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SystemError {
    pub kind: ErrorKind,
    /// The system's own number for it.
    pub code: Option<i32>,
}

impl From<&io::Error> for SystemError {
    fn from(error: &io::Error) -> Self {
        Self {
            kind: error.kind(),
            code: error.raw_os_error(),
        }
    }
}

impl SystemError {
    /// Windows's sharing and lock violations, which have no `ErrorKind`.
    pub(crate) fn is_in_use(self) -> bool {
        cfg!(windows) && matches!(self.code, Some(32 | 33))
    }
}
