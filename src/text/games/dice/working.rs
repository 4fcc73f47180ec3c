//! The calculations behind a hand and a choice, as `jeux solve` and the Explorer write them.

use super::hands::{keeping, polynomial};
use crate::games::dice::{Dice, Hand, Odds, Ranking};
use crate::games::{Need, Solution};
use crate::text::Text;
use crate::text::layout::table;

const CHOICES_LISTED: usize = 5;

/// The headings of [`figures`].
pub(crate) fn figure_headings(text: &Text, need: Need) -> Vec<String> {
    let mut headings = vec![
        text.dice_column_win(),
        text.dice_column_draw(),
        text.dice_column_loss(),
    ];
    match need {
        Need::Points => headings.push(text.dice_column_mean()),
        Need::Win => {}
        Need::Draw => headings.insert(0, text.dice_column_safe()),
    }
    headings.iter().map(ToString::to_string).collect()
}

/// The three chances, and the figure that ranks choices if it is none of them.
pub(crate) fn figures(text: &Text, solution: &Solution<Dice>, odds: Odds) -> Vec<String> {
    let chance = |share| text.chance(share, solution.is_exact);
    let mut figures = vec![chance(odds.win), chance(odds.draw), chance(odds.loss)];
    match solution.advice.need {
        Need::Points => figures.push(text.points(odds.score(), solution.is_exact)),
        Need::Win => {}
        Need::Draw => figures.insert(0, chance(Need::Draw.chance(odds))),
    }
    figures
}

pub(super) fn best_choices(text: &Text, solution: &Solution<Dice>) -> Vec<String> {
    let advice = &solution.advice;
    let listed = &advice.ranked[..advice.ranked.len().min(CHOICES_LISTED)];
    let title = text.dice_column_choices(listed.len(), advice.ranked.len());
    let row = |label: String, figures: Vec<String>| [vec![label], figures].concat();
    let mut rows = vec![row(title.to_string(), figure_headings(text, advice.need))];
    for &choice in listed {
        let label = keeping(text, advice.analysis.hand(), choice.kept);
        rows.push(row(label, figures(text, solution, choice.odds)));
    }
    table(&rows, &[0])
}

/// The frequencies, their frequencies, and the polynomial.
pub(super) fn tables(text: &Text, ranking: Ranking, hand: &Hand) -> Vec<String> {
    let row = |label: &str, numbers: &[u8]| {
        let numbers = numbers.iter().map(u8::to_string);
        std::iter::once(label.to_owned()).chain(numbers).collect()
    };
    let (frequencies, faces): (Vec<u8>, Vec<u8>) = hand
        .tally()
        .frequencies_of_frequencies()
        .into_iter()
        .unzip();
    let rows = [
        row(&text.dice_table_face(), &[1, 2, 3, 4, 5, 6]),
        row(&text.dice_table_frequency(), &hand.tally().counts()),
        Vec::new(),
        row(&text.dice_table_frequency(), &frequencies),
        row(&text.dice_table_faces(), &faces),
        Vec::new(),
    ];
    let mut lines = table(&rows, &[0]);
    lines.push(format!("P = {}", polynomial(hand.tally())));
    lines.push(valuation(text, ranking, hand));
    lines
}

/// How the polynomial gives the hand its value.
pub(crate) fn valuation(text: &Text, ranking: Ranking, hand: &Hand) -> String {
    let value = ranking.value(hand);
    if ranking.is_straight(hand.tally()) {
        text.dice_value_of_straight(value)
    } else {
        text.dice_value_at(ranking.scoring.base(), value)
    }
    .to_string()
}
