//! One run of a bot's program. Nothing that it does can block the caller or fill memory.

use std::io::ErrorKind;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::fault::{Crash, Fault, Setback};
use super::pipes::{Heard, Pipes};
use super::placement::Placement;
use super::process_group::Group;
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
    group: Group,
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
    pub(super) fn start(mut command: Command) -> Result<Self, Setback> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let group = Group::spawn(command).map_err(Setback::of_start)?;
        Ok(Self {
            pipes: Pipes::connect(&group)?,
            group,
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
        self.group.kill();
        String::from_utf8_lossy(&self.pipes.stderr_tail()).into_owned()
    }

    fn send(&mut self, question: &str) -> Result<(), Fault> {
        self.sent.clear();
        self.sent.extend([question, "\n"]);
        let write = || self.pipes.send(self.sent.as_bytes());
        match self.placement.wake_here(&self.group, write) {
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
        let mut countdown = Countdown::new(time, self.group.id);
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
                    has_ended = matches!(self.group.try_wait(), Ok(Some(_)));
                }
                Heard::Nothing | Heard::Something => {}
            }
        }
        Ok(Gathered::Enough)
    }

    /// For a program that will answer no more: how it ended, if it soon does.
    fn wait_for_exit(&mut self) -> Fault {
        let mut countdown = Countdown::new(EXIT_TIMEOUT, self.group.id);
        loop {
            match self.group.try_wait() {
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

fn holds_a_line(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().contains(&b'\n')
}

fn fault_of_exit(status: ExitStatus) -> Fault {
    Crash::of(status).map_or(Fault::Exited(status.code()), Fault::Crashed)
}

/// A wait is cut into slices, so that an interruption spoils only one.
const LONGEST_SLICE: Duration = Duration::from_millis(25);
const SHORTEST_SLICE: Duration = Duration::from_millis(1);
const FEWEST_SLICES: u32 = 4;
/// A slice that ends this late means that we were stopped or frozen, and perhaps the bot too.
const OVERRUN: Duration = Duration::from_millis(20);
/// However busy the machine, a wait ends: at most so many times its length are given back, and a
/// spoilt slice still counts for this fraction of itself.
const MOST_STRETCH: u32 = 4;

/// The time that a bot has left. It runs down only while we are really waiting, and while the bot
/// is not kept from a processor.
struct Countdown {
    left: Duration,
    slice: Duration,
    refundable: Duration,
    process: u32,
    /// The last reading of [`time_queued`].
    queued: Option<Duration>,
}

impl Countdown {
    fn new(time: Duration, process: u32) -> Self {
        Self {
            left: time,
            slice: (time / FEWEST_SLICES).clamp(SHORTEST_SLICE, LONGEST_SLICE),
            refundable: time * MOST_STRETCH,
            process,
            queued: None,
        }
    }

    fn is_over(&self) -> bool {
        self.left.is_zero()
    }

    /// Gives `wait` the longest that it may take: no time at all once the countdown is over.
    fn spend<T>(&mut self, wait: impl FnOnce(Duration) -> T) -> T {
        let allowed = self.left.min(self.slice);
        if allowed.is_zero() {
            return wait(allowed);
        }
        let start = Instant::now();
        let result = wait(allowed);
        let taken = start.elapsed();
        let counted = if taken > allowed + OVERRUN {
            (allowed / MOST_STRETCH).max(SHORTEST_SLICE)
        } else {
            taken.min(allowed)
        };
        self.left = self.left.saturating_sub(counted);
        // A prompt answer thus costs no system call here.
        if taken >= allowed {
            self.refund_time_queued();
        }
        result
    }

    fn refund_time_queued(&mut self) {
        let queued = time_queued(self.process);
        if let (Some(before), Some(now)) = (self.queued, queued) {
            let refund = now.saturating_sub(before).min(self.refundable);
            self.refundable -= refund;
            self.left += refund;
        }
        self.queued = queued;
    }
}

/// How long a process has been ready to run while others had the processors. Only Linux tells.
fn time_queued(process: u32) -> Option<Duration> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let figures = std::fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    let nanoseconds = figures.split_whitespace().nth(1)?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}
