//! The ways in which a bot wastes guesses.

use crate::games::Mistake;
use crate::games::number::{Flaw, Move, Number};
use crate::text::wording::MistakeWords;
use crate::text::{GradeWording, Text};

impl GradeWording for Number {
    const STARTERS: [&str; 2] = [
        include_str!("../../../../assets/starters/number.c"),
        include_str!("../../../../assets/starters/number.py"),
    ];

    fn score_meaning(text: &Text) -> String {
        text.grade_meaning_number().to_string()
    }

    fn flaw_title(text: &Text, flaw: Flaw) -> String {
        match flaw {
            Flaw::Edge => text.grade_number_edge(),
            Flaw::TooLow => text.grade_number_too_low(),
            Flaw::TooHigh => text.grade_number_too_high(),
        }
        .to_string()
    }

    fn mistake_words(&self, text: &Text, _: Flaw, mistake: &Mistake) -> Option<MistakeWords> {
        let possible = self.possible();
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
}
