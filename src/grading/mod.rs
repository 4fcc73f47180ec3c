//! From a student's files to a mark: building them into a program, and examining that program.

mod candidate;
pub(crate) mod dice_exercise;
mod exam;
mod rejection;
mod report;
mod trouble;
mod workshop;

pub(crate) use self::candidate::{Candidate, Form};
pub(crate) use self::exam::{Exam, Graded};
pub(crate) use self::rejection::{CompileError, Rejection};
pub(crate) use self::report::{Report, grade};
pub(crate) use self::trouble::Trouble;
pub(crate) use self::workshop::Workshop;
