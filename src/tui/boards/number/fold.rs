//! Fits a run of guesses into fewer rows, by folding away those in the middle.

/// The last guesses decide who wins, so they stay in sight.
const KEPT_AT_THE_END: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    /// The first guess is number 1.
    Guess(u32),
    /// So many guesses that are not shown: at least two.
    Folded(u32),
}

pub(super) fn lines(guesses: u32, rows: i32) -> Vec<Line> {
    let rows = rows.max(0) as u32;
    if guesses <= rows {
        return (1..=guesses).map(Line::Guess).collect();
    }
    let Some(shown) = rows.checked_sub(1) else {
        return Vec::new();
    };
    let at_the_end = KEPT_AT_THE_END.min(shown / 2);
    let first = (1..=shown - at_the_end).map(Line::Guess);
    let last = (guesses - at_the_end + 1..=guesses).map(Line::Guess);
    let folded = Line::Folded(guesses - shown);
    first.chain([folded]).chain(last).collect()
}
