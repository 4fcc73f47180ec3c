//! Digits of three points by five, for numbers that the large font has no room for.

use crate::tui::art::letters::Lettering;
use crate::tui::paint::{Area, Painter};
use crate::tui::theme::Rgb;

const HEIGHT: i32 = 5;
/// For a question mark after a number.
pub(super) const QUESTION_COLUMNS: i32 = 2;
/// Keeps a large guess from running into the number of the answer beside it.
const CLEARANCE: i32 = 2;
const GLYPHS: [[&str; HEIGHT as usize]; 10] = [
    ["###", "#.#", "#.#", "#.#", "###"],
    [".#.", "##.", ".#.", ".#.", "###"],
    ["###", "..#", "###", "#..", "###"],
    ["###", "..#", "###", "..#", "###"],
    ["#.#", "#.#", "###", "..#", "..#"],
    ["###", "#..", "###", "..#", "###"],
    ["###", "#..", "###", "#.#", "###"],
    ["###", "..#", "..#", "..#", "..#"],
    ["###", "#.#", "###", "#.#", "###"],
    ["###", "#.#", "###", "..#", "###"],
];

/// From three digits on, so that 100 fits a tile.
const NARROW_ONE: [&str; HEIGHT as usize] = ["#"; HEIGHT as usize];

fn glyphs(number: u32) -> Vec<[&'static str; HEIGHT as usize]> {
    let digits = number.to_string().into_bytes();
    let glyph = |digit: u8| match digit {
        b'1' if number >= 100 => NARROW_ONE,
        _ => GLYPHS[usize::from(digit - b'0')],
    };
    digits.into_iter().map(glyph).collect()
}

pub(super) fn width(number: u32) -> i32 {
    let widths = glyphs(number).into_iter().map(|rows| rows[0].len() as i32);
    widths.map(|width| width + 1).sum::<i32>() - 1
}

/// The width of the widest number up to `max`.
pub(super) fn most_width(max: u32) -> i32 {
    (width(0) + 1) * max.to_string().len() as i32 - 1
}

/// Writes a number in the middle of `area`, if it fits, and returns whether it did.
pub(super) fn draw(p: &mut Painter, area: Area, number: u32, colour: Rgb) -> bool {
    if p.lacks_half_blocks || width(number) > area.w || HEIGHT > 2 * area.h {
        return false;
    }
    let mut left = area.x + (area.w - width(number)) / 2;
    let top = 2 * area.y + (2 * area.h - HEIGHT) / 2;
    p.pixels(area, p.theme.background, |canvas| {
        for rows in glyphs(number) {
            for (y, row) in (top..).zip(rows) {
                for (column, _) in row.match_indices('#') {
                    canvas.dot(left + column as i32, y, colour);
                }
            }
            left += rows[0].len() as i32 + 1;
        }
    });
    true
}

/// Writes a number as large as fits, up to `most` pixels to a point of the large font.
pub(super) fn draw_largest(
    p: &mut Painter,
    area: Area,
    number: u32,
    most: i32,
    colours: (Rgb, Rgb),
) {
    let written = number.to_string();
    if !p.large_text(area, &written, most, colours) && !draw(p, area, number, colours.0) {
        p.centre(area.row(area.h / 2), &written, colours.0.bold());
    }
}

/// As `draw_largest`, with a question mark, and at a size that suits every number up to `max`.
pub(super) fn draw_asked(
    p: &mut Painter,
    area: Area,
    (number, max): (u32, u32),
    most: i32,
    colours: (Rgb, Rgb),
) {
    let widest = Lettering::of(&format!("{max}?")).map_or(area.w, |letters| letters.width(1));
    let least = if p.lacks_half_blocks { 2 } else { 1 };
    let most = (area.w / widest.max(1)).max(least).min(most);
    if p.large_text(
        area.inset(CLEARANCE, 0),
        &format!("{number}?"),
        most,
        colours,
    ) {
        return;
    }
    let mut figures = area.centred(width(number) + QUESTION_COLUMNS, area.h);
    let mark = figures.cut_right(QUESTION_COLUMNS);
    if draw(p, figures, number, colours.0) {
        p.right(mark.row(area.h / 2), "?", colours.0.bold());
    } else {
        p.centre(
            area.row(area.h / 2),
            &format!("{number}?"),
            colours.0.bold(),
        );
    }
}
