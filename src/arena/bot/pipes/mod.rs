//! The three pipes of a bot's program. No use of them can block for longer than was asked.

#[cfg(unix)]
mod polled;
#[cfg(all(test, unix))]
mod tests;
#[cfg(any(test, not(unix)))]
mod threaded;

#[cfg(unix)]
pub(super) use self::polled::Pipes;
#[cfg(not(unix))]
pub(super) use self::threaded::Pipes;

/// The most bytes that are read at once.
const CHUNK_BYTES: usize = 16 * 1024;
/// How much of the end of stderr is kept.
const STDERR_TAIL_BYTES: usize = 4096;

/// What came of one wait.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heard {
    /// On either stream.
    Something,
    Nothing,
    /// Stdout has no more to give.
    Closed,
}

fn keep_the_end(tail: &mut Vec<u8>) {
    tail.drain(..tail.len().saturating_sub(STDERR_TAIL_BYTES));
}
