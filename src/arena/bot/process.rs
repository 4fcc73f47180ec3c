//! One run of a bot's program. Nothing that it does can block the caller or fill memory.

use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::fault::Fault;
use super::pipes::Pipes;
use super::process_group;
use crate::games::Stop;
use crate::system::{Encoding, with_home};

/// In bytes.
const LONGEST_LINE: usize = 4096;
/// How often a wait for an answer checks whether the program has ended, or a stop was requested.
const ANSWER_POLL_INTERVAL: Duration = Duration::from_millis(25);
/// How long a program that has closed its stdout is given to end.
const EXIT_TIMEOUT: Duration = Duration::from_millis(300);
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(1);
/// How long the stderr of a killed program is given to close.
const STDERR_TIMEOUT: Duration = Duration::from_millis(300);

/// Whether a bot wrote anything after its line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Answered {
    OneLine,
    AndMore,
}

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    pipes: Pipes,
}

impl Process {
    pub(super) fn start(words: &[String], environment: &[(&str, &str)]) -> Result<Self, Fault> {
        let is_windows_path = words.first().is_some_and(|program| program.contains('\\'));
        let mut words = words
            .iter()
            .map(|word| with_home(Encoding::of_locale().command_word(word).as_ref()));
        let mut command = Command::new(words.next().ok_or(Fault::NotFound)?);
        command
            .args(words)
            .envs(environment.iter().copied())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child =
            process_group::spawn(&mut command).map_err(|error| match fault_of_start(error) {
                Fault::NotFound if cfg!(unix) && is_windows_path => Fault::WindowsPath,
                fault => fault,
            })?;
        match Pipes::connect(&mut child) {
            Ok(pipes) => Ok(Self { child, pipes }),
            Err(error) => {
                process_group::kill(&mut child);
                Err(fault_of_start(error))
            }
        }
    }

    /// Sends one line and reads one into `answer`, which on a fault holds whatever did arrive.
    pub(super) fn exchange(
        &mut self,
        question: &str,
        answer: &mut String,
        timeout: Duration,
        stop: &Stop,
    ) -> Result<Answered, Fault> {
        self.send(question)?;
        let mut received = Vec::new();
        let waited = self.wait_for_line(&mut received, Instant::now() + timeout, stop);
        let text = String::from_utf8_lossy(&received);
        let text = text.trim_start();
        let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
        answer.push_str(line.trim_end());
        waited?;
        if line.len() > LONGEST_LINE {
            return Err(Fault::LineTooLong);
        }
        Ok(if rest.trim().is_empty() {
            Answered::OneLine
        } else {
            Answered::AndMore
        })
    }

    fn send(&mut self, question: &str) -> Result<(), Fault> {
        let line = format!("{question}\n");
        match self.pipes.stdin.write_all(line.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Fault::NeverReads),
            // Any other failure means that the bot has gone, which reading will explain.
            _ => Ok(()),
        }
    }

    /// Adds to `received` until it holds a whole line that is not blank.
    fn wait_for_line(
        &mut self,
        received: &mut Vec<u8>,
        deadline: Instant,
        stop: &Stop,
    ) -> Result<(), Fault> {
        let mut has_ended = false;
        while !received.trim_ascii_start().contains(&b'\n') {
            if received.len() > LONGEST_LINE {
                return Err(Fault::LineTooLong);
            }
            let time_left = deadline.saturating_duration_since(Instant::now());
            let wait = time_left.min(ANSWER_POLL_INTERVAL);
            match self.pipes.stdout.recv_timeout(wait) {
                Ok(chunk) => received.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => return Err(self.wait_for_exit()),
                Err(RecvTimeoutError::Timeout) => {
                    // A child of the bot may hold the pipe open after the bot itself has ended.
                    // This is acted on one wait later, so that its last output can still arrive.
                    if has_ended {
                        return Err(self.wait_for_exit());
                    }
                    if time_left.is_zero() || stop.is_requested() {
                        return Err(Fault::Timeout);
                    }
                    has_ended = matches!(self.child.try_wait(), Ok(Some(_)));
                }
            }
        }
        Ok(())
    }

    /// For a program that will answer no more: how it ended, if it soon does.
    fn wait_for_exit(&mut self) -> Fault {
        let deadline = Instant::now() + EXIT_TIMEOUT;
        loop {
            match self.child.try_wait() {
                Ok(Some(status)) => return fault_of_exit(status),
                Ok(None) if Instant::now() < deadline => thread::sleep(EXIT_POLL_INTERVAL),
                _ => return Fault::Exited(None),
            }
        }
    }

    /// Ends the program, and gives the end of its stderr.
    pub(super) fn finish(mut self) -> String {
        // Stderr closes only once the drop has killed the program, so its receiver is taken out.
        let (_, placeholder) = mpsc::channel();
        let stderr_tail = std::mem::replace(&mut self.pipes.stderr_tail, placeholder);
        drop(self);
        let tail = stderr_tail.recv_timeout(STDERR_TIMEOUT).unwrap_or_default();
        String::from_utf8_lossy(&tail).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        process_group::kill(&mut self.child);
    }
}

fn fault_of_start(error: io::Error) -> Fault {
    match error.kind() {
        ErrorKind::NotFound => Fault::NotFound,
        ErrorKind::PermissionDenied => Fault::NotExecutable,
        _ => Fault::CannotStart((&error).into()),
    }
}

fn fault_of_exit(status: ExitStatus) -> Fault {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Fault::Crashed(signal);
    }
    Fault::Exited(status.code())
}
