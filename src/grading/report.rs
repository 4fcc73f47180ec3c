//! All that is found out about one hand-in.

use super::candidate::{Candidate, Form};
use super::dice_exercise::{Cause, Failure, Rerolls};
use super::dice_marks::{Ranks, Remark, grade_rerolls};
use super::exam::Exam;
use super::graded::Graded;
use super::rejection::Rejection;
use super::trouble::Trouble;
use super::workshop::Workshop;
use crate::arena::bot::Incident;
use crate::arena::confinement::Confinement;
use crate::games::keyword::Keyword;
use crate::games::{Flaw, GameKind, Stop};

/// A mistake that costs fewer marks is not counted across a class.
const NOTABLE_COST: f64 = 0.25;

/// Why a strategy has no score.
#[derive(Debug, Clone)]
pub(crate) enum Failed {
    Unbuilt(Rejection),
    Function(Failure),
    Exchange(Incident),
}

/// Something that several students may have in common. `Text::finding` words it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finding {
    /// With the report's status.
    NotGraded(&'static str),
    Mistake(Flaw),
    /// `identifie` gets this rank wrong.
    WrongRank(usize),
    RanksFail,
    ShiftedRanks,
    InvertedFlags,
}

pub(crate) struct Report {
    pub game: GameKind,
    /// `None` if nothing could be built.
    pub candidate: Option<Candidate>,
    pub graded: Result<Graded, Failed>,
    /// What `rejoue` did, in the exercise's form.
    pub rerolls: Option<Rerolls>,
    /// How `identifie` fared, if anything like it was found.
    pub ranks: Option<Result<Ranks, Failure>>,
    pub remarks: Vec<Remark>,
}

impl Report {
    /// As JSON gives it.
    pub(crate) fn status(&self) -> &'static str {
        match &self.graded {
            Ok(_) => "graded",
            Err(Failed::Unbuilt(rejection)) => rejection.status(),
            Err(Failed::Function(failure)) => failure.status(),
            Err(Failed::Exchange(incident)) => incident.fault.kind().id(),
        }
    }

    pub(crate) fn score(&self) -> Option<f64> {
        Some(self.graded.as_ref().ok()?.score.value)
    }

    /// The strategy's, out of 20 and to a tenth.
    pub(crate) fn mark(&self) -> Option<f64> {
        self.graded.as_ref().ok().map(Graded::mark)
    }

    /// Out of 20. `None` where there is no such function, and 0 if it does not return.
    pub(crate) fn identifie_mark(&self) -> Option<f64> {
        match self.ranks.as_ref()? {
            Ok(ranks) => Some(ranks.mark()),
            Err(failure) if matches!(failure.cause, Cause::Missing(_)) => None,
            Err(_) => Some(0.0),
        }
    }

    /// Each comes once at most.
    pub(crate) fn findings(&self) -> Vec<Finding> {
        let is_inverted = |remark: &Remark| matches!(remark, Remark::InvertedFlags(_));
        let mut findings = match &self.graded {
            Ok(_) if self.remarks.iter().any(is_inverted) => vec![Finding::InvertedFlags],
            Ok(graded) => (graded.mistakes().iter())
                .filter(|(_, cost)| graded.in_marks(*cost) >= NOTABLE_COST)
                .map(|(mistake, _)| Finding::Mistake(mistake.flaw))
                .collect(),
            Err(_) => vec![Finding::NotGraded(self.status())],
        };
        match &self.ranks {
            Some(Ok(ranks)) if ranks.shift.is_some() => findings.push(Finding::ShiftedRanks),
            Some(Ok(ranks)) => {
                let wrong = ranks.right_and_wrong().1.into_iter();
                findings.extend(wrong.map(|rank| Finding::WrongRank(rank as usize)));
            }
            Some(Err(_)) => findings.push(Finding::RanksFail),
            None => {}
        }
        findings
    }
}

/// Several hand-ins may be graded at once, on as many threads.
pub(crate) fn grade(
    workshop: &Workshop,
    exam: &Exam,
    hand_in: &Confinement,
    stop: &Stop,
) -> Result<Report, Trouble> {
    let game = exam.options.game();
    let candidate = match workshop.build(hand_in, stop)? {
        Ok(candidate) => candidate,
        Err(rejection) => {
            return Ok(Report {
                game,
                candidate: None,
                graded: Err(Failed::Unbuilt(rejection)),
                rerolls: None,
                ranks: None,
                remarks: Vec::new(),
            });
        }
    };
    let ranks = candidate.ranks(stop)?;
    let rerolls = match candidate.form {
        Form::Exercise => candidate.rerolls(stop)?.map(Some),
        Form::Starter | Form::Protocol => Ok(None),
    };
    let graded = match &rerolls {
        Err(failure) => Err(Failed::Function(failure.clone())),
        Ok(table) => match (table.as_ref()).and_then(|table| grade_rerolls(&exam.paper, table)) {
            Some(graded) => Ok(graded),
            None => exam.question(&candidate, stop)?.map_err(Failed::Exchange),
        },
    };
    let rerolls = rerolls.ok().flatten();
    let ranks = ranks.map(|returned| returned.map(|returned| Ranks::of(&returned)));
    let on_rerolls = (rerolls.as_ref().zip(graded.as_ref().ok()))
        .and_then(|(rerolls, graded)| Remark::on_rerolls(&exam.paper, rerolls, graded.mark()));
    let shift = ranks.iter().flatten().find_map(|ranks| ranks.shift);
    let remarks = on_rerolls
        .into_iter()
        .chain(shift.map(Remark::ShiftedRanks));
    Ok(Report {
        game,
        candidate: Some(candidate),
        graded,
        rerolls,
        ranks,
        remarks: remarks.collect(),
    })
}
