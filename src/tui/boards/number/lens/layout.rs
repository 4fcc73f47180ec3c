//! Where the staircases lie, and which column stands for which number.

use crate::games::number::Interval;
use crate::tui::boards::number::fold::{self, Line};
use crate::tui::paint::Area;

/// The column of the guesses' numbers.
const GUTTER: i32 = 7;
/// The rows for the guess in large type, from the most generous, each with the least pitch that the
/// steps must keep for it to be used. Steps with a gap between them come before large type.
const HEADS: [(i32, i32); 5] = [
    (LARGE_HEAD, 3),
    (SMALL_HEAD, 2),
    (1, 2),
    (SMALL_HEAD, 1),
    (1, 1),
];
const LARGE_HEAD: i32 = 2 * SMALL_HEAD;
/// The large font at a pixel to a point, which takes half blocks.
pub(super) const SMALL_HEAD: i32 = 4;
const NARROWEST_TILE: u32 = 3;
const LARGEST_PITCH: i32 = 6;
/// The rows that the first step may gain from what is left over.
const FIRST_STEP_GAIN: i32 = 2;

/// The rows, which the staircases share, and the columns of each.
pub(super) struct Layout {
    pub title: Area,
    pub head: Area,
    /// The row that marks the best guesses; it may have no height.
    pub best: Area,
    /// Each with the gap above it.
    pub steps: Vec<(Line, Area)>,

    pub foot: Area,
    pub gutter: Area,
    /// For the guess that is compared with the middle; it may have no width.
    pub own: Area,
    pub middle: Area,
}

pub(super) struct Needs {
    /// Room is kept for this many, so that nothing moves with the cursor.
    pub steps: u32,
    pub compares: bool,
    pub marks_best: bool,
    pub has_labels: bool,
    pub lacks_half_blocks: bool,
}

impl Layout {
    pub(super) fn of(area: Area, needs: &Needs) -> Self {
        let mut columns = area.inset(1 + area.w / 60, 0);
        let gutter_width = if needs.has_labels { GUTTER } else { 0 };
        let own_width = (columns.w - gutter_width) / 2;
        let own = columns.cut_left(if needs.compares { own_width } else { 0 });
        let gutter = columns.cut_left(gutter_width);
        let middle = columns.cut_left(if needs.compares { own_width } else { columns.w });

        let (label_rows, best_rows) = (i32::from(needs.has_labels), i32::from(needs.marks_best));
        let count = needs.steps as i32;
        let room = area.h - 2 * label_rows - best_rows;
        let fits = |&(head, pitch): &(i32, i32)| {
            let is_drawable = !needs.lacks_half_blocks || head != SMALL_HEAD;
            is_drawable && head + pitch * count <= room
        };
        let head_rows = HEADS.into_iter().find(fits).map_or(1, |(head, _)| head);
        let room = room - head_rows;
        let pitch = (room / count).clamp(1, LARGEST_PITCH);
        let lines = fold::lines(needs.steps, room / pitch);
        let spare = (room - pitch * lines.len() as i32).max(0);
        let gain = spare.min(FIRST_STEP_GAIN);

        let mut rows = area.centred(area.w, area.h - spare + gain);
        let title = rows.cut_top(label_rows);
        let head = rows.cut_top(head_rows);
        let best = rows.cut_top(best_rows);
        let mut step = |line| {
            let gained = if line == Line::Guess(1) { gain } else { 0 };
            (line, rows.cut_top(pitch + gained))
        };
        let steps = lines.into_iter().map(&mut step).collect();
        Self {
            title,
            head,
            best,
            steps,

            foot: rows,
            gutter,
            own,
            middle,
        }
    }
}

/// Where some rows cross some columns.
pub(super) fn crossing(rows: Area, columns: Area) -> Area {
    Area::new(columns.x, rows.y, columns.w, rows.h)
}

/// Numbers along a row of cells, each with an equal share of it.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub numbers: Interval,
    pub cells: Area,
}

impl Scale {
    /// Where there is room for tiles, they all have the same width.
    pub(super) fn new(numbers: Interval, room: Area) -> Self {
        let each = room.w as u32 / numbers.count();
        let columns = if each >= NARROWEST_TILE {
            (each * numbers.count()) as i32
        } else {
            room.w
        };
        Self {
            numbers,
            cells: room.centred(columns, room.h),
        }
    }

    /// The column at which a number's share begins.
    fn start_of(self, number: u32) -> i32 {
        let count = self.numbers.count();
        let before = number.saturating_sub(self.numbers.low()).min(count);
        self.cells.x + (i64::from(before) * i64::from(self.cells.w) / i64::from(count)) as i32
    }

    /// The part of `rows` that the numbers from `low` to `high` cover: at least a column.
    pub(super) fn span(self, low: u32, high: u32, rows: Area) -> Area {
        let x = self.start_of(low).min(self.cells.right() - 1);
        Area::new(x, rows.y, (self.start_of(high + 1) - x).max(1), rows.h)
    }

    /// The number in the middle of a column.
    pub(super) fn number_at(self, x: i32) -> u32 {
        let share = (f64::from(x - self.cells.x) + 0.5) / f64::from(self.cells.w);
        self.numbers.low() + (share * f64::from(self.numbers.count())) as u32
    }
}
