//! One run of a bot's program. Nothing that it does can block the caller or fill memory.

use std::io::{self, ErrorKind};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use super::countdown::Countdown;
use super::crash::Crash;
use super::fault::Fault;
use super::pipes::{Heard, Pipes};
use super::placement::Placement;
use super::process_group;
use super::unanswered::Setback;
use crate::games::Stop;

/// In bytes.
const LONGEST_LINE: usize = 4096;
/// Added to the first move, for an interpreter to start.
const START_UP_ALLOWANCE: Duration = Duration::from_secs(5);
/// The most time that is given back to a program whose stderr we left full between questions.
const LONGEST_HOLD_UP: Duration = Duration::from_secs(5);
/// How long a line that nobody asked for is given to be completed.
const REST_OF_LINE_TIMEOUT: Duration = Duration::from_millis(15);
/// How long a program that has closed its stdout is given to end.
const EXIT_TIMEOUT: Duration = Duration::from_millis(300);
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(1);

/// For the waits that are too brief to be worth stopping.
static NEVER: LazyLock<Stop> = LazyLock::new(Stop::default);

/// Why listening to a program ceased.
enum Gathered {
    Enough,
    Ended,
    TimeUp,
}

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    /// Its id may since have been given to another process.
    is_killed: bool,
    pipes: Pipes,
    placement: Placement,
    /// The last line, kept for its memory.
    sent: String,
    /// Output that has not been taken as an answer.
    received: Vec<u8>,
    answered_at: Instant,
    /// How many lines it has answered.
    pub answers: u64,
    /// The longest that an answer took, but for the first.
    pub slowest: Duration,
}

impl Process {
    pub(super) fn start(command: &mut Command) -> Result<Self, Setback> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = process_group::spawn(command).map_err(Setback::of_start)?;
        let pipes = Pipes::connect(&mut child).inspect_err(|_| process_group::kill(&mut child))?;
        Ok(Self {
            child,
            is_killed: false,
            pipes,
            placement: Placement::default(),
            sent: String::new(),
            received: Vec::new(),
            answered_at: Instant::now(),
            answers: 0,
            slowest: Duration::ZERO,
        })
    }

    /// Sends one line and reads one into `answer`, which on a fault holds whatever did arrive.
    pub(super) fn exchange(
        &mut self,
        question: &str,
        answer: &mut String,
        timeout: Duration,
        stop: &Stop,
    ) -> Result<(), Setback> {
        let asked_at = Instant::now();
        let allowance = match self.answers {
            0 => START_UP_ALLOWANCE,
            _ if self.pipes.was_held_up() => (asked_at - self.answered_at).min(LONGEST_HOLD_UP),
            _ => Duration::ZERO,
        };
        self.send(question)?;
        let gathered = self.gather(timeout + allowance, stop, holds_a_line)?;
        let length = self.take_line(answer);
        match (gathered, length) {
            (Gathered::Ended, _) => return Err(self.wait_for_exit().into()),
            (Gathered::TimeUp, _) => return Err(Fault::Timeout.into()),
            (Gathered::Enough, Some(..=LONGEST_LINE)) => {}
            (Gathered::Enough, _) => return Err(Fault::LineTooLong.into()),
        }
        self.answered_at = Instant::now();
        if self.answers > 0 {
            let taken = self.answered_at - asked_at;
            self.slowest = self.slowest.max(taken);
            self.placement.count_answer(taken);
        }
        self.answers += 1;
        Ok(())
    }

    /// Whether anything but blanks came with the last answer.
    pub(super) fn has_surplus(&self) -> bool {
        !self.received.trim_ascii().is_empty()
    }

    /// What it has written since its last answer, or writes within `time`. Empty if only blanks.
    pub(super) fn surplus(&mut self, time: Duration) -> io::Result<String> {
        self.gather(time, &NEVER, |bytes| !bytes.trim_ascii().is_empty())?;
        if self.has_surplus() {
            self.gather(REST_OF_LINE_TIMEOUT, &NEVER, holds_a_line)?;
        }
        Ok(self.take_all())
    }

    /// Closes its input, and gives what it writes until it ends or `time` is up.
    pub(super) fn last_words(&mut self, time: Duration) -> io::Result<String> {
        self.pipes.close_input();
        self.gather(time, &NEVER, |_| false)?;
        Ok(self.take_all())
    }

    /// Ends the program, and gives the end of its stderr.
    pub(super) fn kill(mut self) -> String {
        process_group::kill(&mut self.child);
        self.is_killed = true;
        String::from_utf8_lossy(&self.pipes.stderr_tail()).into_owned()
    }

    fn send(&mut self, question: &str) -> Result<(), Fault> {
        self.sent.clear();
        self.sent.extend([question, "\n"]);
        let write = || self.pipes.send(self.sent.as_bytes());
        match self.placement.wake_here(&mut self.child, write) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(Fault::NeverReads),
            // Any other failure means that the bot has gone, which reading will explain.
            _ => Ok(()),
        }
    }

    /// Moves the first line that is not blank to `line`. Gives its length, if it is whole.
    fn take_line(&mut self, line: &mut String) -> Option<usize> {
        let bytes = self.received.trim_ascii_start();
        let length = bytes.iter().position(|&byte| byte == b'\n');
        let (taken, rest) = bytes.split_at(length.unwrap_or(bytes.len()));
        line.push_str(String::from_utf8_lossy(taken).trim());
        self.received.drain(..self.received.len() - rest.len());
        length
    }

    fn take_all(&mut self) -> String {
        let text = String::from_utf8_lossy(self.received.trim_ascii()).into_owned();
        self.received.clear();
        text
    }

    /// Listens until `received` is enough, or too long.
    fn gather(
        &mut self,
        time: Duration,
        stop: &Stop,
        is_enough: impl Fn(&[u8]) -> bool,
    ) -> io::Result<Gathered> {
        let mut countdown = Countdown::new(time, self.child.id());
        let (mut has_ended, mut has_looked_again) = (false, false);
        while !is_enough(&self.received) && self.received.len() <= LONGEST_LINE {
            match (has_looked_again, has_ended) {
                (true, true) => return Ok(Gathered::Ended),
                (true, false) => return Ok(Gathered::TimeUp),
                // Output may have come between the last wait and the decision to give up.
                _ => has_looked_again = has_ended || countdown.is_over() || stop.is_requested(),
            }
            match countdown.spend(|wait| self.pipes.receive(&mut self.received, wait))? {
                Heard::Closed => return Ok(Gathered::Ended),
                // A child of the bot may hold the pipe open after the bot itself has ended.
                Heard::Nothing if !has_looked_again => {
                    has_ended = matches!(self.child.try_wait(), Ok(Some(_)));
                }
                Heard::Nothing | Heard::Something => {}
            }
        }
        Ok(Gathered::Enough)
    }

    /// For a program that will answer no more: how it ended, if it soon does.
    fn wait_for_exit(&mut self) -> Fault {
        let mut countdown = Countdown::new(EXIT_TIMEOUT, self.child.id());
        loop {
            match self.child.try_wait() {
                Ok(Some(status)) => return fault_of_exit(status),
                Ok(None) if !countdown.is_over() => {}
                _ => return Fault::Exited(None),
            }
            // It may have much to say on stderr first.
            self.received.clear();
            self.pipes.receive(&mut self.received, Duration::ZERO).ok();
            countdown.spend(|wait| thread::sleep(wait.min(EXIT_POLL_INTERVAL)));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_killed {
            process_group::kill(&mut self.child);
        }
    }
}

fn holds_a_line(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().contains(&b'\n')
}

fn fault_of_exit(status: ExitStatus) -> Fault {
    Crash::of(status).map_or(Fault::Exited(status.code()), Fault::Crashed)
}
