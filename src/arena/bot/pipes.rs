//! The three pipes of a bot's program. Threads read its output, so that a wait can time out.

use std::io::{self, ErrorKind, Read};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// The most bytes that are read at once.
const CHUNK_BYTES: usize = 8192;
/// With so many chunks unread, reading pauses: a bot that floods its stdout cannot fill memory.
const QUEUED_CHUNKS: usize = 2;
/// How much of the end of stderr is kept.
const STDERR_TAIL_BYTES: usize = 4096;

#[derive(Debug)]
pub(super) struct Pipes {
    pub stdin: ChildStdin,
    /// Gives stdout in chunks, as they come.
    pub stdout: Receiver<Vec<u8>>,
    /// Gives the end of stderr once that closes.
    pub stderr_tail: Receiver<Vec<u8>>,
}

impl Pipes {
    pub(super) fn connect(child: &mut Child) -> io::Result<Self> {
        let stdin = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        let stdout = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let stderr = child.stderr.take().ok_or(ErrorKind::BrokenPipe)?;
        // A bot that never reads fills the pipe, and writing must then fail instead of waiting.
        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&stdin, true)?;
        Ok(Self {
            stdin,
            stdout: forward_chunks(stdout)?,
            stderr_tail: collect_tail(stderr)?,
        })
    }
}

fn forward_chunks(stdout: ChildStdout) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(QUEUED_CHUNKS);
    thread::Builder::new().spawn(move || {
        read_chunks(stdout, |chunk| sender.send(chunk.to_vec()).is_ok());
    })?;
    Ok(receiver)
}

fn collect_tail(stderr: ChildStderr) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut tail = Vec::new();
        read_chunks(stderr, |chunk| {
            tail.extend_from_slice(chunk);
            tail.drain(..tail.len().saturating_sub(STDERR_TAIL_BYTES));
            true
        });
        sender.send(tail).ok();
    })?;
    Ok(receiver)
}

/// Hands over what the pipe gives, until it closes or `accept` returns `false`.
fn read_chunks(mut pipe: impl Read, mut accept: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; CHUNK_BYTES];
    loop {
        match pipe.read(&mut buffer) {
            Ok(0) => return,
            Ok(length) => {
                if !accept(&buffer[..length]) {
                    return;
                }
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(_) => return,
        }
    }
}
