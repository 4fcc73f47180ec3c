//! The small parts that screens share: panels, the rows and pages of lists, and the busy mark.

use std::ops::Range;

use ratatui::layout::Rect;

use super::area::Area;
use super::ink::Ink;
use super::painter::Painter;
use crate::text::Tone;
use crate::tui::motion::busy;
use crate::tui::theme::Rgb;

/// In a large window, a panel this wide has more padding.
const WIDE_PANEL: i32 = 50;

impl Painter<'_> {
    /// A rounded box with a title. Returns the room inside.
    pub(crate) fn panel(&mut self, area: Area, title: &str, tone: Tone) -> Area {
        self.fill(area, self.theme.background);
        self.outline(area, self.theme.border);
        if !title.is_empty() {
            let top_edge = area.inset(2, 0).row(0);
            self.left(top_edge, &format!(" {title} "), self.tone(tone).bold());
        }
        area.inset(self.panel_frame(area.w) / 2, 1)
    }

    /// What a panel of this width is wider than the room inside it.
    pub(crate) fn panel_frame(&self, columns: i32) -> i32 {
        let is_wide = columns >= WIDE_PANEL && self.is_large();
        let padding = if is_wide { 2 } else { 1 };
        2 * (1 + padding)
    }

    /// A rounded line along the edge of `area`.
    pub(crate) fn outline(&mut self, area: Area, colour: Rgb) {
        let [x, y, w, h] =
            [area.x, area.y, area.w, area.h].map(|length| u16::try_from(length).unwrap_or(0));
        let on_screen = Rect::new(x, y, w, h).intersection(self.buf.area);
        let [x, y, w, h] =
            [on_screen.x, on_screen.y, on_screen.width, on_screen.height].map(i32::from);
        if w == 0 || h == 0 {
            return;
        }
        let (right, bottom) = (x + w - 1, y + h - 1);
        let colour = colour.into();
        let mut stroke = |y, columns, symbol| {
            for cell in self.row(y, columns) {
                cell.set_symbol(symbol).set_fg(colour);
            }
        };
        for y in y..=bottom {
            stroke(y, x..x + 1, "│");
            stroke(y, right..right + 1, "│");
        }
        for (y, left_corner, right_corner) in [(bottom, "╰", "╯"), (y, "╭", "╮")] {
            stroke(y, x..right, "─");
            stroke(y, right..right + 1, right_corner);
            stroke(y, x..x + 1, left_corner);
        }
    }

    /// A row of a list: highlighted, with a pointer, when it is the chosen one. Returns the ink for
    /// its text and the room for it.
    pub(crate) fn list_row(&mut self, mut row: Area, is_chosen: bool) -> (Ink, Area) {
        const POINTER_WIDTH: i32 = 2;
        let mut ink = self.theme.text.into();
        if is_chosen {
            ink = self.theme.on_accent.bold();
            let highlight = Area {
                x: row.x - 1,
                w: row.w + 1,
                ..row
            };
            self.fill(highlight, self.theme.accent);
            self.put(row.x, row.y, "▶", ink);
            self.targets.cursor = Some(self.rect(row).as_position());
        }
        row.cut_left(POINTER_WIDTH);
        row.cut_right(1);
        (ink, row)
    }

    /// Arrows on the edge of a list that has more above or below.
    pub(crate) fn scroll_arrows(&mut self, list: Area, above: bool, below: bool) {
        if above {
            self.put(list.right(), list.y, "▲", self.theme.accent);
        }
        if below {
            self.put(list.right(), list.bottom() - 1, "▼", self.theme.accent);
        }
    }

    /// `message` with a mark that moves, to show that work is going on.
    pub(crate) fn busy(&self, message: &str) -> String {
        busy(message, self.now)
    }
}

/// The part of a list that is in sight: the page that holds `focus`.
/// It goes by pages so that pointing at a row never moves the rows.
pub(crate) fn visible_page(focus: usize, len: usize, rows: i32) -> Range<usize> {
    let rows = rows.max(1) as usize;
    let first = focus / rows * rows;
    first.min(len)..(first + rows).min(len)
}
