//! The last answer in large type, never without the guess that it is about.

use super::state::NumberBoard;
use super::tiles;
use crate::games::number::Sign;
use crate::tui::art::letters::Lettering;
use crate::tui::paint::{Area, Painter, width};

/// The arrow beside an answer, pointing up: the width of each of its rows of pixels.
const ARROW: [i32; 7] = [1, 3, 5, 7, 3, 3, 3];
const ARROW_COLUMNS: i32 = 9;
/// For a line of large letters.
const LINE_ROWS: i32 = 4;
const LARGEST_LETTERS: i32 = 2;

/// Before the first answer, the numbers to choose from.
pub(super) fn draw(board: &NumberBoard, p: &mut Painter, area: Area) {
    let (text, theme) = (p.text, p.theme);
    let mut low = area.centred(area.w, LINE_ROWS + 1);
    let colours = (theme.info, theme.info);
    let Some(clue) = board.game.last_clue() else {
        return p.headline(low, &[&text.number_range(0, board.game.max())], 1, colours);
    };
    let [words, short_words] = match clue.sign {
        _ if board.game.cheating().is_some() => return,
        Sign::Equal => return p.headline(low, &[&text.number_found()], 1, colours),
        Sign::Less => [text.number_higher(), text.number_higher_short()],
        Sign::Greater => [text.number_lower(), text.number_lower_short()],
    };
    let (than, is_up) = (text.number_than(clue.guess), clue.sign == Sign::Less);
    if draw_lines(p, area, &[&words, &than], is_up)
        || draw_lines(p, area, &[&short_words, &than], is_up)
    {
        return;
    }
    let sentence = format!("{} {words} {than}", tiles::ARROWS[clue.sign as usize]);
    let middle = low.row(low.h / 2);
    let under = low.cut_bottom(1);
    let row = match draw_lines(p, low, &[&clue.guess.to_string()], is_up) {
        true => under,
        false => middle,
    };
    if width(&sentence) <= row.w {
        p.centre(row, &sentence, theme.info.bold());
    }
}

/// One under the other, after an arrow if there is room. Returns whether they fit.
fn draw_lines(p: &mut Painter, area: Area, lines: &[&str], is_up: bool) -> bool {
    let widest = |measure: fn(&str) -> Option<i32>| {
        let widths = lines.iter().map(|line| measure(line).unwrap_or(area.w + 1));
        widths.max().unwrap_or(0)
    };
    let rows = LINE_ROWS * lines.len() as i32;
    if p.lacks_half_blocks || rows > area.h || widest(Lettering::narrowest_width) > area.w {
        return false;
    }
    let bold = widest(|line| Some(Lettering::of(line)?.width(1)));
    let scale = (area.h / rows).min(area.w / bold).clamp(1, LARGEST_LETTERS);
    let has_arrow = scale * bold + ARROW_COLUMNS <= area.w;
    let arrow_columns = if has_arrow { ARROW_COLUMNS } else { 0 };
    let mut area = area.centred(scale * bold + arrow_columns, scale * rows);
    let arrow = area.cut_left(arrow_columns);
    if has_arrow {
        draw_arrow(p, arrow.centred(arrow.w, LINE_ROWS), is_up);
    }
    let colours = (p.theme.info, p.theme.info);
    for line in lines {
        let mut place = area.cut_top(scale * LINE_ROWS);
        // If one line must be in thin letters, they all are.
        if let Some(thin) = Lettering::narrowest_width(line).filter(|_| bold > area.w) {
            place = place.centred(thin, place.h);
        }
        p.large_text(place, line, scale, colours);
    }
    true
}

fn draw_arrow(p: &mut Painter, area: Area, is_up: bool) {
    let colour = p.theme.info;
    let bottom = 2 * area.bottom() - 1;
    p.pixels(area, p.theme.background, |canvas| {
        for (from_tip, length) in (0..).zip(ARROW) {
            let from_tail = ARROW.len() as i32 - 1 - from_tip;
            let y = bottom - if is_up { from_tail } else { from_tip };
            canvas.rect(area.x + (area.w - length - 1) / 2, y, length, 1, colour);
        }
    });
}
