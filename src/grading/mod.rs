//! From a student's files to a mark: building them into a program, and examining that program.

mod candidate;
mod exam;
mod report;
mod workshop;

pub(crate) use self::candidate::{Candidate, Form, Rejection};
pub(crate) use self::exam::{Exam, Graded};
pub(crate) use self::report::{Report, grade};
pub(crate) use self::workshop::{Trouble, Workshop};
