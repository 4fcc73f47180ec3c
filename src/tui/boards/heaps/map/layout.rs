//! Where the map and its board lie, how large its cells are, and which of them are in sight.

use super::axis::Axis;
use crate::games::heaps::map::{Cell, Map};
use crate::tui::paint::{Area, Painter, Point, Size};

/// Columns and rows from one cell to the next. A label of two digits needs three columns.
const SMALLEST_PITCH: Size = Size::new(3, 1);
const TALLEST_PITCH: i32 = 6;
/// The share of the width that a grid may take, in percent. The board has the rest.
const GRID_SHARE: i32 = 57;
/// Left of a grid: the mark that says that there is more, two digits and a gap.
pub(super) const LABEL_COLUMNS: i32 = 4;
/// At each end of a strip and right of a grid, for that same mark.
const EDGE_COLUMNS: i32 = 2;
/// Above a strip, for its arrow.
pub(super) const ARROW_ROWS: i32 = 2;
/// The title, the labels, and the gap under the last tiles.
const TEXT_ROWS: i32 = 3;

pub(super) struct Layout {
    pub board: Area,
    pub title: Area,
    /// The row of the numbers that go across.
    pub labels: Area,
    /// All the cells in sight.
    pub tiles: Area,
    /// `None` if the key must share the row of the title.
    pub key: Option<Area>,
    pub pitch: Size,
    pub across: Axis,
    pub down: Axis,
    pub is_strip: bool,
    lacks_half_blocks: bool,
}

impl Layout {
    /// A grid lies right of the board, and a strip under it. `focus` and the cells that its
    /// winning moves lead to are always in sight.
    pub(super) fn of(p: &Painter, area: Area, map: &Map, last: Cell, focus: Cell) -> Self {
        let count = Size::new(i32::from(last.across) + 1, i32::from(last.down) + 1);
        let room = if map.is_strip() {
            Size::new(area.w - 2 * EDGE_COLUMNS, area.h / 6 + 1)
        } else {
            let columns = area.w * GRID_SHARE / 100;
            Size::new(columns - LABEL_COLUMNS - EDGE_COLUMNS, area.h - TEXT_ROWS)
        };
        let pitch = pitch_fitting(count, room);
        let targets = map.targets(focus);
        let axis = |size_in: fn(&Cell) -> u8, room| {
            let target = targets.iter().map(size_in).min();
            Axis::showing(size_in(&focus), target, size_in(&last) + 1, room)
        };
        let across = axis(|cell| cell.across, room.w / pitch.w);
        let down = axis(|cell| cell.down, room.h / pitch.h);
        let size = Size::new(across.places() * pitch.w, down.places() * pitch.h);

        let mut board = area;
        let (title, labels, tiles, key);
        if map.is_strip() {
            let mut page = board.cut_bottom(TEXT_ROWS + ARROW_ROWS + size.h);
            page.cut_top(ARROW_ROWS);
            labels = page.cut_top(1);
            tiles = page.cut_top(size.h).centred(size.w, size.h);
            title = page.cut_bottom(1);
            key = None;
        } else {
            let side = board.cut_right((LABEL_COLUMNS + size.w + EDGE_COLUMNS).max(area.w / 2));
            if p.is_large() {
                board = board.inset(EDGE_COLUMNS, 0);
            }
            let mut page = side.centred(side.w, TEXT_ROWS + size.h + 1);
            title = page.cut_top(1);
            labels = page.cut_top(1);
            let mut grid = page
                .cut_top(size.h)
                .centred(LABEL_COLUMNS + size.w + EDGE_COLUMNS, size.h);
            grid.cut_left(LABEL_COLUMNS);
            tiles = grid.cut_left(size.w);
            // Tiles of one row have no gap under them.
            key = (page.h > 1 || pitch.h == 1).then(|| page.cut_bottom(1));
        }
        Self {
            board,
            title,
            labels,
            tiles,
            key,
            pitch,
            across,
            down,
            is_strip: map.is_strip(),
            lacks_half_blocks: p.lacks_half_blocks,
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let row = |down| {
            self.across
                .sizes()
                .map(move |across| Cell::new(across, down))
        };
        self.down.sizes().flat_map(row)
    }

    /// A cell's tile with its gaps.
    pub(super) fn area_of(&self, cell: Cell) -> Area {
        Area::new(
            self.tiles.x + self.across.place_of(cell.across) * self.pitch.w,
            self.tiles.y + self.down.place_of(cell.down) * self.pitch.h,
            self.pitch.w,
            self.pitch.h,
        )
    }

    /// The pixels of a cell's tile. The gap lies above it, so that the first row has one too.
    pub(super) fn pixels_of(&self, cell: Cell) -> Area {
        let area = self.area_of(cell);
        let gap = match (area.h, self.lacks_half_blocks) {
            (1, _) => 0,
            (_, false) => 1,
            (_, true) => 2,
        };
        Area::new(area.x, 2 * area.y + gap, area.w - 1, 2 * area.h - gap)
    }

    /// Where a character stands in a cell's tile.
    pub(super) fn middle_of(&self, cell: Cell) -> Point {
        let area = self.area_of(cell);
        Point::new(area.x + (area.w - 2) / 2, area.y + area.h / 2)
    }

    /// Whether the tiles have gaps between their rows, in which a frame can be drawn.
    pub(super) fn has_fine_gaps(&self) -> bool {
        self.pitch.h > 1 && !self.lacks_half_blocks
    }
}

/// The largest that lets every cell be seen, with tiles that are not far from square.
fn pitch_fitting(count: Size, room: Size) -> Size {
    let widest = (room.w / count.w).max(SMALLEST_PITCH.w);
    let tallest = (room.h / count.h).clamp(SMALLEST_PITCH.h, TALLEST_PITCH);
    let rows = tallest.min((widest + 1) / 2);
    // Low tiles may be wider than they are tall, for their labels' sake.
    let columns = match rows {
        1 => 4,
        2 => 6,
        _ => 2 * rows,
    };
    Size::new(columns.min(widest), rows)
}
