//! The secret-number sheet: a whole game for people, played to check the sheet's seven demands.
//!
//! jeux supplies `rand` and the keyboard, so a game can be replayed with any secret and any lines.
//! Nothing is read from its wording but the sense of its two replies. Each check compares dialogues
//! that differ in one thing, so that one fault costs one check.

mod checks;
mod dialogue;
mod hints;
mod opening;

use self::dialogue::Executable;
pub(crate) use self::dialogue::{End, Exchange};
use super::Trouble;
use super::best::{Failed, Unsure};
use super::c::Program;
use super::score::FULL_MARKS;
use super::workshop::Marking;
use crate::games::GameKind;
use crate::games::keyword::{Keyword, keywords};

keywords! {
    pub(crate) enum Demand {
        Maximum = "maximum",
        BadMaximum = "bad-maximum",
        Answers = "answers",
        OutOfRange = "out-of-range",
        NotANumber = "not-a-number",
        Count = "count",
        Bound = "bound",
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Finding {
    Holds,
    /// With what the sheet expected, and the dialogue that shows otherwise.
    Fails(Requirement, Exchange),
    Undecided(Exchange),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Requirement {
    AsksForMaximum,
    /// With this draw, the secret is this end of the range.
    Secret(i64),
    NoSecretAbove(i64),
    Refusal,
    Acceptance,
    /// The reply to a guess below this secret, or above it.
    Hint(i64),
    GoesOn,
    Ends,
    Warning,
    NoWarning,
    NotCounted(u64),
    Count(u64),
    Bound(u64),
}

/// In the order of `Demand::ALL`.
#[derive(Debug, Clone)]
pub(crate) struct Checks(Vec<Finding>);

impl Finding {
    pub(crate) fn holds(&self) -> Option<bool> {
        match self {
            Self::Holds => Some(true),
            Self::Fails(..) => Some(false),
            Self::Undecided(_) => None,
        }
    }
}

impl Checks {
    pub(crate) fn each(&self) -> impl Iterator<Item = (Demand, &Finding)> {
        Demand::ALL.iter().copied().zip(&self.0)
    }

    /// The share that holds.
    pub(crate) fn score(&self) -> f64 {
        let held = self
            .0
            .iter()
            .filter(|verdict| verdict.holds() == Some(true));
        held.count() as f64 / self.0.len() as f64
    }

    pub(super) fn mark(&self) -> f64 {
        (FULL_MARKS * self.score() * 10.0).round() / 10.0
    }

    /// Whether jeux could play the game at all.
    pub(crate) fn is_followed(&self) -> bool {
        self.0.iter().any(|verdict| verdict.holds().is_some())
    }
}

/// Whether this game's hand-ins may be the sheet's.
pub(crate) fn is_asked(game: GameKind) -> bool {
    game == GameKind::Number
}

pub(super) fn check(job: Marking, program: &Program) -> Result<Result<Checks, Failed>, Trouble> {
    let game = match Executable::build(job, program)? {
        Ok(game) => game,
        Err(error) => return Ok(Err(Failed::NoCompile(error))),
    };
    if game.is_left_to_luck {
        return Ok(Err(Failed::Unsure(Unsure::UnsetLocal)));
    }
    let checks = Checks(match opening::follow(&game)? {
        Ok(solved) => checks::all(&solved)?.into(),
        Err(dialogue) => vec![Finding::Undecided(dialogue); Demand::ALL.len()],
    });
    if checks.0.iter().any(|verdict| verdict.holds().is_none()) {
        return Ok(Err(Failed::Unsure(Unsure::Undecided(checks))));
    }
    Ok(Ok(checks))
}
