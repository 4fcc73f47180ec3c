//! The ways in which a bot misbehaves.

use super::crash::Crash;
use super::flaw::Flaw;
use crate::games::IllegalMove;
use crate::games::keyword::keywords;
use crate::session::visible;
use crate::system::SystemError;

/// How many lines of a bot's stderr an incident shows.
const STDERR_LINES: usize = 4;
/// How many characters are shown of a line that a bot wrote.
const SHOWN_CHARACTERS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Fault {
    NotFound,
    /// Not found, under a name that only Windows would read as a path.
    WindowsPath,
    NotExecutable,
    CannotStart(SystemError),
    /// It did not start, and its file shows why.
    Flawed(Flaw),
    Timeout,
    /// Its stdin is full of questions that it has not read.
    NeverReads,
    Crashed(Crash),
    /// Ended, or closed its output, with this status if one is known.
    Exited(Option<i32>),
    LineTooLong,
    /// Its answer is not the notation of a move.
    Unreadable,
    /// It wrote more than the one line.
    ExtraOutput,
    /// It wrote more moves than it was asked for, so any earlier one may have been taken as the
    /// answer to the wrong question.
    OutOfStep,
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
            Self::NotFound
            | Self::WindowsPath
            | Self::NotExecutable
            | Self::CannotStart(_)
            | Self::Flawed(_) => FaultKind::CannotStart,
            Self::Timeout | Self::NeverReads => FaultKind::Timeout,
            Self::Crashed(_) => FaultKind::Crash,
            Self::Exited(_) => FaultKind::Exit,
            Self::LineTooLong => FaultKind::LineTooLong,
            Self::Unreadable | Self::ExtraOutput | Self::OutOfStep => FaultKind::Unreadable,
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
    /// A line that came on top of the answer.
    pub surplus: Option<String>,
    /// The last lines of the bot's stderr.
    pub stderr: Box<[String]>,
    /// Whether the bot might do better with `--unconfined`.
    pub suspects_confinement: bool,
}

impl Incident {
    pub(super) fn new(
        fault: Fault,
        question: String,
        answer: &str,
        surplus: Option<&str>,
        stderr: &str,
    ) -> Self {
        Self {
            fault,
            question,
            answer: printable(answer),
            surplus: surplus.map(printable),
            stderr: last_lines(stderr),
            suspects_confinement: false,
        }
    }

    /// Whether the bot complained that the system had refused it something.
    pub(super) fn tells_of_a_refusal(&self) -> bool {
        const WORDS: [&str; 6] = [
            "denied",
            "not permitted",
            "non accordée",
            "non permise",
            "EACCES",
            "EPERM",
        ];
        let mut lines = self.stderr.iter().chain([&self.answer]);
        lines.any(|line| WORDS.iter().any(|word| line.contains(word)))
    }
}

/// The last few that are not blank, in their order and safe to print.
fn last_lines(text: &str) -> Box<[String]> {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let first_shown = lines.len().saturating_sub(STDERR_LINES);
    lines[first_shown..]
        .iter()
        .copied()
        .map(printable)
        .collect()
}

/// Cut short if it is long, with controls spelled out so that no terminal obeys them.
pub(super) fn printable(text: &str) -> String {
    let text = text.trim_end();
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}...", visible(&text[..end])),
        None => visible(text).into_owned(),
    }
}
