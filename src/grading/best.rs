//! The two rules of marking: of all the ways to read a hand-in the best is kept, and a mark is
//! given only when it is sure.

use std::path::PathBuf;

use super::c::{CompileError, Signs};
use super::dice::{Cause, FunctionFailure};
use super::number::Checks;
use crate::arena::bot::Incident;
use crate::games::keyword::Keyword;

/// The most times that one hand-in's programs are run to find its best reading.
pub(crate) const MOST_RUNS: usize = 50;
/// A mark from which whatever could not be tried would make little difference.
pub(super) const SOUND: f64 = 15.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// A bot made from one of our starters.
    Starter,
    /// C with the exercise's functions, under our harness.
    Exercise,
    /// Anything else, tried as a bot.
    Protocol,
    /// The number sheet's whole game, played as a person would.
    Interactive,
}

impl Form {
    pub(super) fn of_bot(signs: Signs) -> Self {
        if signs.is_starter {
            Self::Starter
        } else {
            Self::Protocol
        }
    }
}

/// One way to read a hand-in.
#[derive(Debug, Clone, Default)]
pub(crate) struct Interpretation {
    /// `None` if nothing was built.
    pub form: Option<Form>,
    /// From the hand-in's folder.
    pub files: Vec<PathBuf>,
    /// The one of them that holds the function, or the bot's `main`.
    pub home: PathBuf,
    /// The function that stands for the one that the sheet names, if it is another.
    pub function: Option<String>,
    /// The values that were given to what `main` would have set.
    pub settings: Vec<(String, i64)>,
    pub is_sorted_first: bool,
    /// Whether a flag of 1 keeps a die.
    pub is_inverted: bool,
    /// Whether `rejoue` returns the hand, with 0 for the dice to reroll.
    pub has_holes: bool,
    /// A name that is defined nowhere, and that the exercise's functions do not need.
    pub undefined: Option<String>,
    /// Whether it has the exercise's strategy in Python, with no sign of the bots' protocol.
    pub is_exercise_in_python: bool,
}

/// Why a reading has no mark.
#[derive(Debug, Clone)]
pub(crate) enum Failed {
    /// With the files that the hand-in holds instead.
    NoSource(Vec<PathBuf>),
    NoCompile(CompileError),
    Function(FunctionFailure),
    Exchange(Incident),
    Unsure(Unsure),
}

/// Why a person must look.
#[derive(Debug, Clone)]
pub(crate) enum Unsure {
    /// A whole game for people, of a kind that jeux cannot play.
    Interactive,
    /// The number sheet's game, of which jeux could not decide every check.
    Undecided(Checks),
    TwoStudents([PathBuf; 2]),
    TooManyReadings,
    /// This file does not compile or fails, and what works beside it may not be the real work.
    BesideAFailure(PathBuf, Box<Failed>),
    /// An archive could not be opened, and may hold the real work.
    LeftOut,
    /// It reads this, which the rest of the program sets in a way that cannot be guessed.
    SetElsewhere(String),
    /// Its answers depend on the calls that came before.
    Remembers,
    /// It reads a local variable that it has not set, under a compiler that leaves those to luck.
    UnsetLocal,
    /// From the lowest mark to the highest that it may deserve.
    WideEstimate(f64, f64),
    /// `identifie` tells the hands apart by numbers of its own: the ranks plus this, if that is all.
    OwnNumbers(Option<i32>),
}

impl Failed {
    /// As JSON gives it.
    pub(crate) fn status(&self) -> &'static str {
        match self {
            Self::NoSource(_) => "no-source",
            Self::Unsure(_) | Self::NoCompile(CompileError::Needs(..)) => "needs-review",
            Self::NoCompile(_) => "no-compile",
            Self::Function(failure) => failure.status(),
            Self::Exchange(incident) => incident.fault.kind().id(),
        }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::Function(failure) if matches!(failure.cause, Cause::Missing(_)))
    }
}

/// What a reading earns.
pub(crate) trait Earned: Clone {
    /// What a function that does nothing may get.
    const NOTHING: f64 = 0.0;

    /// Out of 20.
    fn mark(&self) -> f64;

    fn beats(&self, other: &Self) -> bool {
        self.mark() > other.mark()
    }
}

#[derive(Clone)]
pub(crate) struct Attempt<T> {
    pub reading: Interpretation,
    pub outcome: Result<T, Failed>,
    /// Otherwise it was tried on the off chance, and counts only if it works.
    pub(super) is_expected: bool,
}

impl<T: Earned> Attempt<T> {
    pub(super) fn failed(reading: Interpretation, failed: Failed) -> Self {
        Self {
            reading,
            outcome: Err(failed),
            is_expected: true,
        }
    }

    pub(crate) fn mark(&self) -> Option<f64> {
        self.outcome.as_ref().ok().map(T::mark)
    }

    /// Whether it does better than a skeleton.
    pub(super) fn works(&self) -> bool {
        self.mark().is_some_and(|mark| mark > T::NOTHING)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.mark().is_some_and(|mark| mark >= SOUND)
    }

    pub(super) fn counts(&self) -> bool {
        self.is_expected || self.works()
    }

    /// Takes its mark away.
    pub(super) fn doubt(&mut self, unsure: Unsure) {
        self.is_expected = self.counts();
        self.outcome = Err(Failed::Unsure(unsure));
    }

    pub(super) fn beats(&self, other: &Self) -> bool {
        match (&self.outcome, &other.outcome) {
            (Ok(earned), Ok(other)) => earned.beats(other),
            (Err(failed), Err(other)) => other.is_missing() && !failed.is_missing(),
            (outcome, _) => outcome.is_ok(),
        }
    }
}

/// Of equals, the first. `is_partial` says that a part of the hand-in could not be read.
pub(super) fn best<T: Earned>(attempts: &[Attempt<T>], is_partial: bool) -> Option<Attempt<T>> {
    let counted = || attempts.iter().filter(|attempt| attempt.counts());
    let mut kept = counted()
        .reduce(|kept, next| if next.beats(kept) { next } else { kept })?
        .clone();
    if kept.is_sound() {
        return Some(kept);
    }
    let has_a_mark = kept.outcome.is_ok();
    let is_there = |attempt: &&Attempt<T>| !attempt.outcome.as_ref().is_err_and(Failed::is_missing);
    let is_alone =
        (counted().filter(is_there)).all(|other| other.reading.files == kept.reading.files);
    let doubt = counted().filter(is_there).find_map(|other| {
        let failed = other.outcome.as_ref().err()?;
        let beside = || Unsure::BesideAFailure(other.reading.home.clone(), failed.clone().into());
        match failed {
            // Beside a bot, it is another part of the homework.
            Failed::Unsure(Unsure::Interactive) if has_a_mark => None,
            // It was also tried in the other form.
            _ if has_a_mark
                && other.reading.home == kept.reading.home
                && other.reading.form != kept.reading.form
                && other.reading.form.is_some() =>
            {
                None
            }
            Failed::Unsure(unsure) => Some((unsure.clone(), other)),
            Failed::NoCompile(_) if !is_alone => Some((beside(), other)),
            _ => (has_a_mark && !kept.works()).then(|| (beside(), other)),
        }
    });
    if let Some((unsure, other)) = doubt {
        kept.reading = other.reading.clone();
        kept.doubt(unsure);
    } else if is_partial && has_a_mark {
        kept.doubt(Unsure::LeftOut);
    }
    Some(kept)
}
