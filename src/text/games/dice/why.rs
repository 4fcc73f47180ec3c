//! Why one reroll is better than another.

use super::hands::{keeping, polynomial};
use crate::games::dice::{Dice, Move, Odds, Reroll, Tally};
use crate::games::{Grade, Rules, Solution};
use crate::text::explanation::{Explanation, Need};
use crate::text::layout::{pad_left, pad_right, width};
use crate::text::{Line, Text, Tone};

pub(super) fn explain(
    text: &Text,
    solution: &Solution<Dice>,
    reroll: Reroll,
    out: &mut Explanation,
) {
    let Some((hand, ..)) = solution.position.pending_choice() else {
        return;
    };
    let (advice, is_exact) = (&solution.advice, solution.is_exact);
    let choice = match reroll.count() {
        0 => text.why_standing(),
        count => text.why_rerolling(count),
    };
    out.say(Need::Essential, &choice, Tone::Plain);
    odds_bar(
        text,
        advice.analysis.odds(reroll),
        is_exact,
        Need::Essential,
        out,
    );

    let grade = Dice::grade(solution, &Move::Reroll(reroll));
    let (verdict, banner, tone) = match grade {
        Grade::Best => (text.grade_best(), text.banner_best(), Tone::Good),
        _ => (text.grade_costly(), text.banner_risky(), Tone::Accent),
    };
    out.verdict(grade, &verdict);
    out.banner = Some((banner.to_string(), tone));

    let best = keeping(text, hand.kept(advice.best), reroll.dice());
    out.say(Need::Essential, &text.why_best(best), Tone::Plain);
    odds_bar(text, advice.best_odds, is_exact, Need::Caption, out);
    if !is_exact {
        out.say(Need::Essential, &text.why_estimate(), Tone::Muted);
    }
    out.gap();
    frequency_tables(text, hand.tally(), out);
}

fn frequency_tables(text: &Text, hand: Tally, out: &mut Explanation) {
    let pitch = if out.is_roomy() { 5 } else { 3 };
    let (sizes, counts): (Vec<u8>, Vec<u8>) = hand.polynomial().into_iter().unzip();
    let rows = [
        (text.why_faces(), vec![1, 2, 3, 4, 5, 6], Tone::Muted),
        (text.why_frequency(), hand.counts().into(), Tone::Info),
        (text.why_group_size(), sizes, Tone::Muted),
        (text.why_group_count(), counts, Tone::Info),
    ];
    for (label, numbers, tone) in rows {
        let cells: String = numbers
            .iter()
            .map(|number| format!(" {number:>0$}", pitch - 1))
            .collect();
        let cells = if cells.is_empty() {
            pad_left("–", pitch)
        } else {
            cells
        };
        out.row(vec![(pad_right(&label, 10), Tone::Muted), (cells, tone)]);
    }
    out.say(
        Need::Essential,
        &format!("P = {}", polynomial(hand)),
        Tone::Accent,
    );
}

/// A bar whose three parts differ in texture as well as colour, over its figures.
fn odds_bar(text: &Text, odds: Odds, is_exact: bool, need: Need, out: &mut Explanation) {
    let columns = out.columns;
    let length = |share: f64| ((share * columns as f64).round() as usize).min(columns);
    let (won, not_lost) = (length(odds.win), length(odds.win + odds.draw));
    out.add(
        need,
        vec![
            ("█".repeat(won), Tone::Good),
            ("░".repeat(not_lost - won), Tone::Muted),
            ("▒".repeat(columns - not_lost), Tone::Bad),
        ],
    );
    let third = columns / 3;
    let spread = |[win, draw, loss]: [String; 3]| -> Line {
        let centred_draw = pad_left(&draw, (third + width(&draw)) / 2);
        vec![
            (pad_right(&win, third), Tone::Good),
            (pad_right(&centred_draw, columns - 2 * third), Tone::Muted),
            (pad_left(&loss, third), Tone::Bad),
        ]
    };
    out.add(
        need,
        spread([text.why_win(), text.why_draw(), text.why_loss()].map(|label| label.to_string())),
    );
    out.row(spread(
        [odds.win, odds.draw, odds.loss].map(|share| text.chance(share, is_exact)),
    ));
}
