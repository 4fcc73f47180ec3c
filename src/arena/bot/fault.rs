//! Why a bot gave no move: the ways in which it misbehaves, and the troubles that are not its fault.

use std::io;
use std::io::ErrorKind;
use std::process::ExitStatus;

use super::defect::Defect;
use super::process_group;
use crate::games::keyword::keywords;
use crate::games::{IllegalMove, Turn};
use crate::session::{Session, visible};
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
    Defective(Defect),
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
            | Self::Defective(_) => FaultKind::CannotStart,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crash {
    BadAddress,
    Arithmetic,
    StackOverflow,
    Aborted,
    SpoiltHeap,
    IllegalInstruction,
    /// A DLL that it needs is missing, or is not the one that it was built with.
    MissingLibrary,
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
    /// Windows' own code for it.
    Exception(u32),
}

impl Crash {
    /// `None` for a program that ended of its own accord.
    pub(crate) fn of(status: ExitStatus) -> Option<Self> {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Some(Self::of_signal(signal));
        }
        let code = status.code().filter(|_| cfg!(windows))?;
        Self::of_windows_status(code.cast_unsigned())
    }

    #[cfg(unix)]
    fn of_signal(signal: i32) -> Self {
        match signal {
            libc::SIGSEGV => Self::BadAddress,
            libc::SIGFPE => Self::Arithmetic,
            _ => Self::Signal(signal),
        }
    }

    /// The codes are those of `ntstatus.h`.
    fn of_windows_status(status: u32) -> Option<Self> {
        Some(match status {
            0xC000_0005 | 0xC000_0006 | 0xC000_008C => Self::BadAddress,
            0xC000_008D..=0xC000_0095 => Self::Arithmetic,
            0xC000_00FD => Self::StackOverflow,
            // `abort` exits with 3 in MinGW's usual C library, and fails fast in the newer one.
            3 | 0x4000_0015 | 0xC000_0409 => Self::Aborted,
            0xC000_0374 => Self::SpoiltHeap,
            0xC000_001D | 0xC000_0096 => Self::IllegalInstruction,
            0xC000_007B | 0xC000_0135 | 0xC000_0138 | 0xC000_0139 => Self::MissingLibrary,
            // Warnings, errors, and the uncaught exceptions of GCC, Visual C++ and .NET. The other
            // negative numbers are left to `return -1`.
            0x8000_0001..=0x8000_FFFF
            | 0xC000_0000..=0xC0FF_FFFF
            | 0x2047_4343
            | 0xE06D_7363
            | 0xE043_4352 => Self::Exception(status),
            _ => return None,
        })
    }
}

/// Taken for a virus, removed as one, for administrators only, and barred by two kinds of policy.
const WINDOWS_REFUSALS: [i32; 5] = [225, 226, 740, 1260, 4551];
/// Not a valid program, and one for another processor.
const WINDOWS_BAD_FORMATS: [i32; 2] = [193, 216];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Unanswered {
    /// The only case that may count against the bot.
    Failed(Incident),
    /// Whoever asked must stop with an error, worded by `Text::trouble`.
    Trouble(Trouble),
    Stopped,
}

/// The system refused us something that running a bot takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trouble {
    NoScratchFolder(SystemError),
    /// No descriptor, process, thread or memory is left, or the file is still being written.
    CannotRun(SystemError),
}

/// What went wrong, before the exchange and the bot's stderr are added to it.
#[derive(Debug)]
pub(super) enum Setback {
    Fault(Fault),
    Trouble(Trouble),
}

impl Setback {
    /// The bot is blamed only for what is wrong with its own file or command.
    pub(super) fn of_start(error: io::Error) -> Self {
        let is_any = |codes: &[i32]| {
            cfg!(windows) && error.raw_os_error().is_some_and(|it| codes.contains(&it))
        };
        match error.kind() {
            _ if is_any(&WINDOWS_REFUSALS) => Fault::NotExecutable.into(),
            _ if is_any(&WINDOWS_BAD_FORMATS) => Fault::Defective(Defect::OtherSystem).into(),
            ErrorKind::NotFound => Fault::NotFound.into(),
            ErrorKind::PermissionDenied => Fault::NotExecutable.into(),
            _ if process_group::is_our_trouble(&error) => error.into(),
            _ => Fault::CannotStart((&error).into()).into(),
        }
    }
}

impl From<Fault> for Setback {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        Self::Trouble(Trouble::CannotRun((&error).into()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// The game is over, lost by the bot, and must be saved.
    Forfeit,
    /// A program that never started has not played, so there is no result to record.
    NoGame,
}

impl Incident {
    /// Applies the fault of the bot whose turn it is.
    pub(crate) fn settle(&self, session: &mut Session) -> Ruling {
        match session.turn() {
            Turn::Player(seat) if self.fault.kind() != FaultKind::CannotStart => {
                session.forfeit = Some(seat);
                Ruling::Forfeit
            }
            _ => Ruling::NoGame,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_status_is_a_crash_only_if_no_program_would_choose_it() {
        let crash = |status: i32| Crash::of_windows_status(status.cast_unsigned());
        assert_eq!(crash(-1_073_741_819), Some(Crash::BadAddress));
        assert_eq!(crash(-1_073_741_676), Some(Crash::Arithmetic));
        assert_eq!(crash(-1_073_741_571), Some(Crash::StackOverflow));
        assert_eq!(crash(-1_073_741_515), Some(Crash::MissingLibrary));
        assert_eq!(crash(-1_073_740_940), Some(Crash::SpoiltHeap));
        assert_eq!(crash(-1_073_740_791), Some(Crash::Aborted));
        assert_eq!(crash(-2_147_483_645), Some(Crash::Exception(0x8000_0003)));
        for chosen in [0, 1, 2, 255, 9009, -1, -1000] {
            assert_eq!(crash(chosen), None, "{chosen}");
        }
    }
}
