//! On Unix, the asking thread waits on the pipes itself.

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};

use super::{CHUNK_BYTES, Heard, keep_the_end};
use crate::arena::bot::Group;

/// The smallest that a pipe can be: with as much unread, its writer may be blocked.
const SMALLEST_PIPE_BYTES: usize = 4096;
/// Enough to empty the largest pipe, yet a bound if some survivor keeps filling it.
const MOST_LAST_READS: usize = 64;

#[derive(Debug)]
pub(crate) struct Pipes {
    stdin: Option<ChildStdin>,
    stdout: ChildStdout,
    /// `None` once closed, since it would then always be ready.
    stderr: Option<ChildStderr>,
    stderr_tail: Vec<u8>,
    stderr_was_full: bool,
}

impl Pipes {
    pub(crate) fn connect(group: &Group) -> io::Result<Self> {
        let (stdin, stdout, stderr) = group.take_pipes()?;
        for pipe in [stdin.as_fd(), stdout.as_fd(), stderr.as_fd()] {
            ioctl_fionbio(pipe, true)?;
        }
        Ok(Self {
            stdin: Some(stdin),
            stdout,
            stderr: Some(stderr),
            stderr_tail: Vec::new(),
            stderr_was_full: false,
        })
    }

    /// Fails with `WouldBlock` if the program has let its input fill up.
    pub(crate) fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let stdin = self.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        stdin.write_all(bytes)
    }

    pub(crate) fn close_input(&mut self) {
        self.stdin = None;
    }

    /// Adds to `output` what stdout gives within `wait`. It may return sooner with nothing.
    pub(crate) fn receive(&mut self, output: &mut Vec<u8>, wait: Duration) -> io::Result<Heard> {
        let stdout = self.stdout.as_fd();
        let stderr = self.stderr.as_ref().map_or(stdout, AsFd::as_fd);
        let mut pipes = [stdout, stderr].map(|pipe| PollFd::from_borrowed_fd(pipe, PollFlags::IN));
        let open = if self.stderr.is_some() { 2 } else { 1 };
        let wait = Timespec::try_from(wait).unwrap_or_default();
        match poll(&mut pipes[..open], Some(&wait)) {
            Ok(0) | Err(Errno::INTR) => return Ok(Heard::Nothing),
            ready => ready?,
        };
        let [has_output, has_errors] = pipes.map(|pipe| !pipe.revents().is_empty());
        if has_errors {
            self.read_stderr();
        }
        if has_output && read_more(&self.stdout, output).is_none() {
            return Ok(Heard::Closed);
        }
        Ok(Heard::Something)
    }

    /// Whether the program may have had to wait for us to read its stderr, since the last call.
    pub(crate) fn was_held_up(&mut self) -> bool {
        std::mem::take(&mut self.stderr_was_full)
    }

    /// For a program that has been killed.
    pub(crate) fn stderr_tail(&mut self) -> Vec<u8> {
        for _ in 0..MOST_LAST_READS {
            if self.read_stderr() == 0 {
                break;
            }
        }
        std::mem::take(&mut self.stderr_tail)
    }

    fn read_stderr(&mut self) -> usize {
        let read = |stderr| read_more(stderr, &mut self.stderr_tail);
        let Some(length) = self.stderr.as_ref().and_then(read) else {
            self.stderr = None;
            return 0;
        };
        self.stderr_was_full |= length >= SMALLEST_PIPE_BYTES;
        keep_the_end(&mut self.stderr_tail);
        length
    }
}

/// How many bytes were added. `None` once the pipe is closed.
fn read_more(pipe: impl AsFd, bytes: &mut Vec<u8>) -> Option<usize> {
    bytes.reserve_exact(CHUNK_BYTES);
    match rustix::io::read(pipe, spare_capacity(bytes)) {
        Err(Errno::AGAIN | Errno::INTR) => Some(0),
        Ok(0) | Err(_) => None,
        Ok(length) => Some(length),
    }
}
