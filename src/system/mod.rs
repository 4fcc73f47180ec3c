//! What the operating system gives a program: its locale, paths, bytes, errors and signals.

#[cfg(windows)]
pub(crate) mod console_events;
pub(crate) mod locale;
mod paths;
#[cfg(unix)]
pub(crate) mod signals;

#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

#[cfg(windows)]
pub(crate) use console_events as signals;
pub(crate) use paths::{command_word, create_new, exact_word, readable_word, with_home};

/// The text in a file or a name, however it was saved. A byte-order mark is obeyed and dropped.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(b"fr"), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

/// An `io::Error` as a plain value, to be kept, compared, and worded in the user's language.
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
