//! The place behind a game. It is painted once for each size, and then only copied.

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use crate::tui::look::Look;

/// How much of a dimmed place is lost in the background.
const DIMMING: f32 = 0.8;

/// Paints a whole canvas, of any size, and always the same way.
pub(crate) type Place = fn(&mut Canvas);

struct Painting {
    place: Place,
    is_dimmed: bool,
    cells: Buffer,
}

thread_local! {
    /// Each place, lit and dimmed, at the size that it last had.
    static PAINTINGS: RefCell<Vec<Painting>> = RefCell::default();
}

/// Draws nothing in a theme that has no scenery, so that no screen needs to ask.
pub(crate) struct Scenery<'a> {
    place: Place,
    is_dimmed: bool,
    look: Look<'a>,
}

impl<'a> Scenery<'a> {
    pub(crate) fn new(place: Place, look: Look<'a>) -> Self {
        Self {
            place,
            is_dimmed: false,
            look,
        }
    }

    pub(crate) fn dimmed(self, is_dimmed: bool) -> Self {
        Self { is_dimmed, ..self }
    }

    fn paint(&self, area: Rect) -> Painting {
        let mut cells = Buffer::empty(area);
        let mut canvas = Canvas::new(area, &mut cells, self.look.theme);
        (self.place)(&mut canvas);
        if self.is_dimmed {
            canvas.fill((self.look.theme.background, DIMMING));
        }
        Painting {
            place: self.place,
            is_dimmed: self.is_dimmed,
            cells,
        }
    }
}

impl Widget for Scenery<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        if !self.look.theme.has_scenery || area.is_empty() {
            return;
        }
        let whole = Rect::new(0, 0, area.width, area.height);
        PAINTINGS.with_borrow_mut(|paintings| {
            let kept = paintings.iter().position(|painting| {
                std::ptr::fn_addr_eq(painting.place, self.place)
                    && painting.is_dimmed == self.is_dimmed
            });
            let painting = kept
                .map(|index| paintings.swap_remove(index))
                .filter(|painting| painting.cells.area == whole)
                .unwrap_or_else(|| self.paint(whole));
            let rows = painting.cells.content.chunks(area.width.into());
            for (y, row) in (area.y..).zip(rows) {
                let start = buf.index_of(area.x, y);
                buf.content[start..start + row.len()].clone_from_slice(row);
            }
            paintings.push(painting);
        });
    }
}
