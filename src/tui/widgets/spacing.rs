//! Measures that the layouts share.

use crate::text::layout::wrap;
use crate::tui::paint::{Area, Painter};

/// What a panel is taller than the room inside it.
pub(crate) const BORDER_ROWS: i32 = 2;

/// Whether the window has rows to spare for blank lines between the parts of a page.
pub(crate) fn is_tall(p: &Painter) -> bool {
    p.screen().h >= 28
}

/// A page less its side margins, which grow with the window.
pub(crate) fn within_margins(area: Area) -> Area {
    const WIDTH_WITH_NO_MARGIN: i32 = 80;
    const WIDEST_MARGIN: i32 = 6;
    let spare_columns = area.w - WIDTH_WITH_NO_MARGIN;
    area.inset((spare_columns / 12).clamp(0, WIDEST_MARGIN), 0)
}

/// How many rows a paragraph takes.
pub(crate) fn wrapped_rows(paragraph: &str, columns: i32) -> i32 {
    wrap(paragraph, columns as usize).len() as i32
}
