//! The large letters at the top of a page, in a window that has room for them.

use super::spacing::is_tall;
use crate::games::Position;
use crate::text::Tone;
use crate::tui::art::letters::Lettering;
use crate::tui::paint::{Area, Painter};

const ROWS: i32 = 6;
const MARGIN: i32 = 2;
/// Wider than the space between two words, or the score would read as part of the title.
const GAP_BEFORE_SCORE: i32 = 10;
const LETTER_SCALE: i32 = 1;

/// Takes rows off the top for the first of `titles` that fits, with a score beside it.
pub(crate) fn draw(p: &mut Painter, area: &mut Area, titles: &[&str], score: &str) {
    draw_in_tone(p, area, titles, Tone::Accent, score);
}

pub(crate) fn draw_in_tone(
    p: &mut Painter,
    area: &mut Area,
    titles: &[&str],
    tone: Tone,
    score: &str,
) {
    if !has_room(p) {
        if is_tall(p) {
            area.cut_top(1);
        }
        return;
    }
    let theme = p.theme;
    let mut row = area.cut_top(ROWS).inset(MARGIN, 0);
    let width_of = |text: &str| Lettering::of(text).map(|letters| letters.width(LETTER_SCALE));
    // The idea matters more than the score, which gives way.
    if let Some(score_width) = width_of(score).filter(|_| !score.is_empty())
        && let Some(title_width) = titles.first().and_then(|title| width_of(title))
        && (p.is_large() || title_width + GAP_BEFORE_SCORE + score_width < row.w)
    {
        let place = row.cut_right(score_width + 1);
        p.large_text(place, score, LETTER_SCALE, (theme.info, theme.info));
        row.cut_right(GAP_BEFORE_SCORE);
    }
    let colours = match tone {
        Tone::Accent | Tone::Plain => p.headline_colours(),
        Tone::Good => (theme.good, theme.between(theme.good, theme.info, 0.45)),
        Tone::Bad => (theme.bad, theme.between(theme.bad, theme.glow, 0.45)),
        Tone::Info | Tone::Muted => (theme.info, theme.info),
    };
    p.headline(row, titles, LETTER_SCALE, colours);
}

/// From 120x34, less a status line and a scroll bar.
pub(crate) fn has_room(p: &Painter) -> bool {
    p.screen().w >= 118 && p.screen().h >= 33 && !p.lacks_half_blocks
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
