//! All that is found out about one hand-in.

use super::candidate::Candidate;
use super::exam::{Exam, Graded};
use super::rejection::Rejection;
use super::trouble::Trouble;
use super::workshop::Workshop;
use crate::arena::confinement::Confinement;
use crate::games::Stop;

// STUB
pub(crate) struct Report {
    pub built: Result<Candidate, Rejection>,
    pub graded: Option<Graded>,
}

/// Several hand-ins may be graded at once, on as many threads.
pub(crate) fn grade(
    workshop: &Workshop,
    _exam: &Exam,
    hand_in: &Confinement,
    stop: &Stop,
) -> Result<Report, Trouble> {
    Ok(Report {
        built: workshop.build(hand_in, stop)?,
        graded: None,
    })
}
