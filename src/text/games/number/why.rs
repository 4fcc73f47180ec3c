//! Why a guess is safe or risky.

use crate::games::Grade;
use crate::games::number::Split;
use crate::text::explanation::{Explanation, Need};
use crate::text::layout::pad_right;
use crate::text::{Text, Tone};

const LABEL_WIDTH: usize = 11;

pub(super) fn explain(text: &Text, split: Split, grade: Grade, out: &mut Explanation) {
    out.say(
        Need::Essential,
        &text.why_possible(split.possible.count()),
        Tone::Plain,
    );
    out.gap();
    out.say(
        Need::Essential,
        &text.why_if_guess(split.guess),
        Tone::Muted,
    );
    out.gap();
    two_parts(text, split, out);
    let (verdict, banner) = match grade {
        Grade::Best if split.is_even() => {
            (text.grade_best(), Some((text.banner_best(), Tone::Good)))
        }
        Grade::Best => (text.grade_enough(), None),
        Grade::Blunder => (
            text.grade_risky(),
            Some((text.banner_risky(), Tone::Accent)),
        ),
        _ => (text.grade_safe(), Some((text.banner_risky(), Tone::Accent))),
    };
    out.verdict(grade, &verdict);
    out.banner = banner.map(|(word, tone)| (word.to_string(), tone));
    if !split.possible.contains(split.guess) {
        out.say(Need::Essential, &text.why_ruled_out(), Tone::Plain);
    }
    let guesses = &*text.count_guesses(split.worst_case());
    let sentence = if split.is_even() {
        text.why_halves(guesses)
    } else if split.is_best() {
        text.why_enough(guesses)
    } else {
        text.why_uneven(guesses, split.possible.worst_case())
    };
    out.say(Need::Essential, &sentence, Tone::Plain);
}

/// A bar for the numbers below the guess, and one for those above.
fn two_parts(text: &Text, split: Split, out: &mut Explanation) {
    let digits = split.possible.count().to_string().len();
    let room = out.columns.saturating_sub(LABEL_WIDTH + 1 + digits);
    for (label, count) in [
        (text.why_smaller(), split.smaller),
        (text.why_larger(), split.larger),
    ] {
        let length = (u64::from(count) * room as u64).div_ceil(split.possible.count().into());
        out.row(vec![
            (pad_right(&label, LABEL_WIDTH), Tone::Plain),
            (pad_right(&"■".repeat(length as usize), room), Tone::Info),
            (format!(" {count:>digits$}"), Tone::Plain),
        ]);
    }
}
