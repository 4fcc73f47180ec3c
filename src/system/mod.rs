//! What the operating system tells a program: its locale, its errors and its signals.

#[cfg(windows)]
pub(crate) mod console_events;
mod encoding;
mod error;
mod home;
pub(crate) mod locale;
#[cfg(unix)]
pub(crate) mod signals;

#[cfg(test)]
mod tests;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

#[cfg(windows)]
pub(crate) use console_events as signals;
pub(crate) use encoding::Encoding;
pub(crate) use error::SystemError;
pub(crate) use home::with_home;

/// The text in a file or a name, however it was saved. A byte-order mark is obeyed and dropped.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(b"fr"), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}
