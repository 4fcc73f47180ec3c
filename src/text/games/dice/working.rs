//! The calculations behind a hand and a choice, as `jeux solve` and the Explorer write them.

use super::hands::{keeping, polynomial};
use crate::games::Solution;
use crate::games::dice::{Choice, Dice, Hand, Ranking};
use crate::text::Text;
use crate::text::layout::table;

const CHOICES_LISTED: usize = 5;

/// The headings of [`figures`].
pub(crate) fn figure_headings(text: &Text) -> [String; 4] {
    [
        text.dice_column_win(),
        text.dice_column_draw(),
        text.dice_column_loss(),
        text.dice_column_mean(),
    ]
    .map(|heading| heading.to_string())
}

/// The chances of winning, drawing and losing, and the expected score.
pub(crate) fn figures(text: &Text, Choice { odds, .. }: Choice, is_exact: bool) -> [String; 4] {
    [
        text.chance(odds.win, is_exact),
        text.chance(odds.draw, is_exact),
        text.chance(odds.loss, is_exact),
        text.points(odds.score(), is_exact),
    ]
}

pub(super) fn best_choices(text: &Text, solution: &Solution<Dice>) -> Vec<String> {
    let advice = &solution.advice;
    let listed = &advice.ranked[..advice.ranked.len().min(CHOICES_LISTED)];
    let title = text.dice_column_choices(listed.len(), advice.ranked.len());
    let row = |label: String, figures: [String; 4]| [vec![label], figures.into()].concat();
    let mut rows = vec![row(title.to_string(), figure_headings(text))];
    for &choice in listed {
        let label = keeping(text, advice.analysis.hand(), choice.kept);
        rows.push(row(label, figures(text, choice, solution.is_exact)));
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
