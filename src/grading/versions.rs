//! Which of a hand-in's C files to start from.

use std::cmp::Reverse;

use super::c::{Program, Project, Unit};
use super::dice_exercise::{Likeness, functions_of, likeness};
use crate::games::GameKind;

/// Of versions that nothing tells apart, so many are tried until one compiles.
const MOST_VERSIONS_TRIED: usize = 3;

/// How much a unit looks like the heart of a hand-in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Promise {
    Nothing,
    HasMain,
    /// It has a part of the exercise, or looks like a bot.
    Likely,
    /// It is a starter, or has the exercise's strategy.
    Sure,
}

/// The greater is the likelier, by each field in turn. Only an equal stands in for a version that
/// does not compile, so that an old one is never marked instead of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Named as C, and with something to mark.
    is_source: bool,
    promise: Promise,
    is_plain: bool,
    leftover_marks: Reverse<usize>,
    final_marks: usize,
    is_starter: bool,
}

/// The best first.
pub(super) fn likeliest<'a>(project: &'a Project<'a>, game: GameKind) -> (Promise, Vec<&'a Unit>) {
    let ranked = project
        .units
        .iter()
        .map(|unit| (rank(project, unit, game), unit));
    let mut ranked: Vec<(Rank, &Unit)> = ranked.collect();
    let Some(best) = ranked.iter().map(|(rank, _)| *rank).max() else {
        return (Promise::Nothing, Vec::new());
    };
    ranked.retain(|(rank, _)| *rank == best);
    ranked.sort_by_cached_key(|&(_, unit)| {
        let (program, functions) = (Program::alone(project, unit), functions_of(game));
        let written = functions
            .iter()
            .filter(|name| program.seems_to_define(name));
        Reverse((!unit.is_included, written.count(), &unit.standing))
    });
    let units = ranked
        .iter()
        .take(MOST_VERSIONS_TRIED)
        .map(|&(_, unit)| unit);
    (best.promise, units.collect())
}

fn rank<'a>(project: &'a Project<'a>, unit: &'a Unit, game: GameKind) -> Rank {
    let program = Program::alone(project, unit);
    let signs = program.signs(game.id());
    let has_main = program.seems_to_define("main");
    let has_strategy =
        (functions_of(game).first()).is_some_and(|name| program.seems_to_define(name));
    let promise = if signs.is_starter && has_main || has_strategy {
        Promise::Sure
    } else if likeness(game, &program) > Likeness::Nothing || has_main && signs.flushes {
        Promise::Likely
    } else if has_main {
        Promise::HasMain
    } else {
        Promise::Nothing
    };
    Rank {
        is_source: unit.is_plain && promise >= Promise::Likely,
        promise,
        is_plain: unit.is_plain,
        leftover_marks: unit.standing.leftover_marks,
        final_marks: unit.standing.final_marks,
        is_starter: signs.is_starter,
    }
}
