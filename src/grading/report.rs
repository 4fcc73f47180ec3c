//! All that is found out about one hand-in.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::best::{Attempt, Earned, Failed, Interpretation, Unsure, best};
use super::dice::{Cause, Ranks};
use super::files::HandedFile;
use super::number::{Checks, Demand};
use super::python::is_python;
use super::score::{Graded, measure};
use super::versions::{are_versions, is_executable};
use super::workshop::{Attempts, Played, Strategy};
use crate::arena::Measure;
use crate::games::{Flaw, GameKind};

/// A mistake that costs fewer marks is not counted across a class.
const NOTABLE_COST: f64 = 0.25;

pub(crate) struct Report {
    pub game: GameKind,
    pub strategy: Attempt<Strategy>,
    /// How `identifie` fared, if anything like it was found.
    pub ranks: Option<Attempt<Ranks>>,
    /// The versions that gave neither mark.
    pub passed_over: Vec<PassedOver>,
    /// The files that are still as `jeux bot new` wrote them.
    pub starters: BTreeSet<PathBuf>,
    /// The other sources and executables.
    pub unused: Vec<PathBuf>,
}

pub(crate) struct PassedOver {
    pub file: PathBuf,
    /// Whether the mark is that of `identifie`.
    pub is_of_ranks: bool,
    /// Its best mark.
    pub outcome: Result<f64, Failed>,
}

/// Something that several students may have in common. `Text::finding` words it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finding {
    Mistake(Flaw),
    /// `identifie` gets this rank wrong.
    WrongRank(usize),
    RanksFail,
    Unmet(Demand),
}

impl Report {
    pub(crate) fn without_a_mark(game: GameKind, failed: Failed) -> Self {
        Self {
            game,
            strategy: Attempt::failed(Interpretation::default(), failed),
            ranks: None,
            passed_over: Vec::new(),
            starters: BTreeSet::new(),
            unused: Vec::new(),
        }
    }

    pub(super) fn new(
        game: GameKind,
        attempts: &Attempts,
        files: &[HandedFile],
        starters: BTreeSet<PathBuf>,
        is_partial: bool,
    ) -> Self {
        let has_a_strategy = attempts.strategies.iter().any(Attempt::works);
        let strangers = strangers(&attempts.strategies);
        let strangers = strangers.or(self::strangers(&attempts.ranks).filter(|_| !has_a_strategy));
        if let Some(pair) = strangers {
            return Self::without_a_mark(game, Failed::Unsure(Unsure::TwoStudents(pair)));
        }
        let paths = files.iter().map(|file| file.path.clone());
        let mut report = Self::without_a_mark(game, Failed::NoSource(paths.collect()));
        report.ranks = best(&attempts.ranks, is_partial);
        if let Some(strategy) = best(&attempts.strategies, is_partial) {
            report.strategy = strategy;
        }
        // An error that keeps both functions from being tried is told once.
        let strategy = &mut report.strategy;
        report
            .ranks
            .take_if(|ranks| match (&ranks.outcome, &strategy.outcome) {
                (Err(Failed::Function(failure)), _) => failure.cause == Cause::Missing(None),
                (Err(Failed::NoCompile(_)), Err(Failed::NoCompile(_))) => true,
                (Err(error @ Failed::NoCompile(_)), Err(Failed::NoSource(_))) => {
                    *strategy = Attempt::failed(ranks.reading.clone(), error.clone());
                    true
                }
                _ => false,
            });

        let used = report.files();
        let mut passed_over = others(&attempts.strategies, &used, false);
        passed_over.extend(others(&attempts.ranks, &used, true));
        let mut named = used;
        passed_over.retain(|version| named.insert(version.file.clone()));
        let is_program =
            |file: &&HandedFile| file.had_extension("c") || is_python(file) || is_executable(file);
        let programs = files
            .iter()
            .filter(is_program)
            .map(|file| file.path.clone());
        Self {
            unused: (programs.filter(|path| !named.contains(path) && !starters.contains(path)))
                .collect(),
            passed_over,
            starters,
            ..report
        }
    }

    /// Those that the two marks come from.
    pub(crate) fn files(&self) -> BTreeSet<PathBuf> {
        let of_ranks = self.ranks.iter().flat_map(|ranks| &ranks.reading.files);
        let files = self.strategy.reading.files.iter().chain(of_ranks);
        files.cloned().collect()
    }

    /// As JSON gives it.
    pub(crate) fn status(&self) -> &'static str {
        (self.strategy.outcome.as_ref()).map_or_else(Failed::status, |_| "graded")
    }

    pub(crate) fn played(&self) -> Option<&Played> {
        match &self.strategy.outcome {
            Ok(Strategy::Played(played)) => Some(played),
            _ => None,
        }
    }

    pub(crate) fn graded(&self) -> Option<&Graded> {
        self.played().map(|played| &played.graded)
    }

    /// Those of the number sheet, even if some are undecided.
    pub(crate) fn checks(&self) -> Option<&Checks> {
        match &self.strategy.outcome {
            Ok(Strategy::Checked(checks)) | Err(Failed::Unsure(Unsure::Undecided(checks))) => {
                Some(checks)
            }
            _ => None,
        }
    }

    pub(crate) fn score(&self) -> Option<Measure> {
        Some(match self.strategy.outcome.as_ref().ok()? {
            Strategy::Played(played) => played.graded.score,
            Strategy::Checked(checks) => measure([checks.score(); 3]),
        })
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.score().is_some() && self.graded().is_none_or(|graded| graded.estimate.is_none())
    }

    /// Out of 20. It is 0 for an `identifie` that is sure not to return.
    pub(crate) fn identifie_mark(&self) -> Option<f64> {
        match &self.ranks.as_ref()?.outcome {
            Ok(ranks) => Some(ranks.mark()),
            Err(Failed::Function(failure)) if failure.is_sure() => Some(0.0),
            Err(_) => None,
        }
    }

    /// Each comes once at most.
    pub(crate) fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let Some(graded) = self.graded() {
            let mistakes = graded.mistakes().iter();
            let notable = mistakes.filter(|(_, cost)| graded.in_marks(*cost) >= NOTABLE_COST);
            findings.extend(notable.map(|(mistake, _)| Finding::Mistake(mistake.flaw)));
        }
        let checks = self.checks().into_iter().flat_map(Checks::each);
        let unmet = checks.filter(|(_, verdict)| verdict.holds() == Some(false));
        findings.extend(unmet.map(|(demand, _)| Finding::Unmet(demand)));
        match self.ranks.as_ref().map(|ranks| &ranks.outcome) {
            Some(Ok(ranks)) => {
                let wrong = ranks.right_and_wrong().1.into_iter();
                findings.extend(wrong.map(|rank| Finding::WrongRank(rank as usize)));
            }
            _ if self.identifie_mark().is_some() => findings.push(Finding::RanksFail),
            _ => {}
        }
        findings
    }
}

/// Two files in which the same function works, and that may be two students'.
fn strangers<T: Earned>(attempts: &[Attempt<T>]) -> Option<[PathBuf; 2]> {
    let working = || attempts.iter().filter(|attempt| attempt.works());
    let mut pairs = working().flat_map(|one| working().map(|other| [&one.reading, &other.reading]));
    let pair = pairs.find(|[one, other]| {
        one.function == other.function && !are_versions(&one.home, &other.home)
    })?;
    Some(pair.map(|reading| reading.home.clone()))
}

/// The attempts that used other files, the best first.
fn others<T: Earned>(
    attempts: &[Attempt<T>],
    used: &BTreeSet<PathBuf>,
    is_of_ranks: bool,
) -> Vec<PassedOver> {
    let is_there = |attempt: &&Attempt<T>| !attempt.outcome.as_ref().is_err_and(Failed::is_missing);
    let mut attempts: Vec<_> = attempts
        .iter()
        .filter(|a| a.counts())
        .filter(is_there)
        .collect();
    attempts.sort_by(|one, other| {
        other
            .mark()
            .unwrap_or(-1.0)
            .total_cmp(&one.mark().unwrap_or(-1.0))
    });
    let passed_over = |attempt: &Attempt<T>| {
        let Interpretation { home, files, .. } = &attempt.reading;
        let file = [home]
            .into_iter()
            .chain(files)
            .find(|file| !used.contains(*file))?;
        Some(PassedOver {
            file: file.clone(),
            is_of_ranks,
            outcome: attempt.outcome.as_ref().map(T::mark).map_err(Failed::clone),
        })
    };
    attempts.into_iter().filter_map(passed_over).collect()
}
