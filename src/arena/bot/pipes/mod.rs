//! The three pipes of a bot's program. No use of them can block for longer than was asked.

#[cfg(unix)]
mod polled;
mod shared;
#[cfg(any(test, not(unix)))]
mod threaded;

#[cfg(all(test, unix))]
mod tests;

#[cfg(unix)]
pub(super) use polled::Pipes;
pub(super) use shared::Heard;
#[cfg(not(unix))]
pub(super) use threaded::Pipes;
