//! Which numbers the tiles stand for, and where each tile lies.
//!
//! The field is a hundred square that climbs, so that a larger number is higher up: 1 to 10 is the
//! bottom row, with 0 at its left. Among many numbers a tile stands for several, and the field
//! closes in as they are ruled out. A few numbers lie on one line instead, where their middle shows.

use std::ops::RangeInclusive;

use crate::games::number::Interval;
use crate::tui::paint::{Area, Size, width};

const MOST_ROWS: u64 = 10;
const ROW_LENGTH: u64 = 10;
/// Up to this maximum the rows are half as long, so that the tiles are larger.
pub(super) const SMALL_MAX: u32 = 30;
pub(super) const LONGEST_LINE: u32 = 15;
/// A narrow tile of a line has a row for its mark, one for its number, and its edge.
pub(super) const LINE_ROWS: i32 = 3;
const LARGEST_PITCH: Size = Size::new(20, 7);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Field {
    max: u64,
    /// How many numbers a tile stands for. Tile `n` ends at `n` times this.
    pub unit: u64,
    pub row_length: u64,
    first_row: u64,
    rows: u64,
    /// The first number, if they all lie on one line.
    line_start: Option<u64>,
}

impl Field {
    pub(super) fn line(numbers: Interval) -> Self {
        Self {
            max: numbers.high().into(),
            unit: 1,
            row_length: numbers.high().max(1).into(),
            first_row: 0,
            rows: 1,
            line_start: Some(numbers.low().into()),
        }
    }

    /// The finest field that holds every possible number.
    pub(super) fn of(max: u32, possible: Interval) -> Self {
        let row_length = if max <= SMALL_MAX {
            ROW_LENGTH / 2
        } else {
            ROW_LENGTH
        };
        let max = u64::from(max);
        let with_unit = |unit: u64| {
            let row_of = |number: u64| number.saturating_sub(1) / (unit * row_length);
            let (low, high) = (
                row_of(possible.low().into()),
                row_of(possible.high().into()),
            );
            let rows = MOST_ROWS.min(row_of(max) + 1);
            // Whole hundreds where it can, so that the field holds still from guess to guess.
            let first_row = (low - low % MOST_ROWS).max((high + 1).saturating_sub(rows));
            let first_row = first_row.min(row_of(max) + 1 - rows);
            (first_row <= low).then_some(Self {
                max,
                unit,
                row_length,
                first_row,
                rows,
                line_start: None,
            })
        };
        // Powers of ten, but the field of all the numbers takes any round unit that fills it.
        let mut unit = 1;
        loop {
            let holds_all = |unit: &u64| unit * row_length * MOST_ROWS >= max;
            let whole = (2..10).map(|times| times * unit).find(holds_all);
            if let Some(field) = with_unit(unit).or_else(|| with_unit(whole?)) {
                return field;
            }
            unit *= 10;
        }
    }

    pub(super) fn tiles(self) -> RangeInclusive<u64> {
        let first = self.first_row * self.row_length + u64::from(self.first_row > 0);
        let last = (self.first_row + self.rows) * self.row_length;
        self.line_start.unwrap_or(first)..=last.min(self.max.div_ceil(self.unit))
    }

    /// The last of them is the tile's label.
    pub(super) fn numbers_of(self, tile: u64) -> RangeInclusive<u32> {
        let first = (tile * self.unit + 1).saturating_sub(self.unit);
        first as u32..=(tile * self.unit).min(self.max) as u32
    }

    /// How far up the field a tile is, from 0 to 1.
    pub(super) fn height_of(self, tile: u64) -> f32 {
        let tiles = self.tiles();
        (tile - tiles.start()) as f32 / (tiles.end() - tiles.start()).max(1) as f32
    }

    pub(super) fn last_label(self) -> u32 {
        *self.numbers_of(*self.tiles().end()).end()
    }
}

/// A field laid over an area.
pub(super) struct Grid {
    pub field: Field,
    /// From one tile to the next. With no height, the area is too low for a field.
    pub pitch: Size,
    /// The column for the last number of each row, if the tiles are too narrow for theirs.
    pub row_labels: Option<Area>,
    cells: Area,
}

impl Grid {
    pub(super) fn of(field: Field, mut area: Area, has_labels: bool) -> Self {
        let columns = (field.row_length.min(field.max) - field.line_start.unwrap_or(0)) as i32 + 1;
        let label_width = width(&field.last_label().to_string());
        let needs_row_labels = has_labels && label_width >= area.w / columns;
        let labels_width = if needs_row_labels { label_width + 1 } else { 0 };
        let rows = field.rows as i32;
        let across = ((area.w - labels_width) / columns).min(LARGEST_PITCH.w);
        let square = across / 2;
        let tallest = match field.line_start {
            Some(_) if square > 0 => square.max(LINE_ROWS),
            _ => square,
        };
        let down = (area.h / rows).min(LARGEST_PITCH.h).min(tallest);
        area = area.centred(columns * across + labels_width, rows * down);
        let row_labels = needs_row_labels.then(|| area.cut_right(labels_width));
        Self {
            field,
            pitch: Size::new(across, down),
            row_labels,
            cells: area,
        }
    }

    /// With the gap at its right and under it.
    pub(super) fn place_of(&self, tile: u64) -> Area {
        let row = tile.saturating_sub(1) / self.field.row_length;
        let column = (tile - self.field.line_start.unwrap_or(row * self.field.row_length)) as i32;
        let rows_up = (row - self.field.first_row) as i32 + 1;
        Area::new(
            self.cells.x + column * self.pitch.w,
            self.cells.bottom() - rows_up * self.pitch.h,
            self.pitch.w,
            self.pitch.h,
        )
    }
}
