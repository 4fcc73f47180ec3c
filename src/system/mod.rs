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

#[cfg(windows)]
pub(crate) use console_events as signals;
pub(crate) use encoding::Encoding;
pub(crate) use error::SystemError;
pub(crate) use home::with_home;
