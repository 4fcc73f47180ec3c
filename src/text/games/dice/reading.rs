//! The lens in words: how the hands stand, and the chances of a choice.

use std::cmp::Ordering;

use super::chances::Chances;
use super::hands::{hand_name, keeping, kept_faces};
use crate::games::dice::{Dice, Hand, Ranking, Reroll, Role};
use crate::games::{Grade, Need, Solution};
use crate::text::layout::width;
use crate::text::{Reading, Text};

/// A hand with a longer name is only called "this hand".
const LONGEST_NAME: usize = 19;
/// A choice that is not the best, and whose faces take more room, is told by the dice it rolls.
const LONGEST_FACES: usize = 16;

/// With no reroll, it is about the best one.
pub(super) fn of(text: &Text, solution: &Solution<Dice>, reroll: Option<Reroll>) -> Reading {
    let advice = &solution.advice;
    let reroll = reroll.unwrap_or(advice.best);
    let chances = Chances::of(solution, reroll);
    let grade = advice.grade(reroll);
    let hand = advice.analysis.hand();
    let choice = by_keeping(text, hand, reroll, grade);
    let effect = if grade == Grade::Best {
        text.dice_effect_best(choice, chances.clause(text))
    } else {
        let best = keeping(text, hand, advice.kept(advice.best));
        if advice.need == Need::Points && chances.odds.win >= advice.best_odds.win {
            text.dice_effect_riskier(choice, chances.clause(text), best)
        } else {
            text.dice_effect_costly(choice, chances.clause(text), best)
        }
    };
    // "No chance" in large letters would pass for a verdict on the position.
    let is_hopeless = advice.need.chance(chances.odds) == 0.0;
    let verdicts = if is_hopeless {
        Chances::of(solution, advice.best).headlines(text)
    } else {
        chances.headlines(text)
    };
    Reading {
        verdicts,
        // There is room for one sentence, and the table already shows how the hands stand.
        position: match advice.need {
            Need::Points => position(text, &solution.position),
            Need::Win => text.dice_need_win().to_string(),
            Need::Draw => text.dice_need_draw().to_string(),
        },
        effect: Some((grade, effect.to_string())),
        theory: Some(chances.theory(text)),
    }
}

pub(super) fn position(text: &Text, game: &Dice) -> String {
    let Some((mine, theirs, role)) = game.pending_choice() else {
        return String::new();
    };
    let standing = standing(text, game.rules().ranking, mine, theirs);
    match role {
        Role::Opener => text.dice_before_rerolls(standing),
        Role::Responder => text.dice_before_reroll(standing),
    }
    .to_string()
}

/// `"Pair" loses to "Two pairs"`.
fn standing(text: &Text, ranking: Ranking, mine: &Hand, theirs: &Hand) -> String {
    let [own, other] = [mine, theirs].map(|hand| hand_name(text, ranking, hand));
    let has_names = width(&own).max(width(&other)) <= LONGEST_NAME;
    let has_same_value = ranking.value(mine) == ranking.value(theirs);
    match ranking.compare(mine, theirs) {
        Ordering::Equal => text.dice_level(),
        Ordering::Greater if has_same_value => text.dice_ahead_on_ties(),
        Ordering::Less if has_same_value => text.dice_behind_on_ties(),
        Ordering::Greater if has_names => text.dice_beats(own, other),
        Ordering::Less if has_names => text.dice_loses_to(own, other),
        Ordering::Greater => text.dice_ahead(),
        Ordering::Less => text.dice_behind(),
    }
    .to_string()
}

/// `Keeping 3 3 6`.
fn by_keeping(text: &Text, hand: &Hand, reroll: Reroll, grade: Grade) -> String {
    let faces = kept_faces(text, hand, hand.kept(reroll));
    match reroll.count() {
        0 => text.dice_by_standing(),
        count if count == reroll.dice() => text.dice_by_rerolling_all(),
        count if grade != Grade::Best && width(&faces) > LONGEST_FACES => {
            text.dice_by_rerolling(count)
        }
        _ => text.dice_by_keeping(faces),
    }
    .to_string()
}
