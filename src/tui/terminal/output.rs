//! Encodes the cells that changed, a few rows at a time, and nothing at all if none did.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;

use super::pen::{Pen, is_surely_narrow, look};
use crate::text::Encoding;
use crate::text::layout::width;

const RESET_AND_CLEAR: &[u8] = b"\x1b[0m\x1b[2J";

#[derive(Default)]
pub(in crate::tui) struct Output {
    /// What the terminal shows once it has read all that was encoded; `None` when not known.
    shown: Option<Buffer>,
    pub(super) encoding: Encoding,
    pen: Pen,
    next_row: u16,
    rows_left: u16,
}

impl Output {
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    /// A whole frame at once.
    #[cfg(any(test, feature = "measure"))]
    pub(in crate::tui) fn encode(&mut self, cells: &Buffer) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.begin(cells);
        self.write_rows(cells, &mut bytes, usize::MAX);
        bytes
    }

    /// A frame that cuts another short goes on from the same row, and comes round to the top
    /// afterwards. Otherwise a held key would keep the bottom from ever being drawn.
    pub(super) fn begin(&mut self, cells: &Buffer) {
        if self.is_done() {
            self.next_row = 0;
        }
        self.rows_left = cells.area.height;
        self.pen = Pen::new(self.encoding);
    }

    pub(super) fn is_done(&self) -> bool {
        self.rows_left == 0
    }

    /// Adds rows of the frame to `out` until it holds `enough` bytes.
    pub(super) fn write_rows(&mut self, cells: &Buffer, out: &mut Vec<u8>, enough: usize) {
        let area = cells.area;
        self.shown.take_if(|shown| shown.area != area);
        let shown = self.shown.get_or_insert_with(|| {
            out.extend(RESET_AND_CLEAR);
            (self.next_row, self.rows_left) = (0, area.height);
            self.pen = Pen::new(self.encoding);
            Buffer::empty(area)
        });
        while self.rows_left > 0 && out.len() < enough {
            let (y, columns) = (self.next_row, usize::from(area.width));
            let row = usize::from(y) * columns..usize::from(y + 1) * columns;
            let (old, new) = (&mut shown.content[row.clone()], &cells.content[row]);
            write_row(old, new, y, &mut self.pen, out);
            self.next_row = (y + 1) % area.height;
            self.rows_left -= 1;
        }
    }
}

/// Turns `old` into `new`, here and on the terminal.
fn write_row(old: &mut [Cell], new: &[Cell], y: u16, pen: &mut Pen, out: &mut Vec<u8>) {
    // Whether the cell lies under the right half of a wide character, and whether it did.
    let (mut is_covered, mut was_covered) = (false, false);
    for (x, (old, new)) in (0..).zip(old.iter_mut().zip(new)) {
        let is_same = old == new;
        let is_wide_now = is_wide(new);
        if !is_covered && (was_covered || !(is_same || look(old) == look(new))) {
            pen.write(out, Position::new(x, y), new, is_wide_now);
        }
        was_covered = !was_covered && is_wide(old);
        is_covered = !is_covered && is_wide_now;
        if !is_same {
            old.clone_from(new);
        }
    }
}

fn is_wide(cell: &Cell) -> bool {
    !is_surely_narrow(cell.symbol()) && width(cell.symbol()) > 1
}
