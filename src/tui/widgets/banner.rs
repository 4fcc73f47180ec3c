//! The large letters at the top of a page, in a window that has room for them.

use super::spacing::is_tall;
use crate::games::Position;
use crate::tui::art::letters::Lettering;
use crate::tui::paint::{Area, Painter};

const ROWS: i32 = 6;
const MARGIN: i32 = 3;
const GAP_BEFORE_SCORE: i32 = 4;
const LETTER_SCALE: i32 = 1;

/// Takes rows off the top for the first of `titles` that fits, with a score beside it.
pub(crate) fn draw(p: &mut Painter, area: &mut Area, titles: &[&str], score: &str) {
    if !p.is_large() || p.lacks_half_blocks {
        if is_tall(p) {
            area.cut_top(1);
        }
        return;
    }
    let mut row = area.cut_top(ROWS).inset(MARGIN, 0);
    if !score.is_empty()
        && let Some(letters) = Lettering::of(score)
    {
        let place = row.cut_right(letters.width(LETTER_SCALE) + 1);
        p.large_text(place, score, LETTER_SCALE, (p.theme.info, p.theme.info));
        row.cut_right(GAP_BEFORE_SCORE);
    }
    p.headline(row, titles, LETTER_SCALE, p.headline_colours());
}

/// The score of a game; empty if it has none.
pub(crate) fn score(position: &Position) -> String {
    if let Some(points) = position.match_points() {
        let [first, second] = points.by_seat;
        format!("{first} - {second}")
    } else if let Some(guesses) = position.search() {
        format!("{} / {}", guesses.used, guesses.bound)
    } else {
        String::new()
    }
}
