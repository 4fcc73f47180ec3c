//! From a student's files to a mark: building them into a program, and examining that program.

mod c;
mod candidate;
pub(crate) mod class;
pub(crate) mod dice_exercise;
mod dice_marks;
mod exam;
mod files;
mod given_files;
mod graded;
mod python;
mod rejection;
mod report;
mod run;
mod sitting;
mod standing;
mod trouble;
mod versions;
mod workshop;

#[cfg(all(test, unix))]
mod tests;

pub(crate) use self::candidate::{Candidate, Form};
pub(crate) use self::dice_marks::{Ranks, Remark};
pub(crate) use self::exam::Exam;
pub(crate) use self::given_files::{MOST_FILES, MOST_MEGABYTES, Refusal, copy_given};
pub(crate) use self::graded::{Doubt, FULL_MARKS, Graded};
pub(crate) use self::rejection::{CompileError, Rejection};
pub(crate) use self::report::{Failed, Finding, Report, grade};
pub(crate) use self::sitting::Budget;
pub(crate) use self::trouble::Trouble;
pub(crate) use self::workshop::Workshop;
