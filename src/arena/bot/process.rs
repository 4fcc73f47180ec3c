//! One run of a bot's program. Nothing that it does can block the caller or fill memory.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Fault, family};
use crate::games::Stop;

const LONGEST_LINE: usize = 4096;
/// How often a wait looks up to see whether it should go on.
const GLANCE: Duration = Duration::from_millis(25);
/// How long a program that has closed a pipe is given to end.
const LAST_WORDS: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Answered {
    OneLine,
    AndMore,
}

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    stdin: ChildStdin,
    stdout: Receiver<Vec<u8>>,
    /// Gives the end of stderr once that closes.
    stderr: Receiver<Vec<u8>>,
}

impl Process {
    pub(super) fn start(words: &[String], environment: [(&str, &str); 3]) -> Result<Self, Fault> {
        let (program, arguments) = words.split_first().ok_or(Fault::NotFound)?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .envs(environment)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let refusal = |error: io::Error| match error.kind() {
            ErrorKind::NotFound => Fault::NotFound,
            ErrorKind::PermissionDenied => Fault::NotExecutable,
            _ => Fault::CannotStart(error.to_string()),
        };
        let mut child = family::spawn(&mut command).map_err(refusal)?;
        match Self::connect(&mut child) {
            Ok((stdin, stdout, stderr)) => Ok(Self {
                child,
                stdin,
                stdout,
                stderr,
            }),
            Err(error) => {
                family::kill(&mut child);
                Err(refusal(error))
            }
        }
    }

    #[allow(
        clippy::type_complexity,
        reason = "the three pipes, in their usual order"
    )]
    fn connect(
        child: &mut Child,
    ) -> io::Result<(ChildStdin, Receiver<Vec<u8>>, Receiver<Vec<u8>>)> {
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(ErrorKind::BrokenPipe.into());
        };
        // A bot that never reads fills the pipe, and writing must then fail instead of waiting.
        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&stdin, true)?;
        let (chunks, output) = mpsc::sync_channel(2);
        thread::Builder::new()
            .spawn(move || pump(stdout, |chunk| chunks.send(chunk.to_vec()).is_ok()))?;
        let (ending, errors) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut tail = Vec::new();
            pump(stderr, |chunk| {
                tail.extend_from_slice(chunk);
                tail.drain(..tail.len().saturating_sub(LONGEST_LINE));
                true
            });
            ending.send(tail).ok();
        })?;
        Ok((stdin, output, errors))
    }

    /// Sends one line and reads one into `answer`, which on a fault holds whatever did arrive.
    pub(super) fn exchange(
        &mut self,
        question: &str,
        answer: &mut String,
        timeout: Duration,
        stop: &Stop,
    ) -> Result<Answered, Fault> {
        // Any other failure means that the bot has gone, which reading will explain.
        if self
            .stdin
            .write_all(format!("{question}\n").as_bytes())
            .is_err_and(|e| e.kind() == ErrorKind::WouldBlock)
        {
            return Err(Fault::NeverReads);
        }
        let mut received = Vec::new();
        let waited = self.wait_for_line(&mut received, Instant::now() + timeout, stop);
        let text = String::from_utf8_lossy(&received);
        let (line, rest) = text
            .trim_start()
            .split_once('\n')
            .unwrap_or((text.trim_start(), ""));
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
            let left = deadline.saturating_duration_since(Instant::now());
            match self.stdout.recv_timeout(left.min(GLANCE)) {
                Ok(chunk) => received.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => return Err(self.cause_of_death()),
                // A child of the bot may hold the pipe open after the bot itself has ended.
                Err(RecvTimeoutError::Timeout) if has_ended => return Err(self.cause_of_death()),
                Err(RecvTimeoutError::Timeout) if left.is_zero() || stop.is_requested() => {
                    return Err(Fault::Timeout);
                }
                Err(RecvTimeoutError::Timeout) => {
                    has_ended = matches!(self.child.try_wait(), Ok(Some(_)))
                }
            }
        }
        Ok(())
    }

    fn cause_of_death(&mut self) -> Fault {
        let deadline = Instant::now() + LAST_WORDS;
        loop {
            match self.child.try_wait() {
                Ok(Some(status)) => return fault_of(status),
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                _ => return Fault::Exited(None),
            }
        }
    }

    /// Ends the program, and gives the end of its stderr.
    pub(super) fn finish(mut self) -> String {
        let stderr = std::mem::replace(&mut self.stderr, mpsc::channel().1);
        drop(self);
        String::from_utf8_lossy(&stderr.recv_timeout(LAST_WORDS).unwrap_or_default()).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        family::kill(&mut self.child);
    }
}

fn fault_of(status: ExitStatus) -> Fault {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Fault::Crashed(signal);
    }
    Fault::Exited(status.code())
}

/// Hands over what the pipe gives, until it closes or `take` says no.
fn pump(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; 8192];
    loop {
        match pipe.read(&mut buffer) {
            Ok(length) if length > 0 && take(&buffer[..length]) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
