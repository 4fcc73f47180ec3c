//! Where pipes cannot be polled, a thread serves each of them.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use super::{CHUNK_BYTES, Heard, keep_the_end};
use crate::arena::bot::Group;

/// With so many chunks unread, reading pauses: a bot that floods its stdout cannot fill memory.
const QUEUED_CHUNKS: usize = 2;
/// With so many questions waiting for room in the pipe, the bot is not reading.
const QUEUED_QUESTIONS: usize = 16;
/// How long the stderr of a killed program is given to close.
const STDERR_TIMEOUT: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub(crate) struct Pipes {
    stdin: Option<SyncSender<Vec<u8>>>,
    /// Gives stdout in chunks, as they come.
    stdout: Receiver<Vec<u8>>,
    /// Gives the end of stderr once that closes.
    stderr_tail: Receiver<Vec<u8>>,
}

impl Pipes {
    pub(crate) fn connect(group: &Group) -> io::Result<Self> {
        let (stdin, stdout, stderr) = group.take_pipes()?;
        Ok(Self {
            stdin: Some(feed(stdin)?),
            stdout: forward_chunks(stdout)?,
            stderr_tail: collect_tail(stderr)?,
        })
    }

    /// Fails with `WouldBlock` if the program has let its input fill up.
    pub(crate) fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let stdin = self.stdin.as_ref().ok_or(ErrorKind::BrokenPipe)?;
        stdin.try_send(bytes.to_vec()).map_err(|error| match error {
            TrySendError::Full(_) => ErrorKind::WouldBlock.into(),
            TrySendError::Disconnected(_) => ErrorKind::BrokenPipe.into(),
        })
    }

    pub(crate) fn close_input(&mut self) {
        self.stdin = None;
    }

    /// Adds to `output` what stdout gives within `wait`.
    pub(crate) fn receive(&mut self, output: &mut Vec<u8>, wait: Duration) -> io::Result<Heard> {
        Ok(match self.stdout.recv_timeout(wait) {
            Ok(chunk) => {
                output.extend(chunk);
                Heard::Something
            }
            Err(RecvTimeoutError::Timeout) => Heard::Nothing,
            Err(RecvTimeoutError::Disconnected) => Heard::Closed,
        })
    }

    /// Never, since its stderr is read all the time.
    pub(crate) fn was_held_up(&mut self) -> bool {
        false
    }

    /// For a program that has been killed.
    pub(crate) fn stderr_tail(&mut self) -> Vec<u8> {
        let tail = self.stderr_tail.recv_timeout(STDERR_TIMEOUT);
        tail.unwrap_or_default()
    }
}

fn feed(mut stdin: ChildStdin) -> io::Result<SyncSender<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel::<Vec<u8>>(QUEUED_QUESTIONS);
    let write_each = move || receiver.iter().try_for_each(|line| stdin.write_all(&line));
    thread::Builder::new().spawn(write_each)?;
    Ok(sender)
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
            keep_the_end(&mut tail);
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
