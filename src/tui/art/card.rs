//! The card that holds a secret.

use ratatui::layout::Alignment;

use crate::text::layout::wrap;
use crate::tui::paint::{Area, Canvas, Painter};
use crate::tui::theme::Rgb;

const LARGEST_MARK: i32 = 4;
/// For a card that is too short for the large letters.
const SMALL_MARK: [&str; 6] = [".####.", "##..##", "...##.", "..##..", "......", "..##.."];

/// A rectangle of cells, less the pixel at each corner.
fn rounded(canvas: &mut Canvas, area: Area, colour: Rgb) {
    canvas.rect(area.x + 1, 2 * area.y, area.w - 2, 2 * area.h, colour);
    canvas.rect(area.x, 2 * area.y + 1, area.w, 2 * area.h - 2, colour);
}

/// A patch of `colour` with rounded corners, for something to lie on.
pub(crate) fn draw_blank(p: &mut Painter, area: Area, colour: Rgb) {
    if p.lacks_half_blocks {
        return p.fill(area, colour);
    }
    p.pixels(area, colour, |canvas| rounded(canvas, area, colour));
}

/// Its back: a question mark, within an edge of that colour.
pub(crate) fn draw_closed(p: &mut Painter, area: Area, edge: Rgb) {
    let theme = p.theme;
    let paper = if theme.is_monochrome() {
        theme.background
    } else {
        theme.discarded
    };
    draw_blank(p, area, edge);
    if p.lacks_half_blocks {
        p.fill(area.inset(1, 0), paper);
    } else {
        p.pixels(area, paper, |canvas| {
            canvas.rect(
                area.x + 1,
                2 * area.y + 1,
                area.w - 2,
                2 * area.h - 2,
                paper,
            )
        });
    }
    let inside = area.inset(2, 1);
    if p.large_text(inside, "?", LARGEST_MARK, (theme.text, theme.text)) {
        return;
    }
    let (columns, height) = (SMALL_MARK[0].len() as i32, SMALL_MARK.len() as i32);
    // Without colour, a mark that touched the edge would merge with it.
    let margin = 1 + i32::from(theme.is_monochrome());
    if p.lacks_half_blocks || area.w < columns + 4 || 2 * area.h < height + 2 * margin {
        return p.centre(area.row((area.h - 1) / 2), "?", theme.text.bold());
    }
    let (left, top) = (
        area.x + (area.w - columns) / 2,
        2 * area.y + area.h - height / 2,
    );
    p.pixels(area, paper, |canvas| {
        for (y, row) in (top..).zip(SMALL_MARK) {
            for (x, _) in row.match_indices('#') {
                canvas.dot(left + x as i32, y, theme.text);
            }
        }
    });
}

/// Its face, with `motto` on it.
pub(crate) fn draw_open(p: &mut Painter, area: Area, motto: &str) {
    let theme = p.theme;
    draw_blank(p, area, theme.accent);
    if !p.lacks_half_blocks {
        let shade = theme.between(theme.accent, theme.glow, 0.6);
        p.pixels(area, theme.accent, |canvas| {
            canvas.rect(area.x + 1, 2 * area.bottom() - 1, area.w - 2, 1, shade)
        });
    }
    let columns = area.w - 2;
    let rows = wrap(motto, columns.max(1) as usize).len() as i32;
    let ink = theme.on_accent.on(theme.accent);
    p.paragraph(
        &mut area.centred(columns, rows),
        Alignment::Center,
        motto,
        ink,
    );
}
