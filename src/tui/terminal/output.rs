//! Encodes the cells that changed, a few rows at a time, and nothing at all if none did.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};

use super::look::{Look, Style, Width};
use super::pen::Pen;
use crate::text::Encoding;

const RESET_AND_CLEAR: &[u8] = b"\x1b[0m\x1b[2J";
/// With fewer runs in a row, no other order is worth trying.
const FEWEST_RUNS_TO_SORT: usize = 8;

#[derive(Default)]
pub(in crate::tui) struct Output {
    /// What the terminal shows once it has read all that was encoded; `None` when not known.
    shown: Option<(Rect, Vec<Look>)>,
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
        self.shown.take_if(|(shown_area, _)| *shown_area != area);
        let (_, shown) = self.shown.get_or_insert_with(|| {
            out.extend(RESET_AND_CLEAR);
            (self.next_row, self.rows_left) = (0, area.height);
            self.pen = Pen::new(self.encoding);
            (area, vec![Look::of(&Cell::EMPTY); cells.content.len()])
        });
        while self.rows_left > 0 && out.len() < enough {
            let (y, columns) = (self.next_row, usize::from(area.width));
            let row = usize::from(y) * columns..usize::from(y + 1) * columns;
            let (old, new) = (&mut shown[row.clone()], &cells.content[row]);
            write_row(old, new, y, &mut self.pen, out);
            self.next_row = (y + 1) % area.height;
            self.rows_left -= 1;
        }
    }
}

/// Changed cells side by side that need no new colour.
#[derive(Clone, Copy)]
struct Run {
    start: u16,
    end: u16,
    style: Style,
}

/// Turns `old` into `new`, here and on the terminal.
fn write_row(old: &mut [Look], new: &[Cell], y: u16, pen: &mut Pen, out: &mut Vec<u8>) {
    let mut runs = take_changes(old, new);
    // A true colour takes more bytes than a jump, so art is often shorter colour by colour.
    if runs.len() >= FEWEST_RUNS_TO_SORT {
        let cost =
            |runs: &[Run]| pen.codes_needed(runs.iter().map(|run| (run.start, run.end, run.style)));
        let mut by_colour = runs.clone();
        by_colour.sort_by_key(|run| run.style.colour_order());
        if cost(&by_colour) < cost(&runs) {
            runs = by_colour;
        }
    }
    for Run { start, end, style } in runs {
        let columns = usize::from(start)..usize::from(end);
        let cells = old[columns.clone()].iter().zip(&new[columns]);
        pen.write_run(out, Position::new(start, y), style, cells);
    }
}

/// Brings `old` up to date, and says what must be written for that.
fn take_changes(old: &mut [Look], new: &[Cell]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    // Whether the cell lies under the right half of a wide character, and whether it did.
    let (mut is_covered, mut was_covered) = (false, false);
    for (x, (old, new)) in (0..).zip(old.iter_mut().zip(new)) {
        if !is_covered && !was_covered && old.is_same_blank(new) {
            continue;
        }
        let wanted = Look::of(new);
        let must_write = !is_covered && (was_covered || *old != wanted);
        was_covered = !was_covered && old.width == Width::Wide;
        is_covered = !is_covered && wanted.width == Width::Wide;
        *old = wanted;
        if !must_write {
            continue;
        }
        let (end, style) = (x + 1, wanted.style());
        if let Some(run) = runs.last_mut()
            && run.end == x
            && let Some(style) = run.style.shared_with(style)
        {
            *run = Run { end, style, ..*run };
        } else {
            runs.push(Run {
                start: x,
                end,
                style,
            });
        }
    }
    runs
}
