//! The lens in words: how many guesses the numbers need, and what one guess does to that.

use crate::games::number::{Interval, Move, Number, Split, Staircase, reach_of};
use crate::games::{Coachable, Grade, Solution};
use crate::text::layout::table;
use crate::text::{Reading, Text};

pub(super) fn of(text: &Text, solution: &Solution<Number>, chosen: Option<&Move>) -> Reading {
    let possible = solution.position.possible();
    let needed = possible.worst_case();
    let short = |guesses| text.count_guesses(guesses).to_string();
    let (verdicts, effect) = match chosen {
        Some(chosen @ &Move::Guess(guess)) => {
            let split = possible.split(guess);
            let worst = split.worst_case();
            let headline = if worst > needed {
                text.number_instead_of(worst, needed)
            } else {
                text.number_at_worst(worst)
            };
            let effect = match solution.position.guesses_left() {
                left if left >= needed || !possible.contains(guess) => {
                    (Number::grade(solution, chosen), effect_of(text, split))
                }
                0 => (Grade::AlreadyLost, text.number_no_guess_left().to_string()),
                _ => (Grade::AlreadyLost, text.number_takes_luck().to_string()),
            };
            (vec![headline.to_string(), short(worst)], effect)
        }
        _ => (
            vec![text.number_enough(needed).to_string(), short(needed)],
            (Grade::Best, what_to_play(text, possible)),
        ),
    };
    Reading {
        verdicts,
        position: position(text, &solution.position),
        effect: Some(effect),
        theory: (needed > 1).then(|| {
            text.number_theory(reach_of(needed - 1), needed - 1, reach_of(needed), needed)
                .to_string()
        }),
    }
}

fn position(text: &Text, game: &Number) -> String {
    let possible = game.possible();
    let (count, needed) = (possible.count(), possible.worst_case());
    match game.guesses_left() {
        _ if count == 1 => text.number_one_left(possible.low()),
        0 => text.number_position_late(count, needed),
        left if left < needed => text.number_position_short(count, needed, left),
        _ => text.number_position(count, needed),
    }
    .to_string()
}

fn effect_of(text: &Text, split: Split) -> String {
    let (guess, left) = (split.guess, split.most_left());
    let needed = split.possible.worst_case();
    if !split.possible.contains(guess) {
        text.number_guess_ruled_out(guess)
    } else if left == 0 {
        text.number_guess_ends(guess)
    } else if split.is_best() {
        text.number_guess_best(guess, left, needed)
    } else {
        text.number_guess_worse(guess, left, split.worst_case(), needed)
    }
    .to_string()
}

fn what_to_play(text: &Text, possible: Interval) -> String {
    let (middle, best) = (possible.middle(), possible.best_guesses());
    if possible.count() == 1 {
        text.number_guess_ends(middle)
    } else if best.count() == 1 {
        text.number_play_middle(middle)
    } else {
        text.number_play_range(middle, best.low(), best.high())
    }
    .to_string()
}

/// The middle's staircase, as a table.
pub(super) fn halvings(text: &Text, possible: Interval) -> Vec<String> {
    let headings = [
        text.number_column_step(),
        text.number_column_from(),
        text.number_column_to(),
        text.number_column_count(),
        text.number_column_guess(),
        text.number_column_left(),
    ];
    let mut rows = vec![headings.map(|heading| heading.to_string()).to_vec()];
    for (number, step) in (1..).zip(Staircase::after(possible.split(possible.middle())).steps) {
        let (low, high) = (step.possible.low(), step.possible.high());
        let count = step.possible.count();
        let figures = [number, low, high, count, step.guess, step.most_left()];
        rows.push(figures.map(|figure| figure.to_string()).to_vec());
    }
    table(&rows, &[])
}
