//! Three steps, with names on them.

use crate::text::layout::shorten;
use crate::tui::paint::{Area, Painter};
use crate::tui::theme::Rgb;

const WIDEST_STEP: i32 = 44;
const TALLEST: i32 = 36;
/// The rows of a name in large letters, and the narrowest step that is worth trying them on.
const LARGE_NAME_ROWS: i32 = 6;
const WIDE_STEP: i32 = 36;

struct Step {
    /// From 0 on the left to 2 on the right.
    column: i32,
    /// Its height, in tenths of the winner's.
    tenths: i32,
    colour: Rgb,
}

/// `names` are the winner's first.
pub(crate) fn draw(p: &mut Painter, area: Area, names: &[String]) {
    let theme = p.theme;
    let steps = [
        Step {
            column: 1,
            tenths: 10,
            colour: theme.accent,
        },
        Step {
            column: 0,
            tenths: 7,
            colour: theme.info,
        },
        Step {
            column: 2,
            tenths: 5,
            colour: theme.glow,
        },
    ];
    let pitch = (area.w / 3).min(3 * area.h).min(WIDEST_STEP);
    let podium = area.centred(3 * pitch, area.h.min(TALLEST).min(pitch));
    let has_large_names = pitch >= WIDE_STEP && podium.h == TALLEST && !names.is_empty();
    let name_rows = if has_large_names { LARGE_NAME_ROWS } else { 1 };
    let winner_height = podium.h - name_rows;
    for (rank, step) in steps.iter().enumerate() {
        let height = (winner_height * step.tenths / 10).max(1);
        let x = podium.x + step.column * pitch;
        let block = Area::new(x, podium.bottom() - height, pitch - 1, height);
        p.fill(block, step.colour);
        draw_number(p, block, rank + 1, step.colour, podium.h);
        if let Some(name) = names.get(rank) {
            let above = Area::new(block.x, block.y - name_rows, block.w, name_rows);
            if !p.large_text(above, name, 1, (theme.text, theme.text)) {
                let name = shorten(name, block.w as usize);
                p.centre(above.row(name_rows - 1), &name, theme.text.bold());
            }
        }
    }
}

fn draw_number(p: &mut Painter, block: Area, number: usize, paper: Rgb, podium_height: i32) {
    let number = number.to_string();
    let ink = p.theme.on_accent;
    let is_drawn_large = match podium_height {
        28.. => p.large_text(block, &number, 2, (ink, ink)),
        11.. => p.large_text(block, &number, 1, (ink, ink)),
        _ => false,
    };
    if !is_drawn_large {
        p.centre(block.row(block.h / 2), &number, ink.on(paper));
    }
}
