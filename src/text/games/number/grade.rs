//! The ways in which a bot wastes guesses.

use crate::games::Mistake;
use crate::games::number::{Flaw, Move, Number};
use crate::text::Text;
use crate::text::wording::MistakeWords;

pub(super) fn title(text: &Text, flaw: Flaw) -> String {
    match flaw {
        Flaw::Edge => text.grade_number_edge(),
        Flaw::TooLow => text.grade_number_too_low(),
        Flaw::TooHigh => text.grade_number_too_high(),
    }
    .to_string()
}

pub(super) fn words(text: &Text, game: &Number, mistake: &Mistake) -> Option<MistakeWords> {
    let possible = game.possible();
    let &Move::Guess(guess) = mistake.played.of::<Number>()? else {
        return None;
    };
    let [left, half] = [guess, possible.middle()]
        .map(|guess| text.large_number(possible.split(guess).most_left().into()));
    let [played, better] = mistake.worths.map(|mean| text.decimal(mean, 2));
    Some(MistakeWords {
        position: (text.grade_number_range(possible.low(), possible.high())).to_string(),
        why: text
            .grade_number_why(left, half, played, better)
            .to_string(),
    })
}
