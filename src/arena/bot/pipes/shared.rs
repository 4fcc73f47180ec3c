//! What the two ways of reading the pipes have in common.

use std::io::{self, ErrorKind};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};

/// The most bytes that are read at once.
pub(super) const CHUNK_BYTES: usize = 16 * 1024;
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

pub(super) fn take_pipes(child: &mut Child) -> io::Result<(ChildStdin, ChildStdout, ChildStderr)> {
    match (child.stdin.take(), child.stdout.take(), child.stderr.take()) {
        (Some(stdin), Some(stdout), Some(stderr)) => Ok((stdin, stdout, stderr)),
        _ => Err(ErrorKind::BrokenPipe.into()),
    }
}

pub(super) fn keep_the_end(tail: &mut Vec<u8>) {
    tail.drain(..tail.len().saturating_sub(STDERR_TAIL_BYTES));
}
