//! Runs a confined program to its end, with limits on its time and its output.

use std::io::{self, ErrorKind, PipeReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Trouble;
use crate::arena::bot::Group;
use crate::games::Stop;

const POLL_INTERVAL: Duration = Duration::from_millis(25);
const EXIT_POLL_INTERVAL: Duration = Duration::from_micros(200);
/// How long the pipe of a program that has ended is given to close. On a busy machine, its last
/// output may reach us well after its end.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    in_all: Duration,
    /// Without any output.
    silence: Duration,
    keeps_stderr: bool,
    /// In bytes. A program that writes more is stopped.
    output: usize,
}

impl Limits {
    pub(super) const fn seconds(seconds: u64) -> Self {
        Self {
            in_all: Duration::from_secs(seconds),
            silence: Duration::MAX,
            keeps_stderr: true,
            output: 4 << 20,
        }
    }

    pub(super) const fn silent_for(self, silence: Duration) -> Self {
        Self { silence, ..self }
    }

    pub(super) const fn writing_at_most(self, output: usize) -> Self {
        Self { output, ..self }
    }

    pub(super) fn is_overrun_by(self, output: &str) -> bool {
        output.len() > self.output
    }

    pub(super) const fn without_stderr(self) -> Self {
        Self {
            keeps_stderr: false,
            ..self
        }
    }
}

pub(super) struct Ended {
    pub output: String,
    /// `None` if it had to be stopped.
    pub status: Option<ExitStatus>,
}

/// `input` must be short enough for a pipe to hold.
pub(super) fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    stop: &Stop,
) -> Result<Ended, Trouble> {
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(input.as_bytes())?;
    drop(feed);
    let (output, stdout) = io::pipe()?;
    let stderr = if limits.keeps_stderr {
        stdout.try_clone()?.into()
    } else {
        Stdio::null()
    };
    command.stdin(stdin).stderr(stderr).stdout(stdout);
    let chunks = forward(output)?;
    let child = Group::spawn(command).map_err(|error| match error.kind() {
        ErrorKind::Interrupted => Trouble::Stopped,
        _ => Trouble::Io(error),
    })?;
    let ended = wait(&child, &chunks, limits, stop);
    drop(child);
    stop.carry_on().ok_or(Trouble::Stopped)?;
    Ok(ended?)
}

fn forward(mut output: PipeReader) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(2);
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 16 << 10];
        loop {
            match output.read(&mut buffer) {
                Ok(length @ 1..) if sender.send(buffer[..length].to_vec()).is_ok() => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    })?;
    Ok(receiver)
}

fn wait(
    child: &Group,
    chunks: &Receiver<Vec<u8>>,
    limits: Limits,
    stop: &Stop,
) -> io::Result<Ended> {
    let (mut output, mut status) = (Vec::new(), None);
    let (mut in_all, mut silence) = (Duration::ZERO, Duration::ZERO);
    let mut last_look = Instant::now();
    while in_all < limits.in_all && silence < limits.silence && !stop.is_requested() {
        match chunks.recv_timeout(POLL_INTERVAL) {
            Ok(chunk) => {
                silence = Duration::ZERO;
                output.extend(chunk);
                if output.len() > limits.output {
                    break;
                }
            }
            Err(RecvTimeoutError::Disconnected) if status.is_some() => break,
            Err(RecvTimeoutError::Timeout) if status.is_some() && silence > LAST_OUTPUT => break,
            Err(RecvTimeoutError::Timeout) if status.is_some() => {}
            Err(_) => {
                status = child.try_wait()?;
                if status.is_some() {
                    // Its children would hold the pipe open.
                    child.kill();
                    silence = Duration::ZERO;
                } else {
                    thread::sleep(EXIT_POLL_INTERVAL);
                }
            }
        }
        // Time that jeux spent suspended is not the program's.
        let passed = last_look.elapsed().min(2 * POLL_INTERVAL);
        last_look = Instant::now();
        in_all += passed;
        silence += passed;
    }
    let output = String::from_utf8_lossy(&output).into_owned();
    Ok(Ended { output, status })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn output_that_comes_well_after_the_end_is_kept() {
        let child = Group::spawn(Command::new("true")).unwrap();
        let (sender, chunks) = mpsc::sync_channel(2);
        thread::spawn(move || {
            thread::sleep(8 * POLL_INTERVAL);
            sender.send(b"late".to_vec())
        });
        let ended = wait(&child, &chunks, Limits::seconds(30), &Stop::default()).unwrap();
        assert_eq!(
            (ended.output.as_str(), ended.status.unwrap().code()),
            ("late", Some(0))
        );
    }
}
