//! The ways in which a bot misbehaves.

use crate::games::IllegalMove;
use crate::games::keyword::keywords;
use crate::session::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Fault {
    NotFound,
    NotExecutable,
    CannotStart(String),
    Timeout,
    NeverReads,
    /// Killed by this signal.
    Crashed(i32),
    /// Ended, or closed its output, with this status if one is known.
    Exited(Option<i32>),
    LineTooLong,
    Unreadable,
    ExtraOutput,
    Illegal(IllegalMove),
}

keywords! {
    /// The reasons under which forfeits are counted.
    pub(crate) enum FaultKind {
        CannotStart = "cannot-start",
        Timeout = "timeout",
        Crash = "crash",
        Exit = "exit",
        LineTooLong = "line-too-long",
        Unreadable = "unreadable",
        IllegalMove = "illegal-move",
        Excluded = "excluded",
    }
}

impl Fault {
    pub(crate) fn kind(&self) -> FaultKind {
        match self {
            Self::NotFound | Self::NotExecutable | Self::CannotStart(_) => FaultKind::CannotStart,
            Self::Timeout | Self::NeverReads => FaultKind::Timeout,
            Self::Crashed(_) => FaultKind::Crash,
            Self::Exited(_) => FaultKind::Exit,
            Self::LineTooLong => FaultKind::LineTooLong,
            Self::Unreadable | Self::ExtraOutput => FaultKind::Unreadable,
            Self::Illegal(_) => FaultKind::IllegalMove,
        }
    }
}

/// An exchange that failed. Its texts are short and safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Incident {
    pub fault: Fault,
    pub question: String,
    pub answer: String,
    /// The last lines of the bot's stderr.
    pub stderr: Vec<String>,
}

impl Incident {
    pub(super) fn new(fault: Fault, question: String, answer: &str, stderr: &str) -> Self {
        let mut stderr: Vec<String> = stderr
            .lines()
            .rev()
            .filter(|line| !line.trim().is_empty())
            .take(4)
            .map(printable)
            .collect();
        stderr.reverse();
        Self {
            fault,
            question,
            answer: printable(answer),
            stderr,
        }
    }
}

/// At most 200 characters, with controls spelled out so that no terminal obeys them.
pub(super) fn printable(text: &str) -> String {
    const LONGEST: usize = 200;
    let mut shown = String::new();
    for (index, c) in text.trim_end().chars().enumerate() {
        match c {
            _ if index == LONGEST => return shown + "...",
            _ if Name::allows(c) => shown.push(c),
            _ => shown.extend(c.escape_default()),
        }
    }
    shown
}
