//! The lens in words: how the hands stand, and the chances of a choice.

use std::cmp::Ordering;

use super::hands::{hand_name, keeping, kept_faces};
use crate::games::dice::{Dice, Falls, Hand, Odds, Ranking, Reroll, Role};
use crate::games::{Grade, Solution};
use crate::text::layout::width;
use crate::text::{Reading, Text, Tone};

/// A hand with a longer name is only called "this hand".
const LONGEST_NAME: usize = 19;
/// A choice that is not the best, and whose faces take more room, is told by the dice it rolls.
const LONGEST_FACES: usize = 16;
/// Nearer than this to 0 or to 1, a count out of a hundred would mislead.
const ONE_IN_A_HUNDRED: f64 = 0.01;

/// With no reroll, it is about the best one.
pub(super) fn of(text: &Text, solution: &Solution<Dice>, reroll: Option<Reroll>) -> Reading {
    let advice = &solution.advice;
    let reroll = reroll.unwrap_or(advice.best);
    let chances = Chances {
        odds: advice.choice(reroll).odds,
        falls: Falls::of(advice, reroll),
        is_exact: solution.is_exact,
        has_reply: solution.position.role() == Some(Role::Opener),
    };
    let grade = advice.grade(reroll);
    let hand = advice.analysis.hand();
    let choice = by_keeping(text, hand, reroll, grade);
    let effect = if grade == Grade::Best {
        text.dice_effect_best(choice, chances.clause(text))
    } else {
        let best = keeping(text, hand, advice.kept(advice.best));
        if chances.odds.win >= advice.best_odds.win {
            text.dice_effect_riskier(choice, chances.clause(text), best)
        } else {
            text.dice_effect_costly(choice, chances.clause(text), best)
        }
    };
    let headlines = chances.headlines(text);
    Reading {
        verdicts: headlines.clone(),
        headlines,
        tone: match grade {
            _ if chances.odds.result() == Some(Ordering::Less) => Tone::Bad,
            Grade::Best => Tone::Good,
            _ => Tone::Accent,
        },
        position: position(text, &solution.position),
        effect: Some((grade, effect.to_string())),
        theory: Some(chances.expectation(text)),
    }
}

fn position(text: &Text, game: &Dice) -> String {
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

/// Those of one choice.
struct Chances {
    odds: Odds,
    falls: Falls,
    is_exact: bool,
    has_reply: bool,
}

impl Chances {
    /// A sample proves nothing.
    fn certain_result(&self) -> Option<Ordering> {
        self.odds.result().filter(|_| self.is_exact)
    }

    fn headlines(&self, text: &Text) -> Vec<String> {
        if let Some(result) = self.certain_result() {
            let headline = match result {
                Ordering::Greater => text.dice_headline_won(),
                Ordering::Equal => text.dice_headline_drawn(),
                Ordering::Less => text.dice_headline_lost(),
            };
            return vec![headline.to_string()];
        }
        let win = self.odds.win;
        let is_extreme = win > 0.0 && win.min(1.0 - win) < ONE_IN_A_HUNDRED;
        let cells = self.falls.cells.len();
        let is_countable = cells > 1 && (self.falls.dice.is_some() || !is_extreme);
        match self.falls.counts() {
            // In large letters, the sign for an estimate is too much like that for "not equal".
            Some([won, ..]) if is_countable && !self.is_exact => {
                let count = text.dice_headline_out_of(won, cells).to_string();
                vec![text.dice_headline_about(count).to_string()]
            }
            Some([won, ..]) if is_countable => vec![
                text.dice_headline_chances(won, cells).to_string(),
                text.dice_headline_out_of(won, cells).to_string(),
            ],
            _ if !self.is_exact => {
                let share = text.percent_of(format!("{:.0}", win * 100.0)).to_string();
                vec![text.dice_headline_about(share).to_string()]
            }
            _ => {
                let share = text.percent(win);
                vec![text.dice_headline_share(&share).to_string(), share]
            }
        }
    }

    /// `wins 20 times out of 36`.
    fn clause(&self, text: &Text) -> String {
        let share = |share| text.chance(share, self.is_exact);
        let Odds { win, draw, .. } = self.odds;
        let is_counted = self.is_exact && self.falls.dice.is_some();
        let cells = self.falls.cells.len();
        match (self.certain_result(), self.falls.counts()) {
            (Some(Ordering::Greater), _) => text.dice_always_wins(),
            (Some(Ordering::Equal), _) => text.dice_always_draws(),
            (Some(Ordering::Less), _) => text.dice_always_loses(),
            _ if self.has_reply => text.dice_wins_against_reply(share(win)),
            (_, Some([0, drawn, _])) if is_counted => text.dice_draws_times(drawn, cells),
            (_, Some([won, 0, _])) if is_counted => text.dice_wins_times(won, cells),
            (_, Some([won, drawn, _])) if is_counted => {
                text.dice_and_draws_times(text.dice_wins_times(won, cells).to_string(), drawn)
            }
            _ if draw > 0.0 => text.dice_wins_and_draws_share(share(win), share(draw)),
            _ => text.dice_wins_share(share(win)),
        }
        .to_string()
    }

    fn expectation(&self, text: &Text) -> String {
        let share = |share| text.chance(share, self.is_exact);
        let points = text.points(self.odds.score(), self.is_exact);
        text.dice_theory(share(self.odds.win), share(self.odds.loss), points)
            .to_string()
    }
}
