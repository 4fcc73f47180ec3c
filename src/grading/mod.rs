//! From a student's files to a mark.
//!
//! A hand-in holds one or more `versions`, and each may be read in several ways. The `workshop`
//! builds and tries them all, and `best` keeps the best or says why no mark is sure.

mod best;
mod c;
pub(crate) mod class;
pub(crate) mod dice;
mod exam;
mod files;
mod given_files;
pub(crate) mod number;
mod python;
mod questions;
mod report;
mod run;
mod score;
mod versions;
mod workshop;

#[cfg(all(test, unix))]
mod tests;

pub(crate) use self::best::{Failed, Form, Interpretation, MOST_RUNS, Unsure};
pub(crate) use self::c::CompileError;
pub(crate) use self::exam::Exam;
pub(crate) use self::given_files::{MOST_FILES, MOST_MEGABYTES, Refusal, copy_given};
pub(crate) use self::questions::Budget;
pub(crate) use self::report::{Finding, PassedOver, Report};
pub(crate) use self::score::{FULL_MARKS, Graded, WhyEstimated};
pub(crate) use self::workshop::Workshop;

/// What stops the grading, through no fault of the student's.
#[derive(Debug)]
pub(crate) enum Trouble {
    /// The one that was looked for.
    NoCompiler(String),
    Io(std::io::Error),
    /// A bot could not be run.
    Bot(crate::arena::bot::Trouble),
    Stopped,
}

impl From<std::io::Error> for Trouble {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}
