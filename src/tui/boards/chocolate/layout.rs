//! Where the bars and their squares lie, at the largest size that fits.

use super::ChocolateBoard;
use crate::games::Game;
use crate::games::chocolate::{Bar, Break, Cut};
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter, Point, Size, rows_for};

/// Cells that a bar needs around it: for the gap of a break and its pointer, and for its label.
const MARGIN: Size = Size::new(6, 3);
/// The part of the margin that lies left of the bar and above it, where the pointers go.
pub(super) const POINTER_ROOM: Size = Size::new(2, 1);
const LABEL_ROWS: i32 = 1;
const TAB_WIDTH: i32 = 9;
/// The largest side of a square, in pixels.
const LARGEST_SIDE: i32 = 12;
const LARGEST_SIDE_IN_LARGE_WINDOW: i32 = 26;
/// A square smaller than this has no bevel, so it grows as soon as it can.
const SMALLEST_STEADY_SIDE: i32 = 3;

pub(super) struct Layout {
    /// When the bars do not all fit, only one is drawn, under a tab for each. Otherwise empty.
    pub tabs: Vec<Area>,
    /// All that lies under the tabs.
    pub table: Area,
    /// The bars in sight.
    pub bars: Vec<BarLayout>,
}

impl Layout {
    pub(super) fn of(board: &ChocolateBoard, p: &Painter, area: Area, scene: &Scene) -> Self {
        let mut table = area;
        if scene.is_picture {
            // A picture has no label, so the rows kept for one may lie outside.
            table.y -= POINTER_ROOM.h;
            table.h += MARGIN.h;
        }
        let largest = if p.is_large() {
            LARGEST_SIDE_IN_LARGE_WINDOW
        } else {
            LARGEST_SIDE
        };

        let falling = board.falling(scene);
        let bars = falling.map_or(board.game, |last| last.before).bars();
        let start = board.start.bars();
        // Squares keep their place as the bars shrink, until they could be much larger, the game
        // is over, or a projector would be left empty.
        let is_over = falling.is_none() && board.game.moves().next().is_none();
        let grid_at_start = Grid::fitting(&start, table, largest);
        let grid_now = Grid::fitting(&bars, table, largest);
        let keeps_size = !is_over
            && !p.is_large()
            && grid_at_start.side >= SMALLEST_STEADY_SIDE
            && grid_now.side < 2 * grid_at_start.side;
        let (footprints, mut grid) = if keeps_size {
            (&start, grid_at_start)
        } else {
            (&bars, grid_now)
        };

        let mut tabs = Vec::new();
        let mut in_sight = 0..bars.len();
        if grid.side < 1 && bars.len() > 1 {
            if !scene.is_picture {
                tabs = tab_areas(table.cut_top(1), bars.len());
            }
            let chosen = falling.map(|last| last.played).or(board.cursor);
            let focus = chosen.map_or(0, |chosen| chosen.bar);
            in_sight = focus..focus + 1;
            grid = Grid::fitting(&footprints[in_sight.clone()], table, largest);
        }

        let side = grid.drawable_side(p.lacks_half_blocks);
        let place_bar = |(place, index): (usize, usize)| {
            let slot = grid.slot(table, place);
            BarLayout {
                index,
                columns: bars[index].columns.into(),
                rows: bars[index].rows.into(),
                side,
                origin: origin_in(slot, footprints[index], side),
                slot,
            }
        };
        let bars = in_sight.enumerate().map(place_bar).collect();
        Self { tabs, table, bars }
    }
}

fn tab_areas(row: Area, count: usize) -> Vec<Area> {
    let mut row = row.centred(TAB_WIDTH * count as i32, 1);
    let width = row.w / count as i32;
    (0..count).map(|_| row.cut_left(width)).collect()
}

/// The top left cell of a bar that is centred in `slot` with its margin.
fn origin_in(slot: Area, bar: Bar, side: i32) -> Point {
    let width = i32::from(bar.columns) * side;
    let height = rows_for(i32::from(bar.rows) * side);
    // With an odd side, a break between rows may need one more row.
    let frame = slot.centred(width + MARGIN.w, height + MARGIN.h + side % 2);
    let has_room_above = frame.h >= POINTER_ROOM.h + height + LABEL_ROWS;
    let above = if has_room_above { POINTER_ROOM.h } else { 0 };
    Point::new(frame.x + POINTER_ROOM.w, frame.y + above)
}

/// Equal slots, one for each bar.
#[derive(Clone, Copy)]
struct Grid {
    across: i32,
    down: i32,
    /// The side of a square, in pixels. Below 1 if the bars do not fit.
    side: i32,
}

impl Grid {
    /// The grid with the largest squares, and then with the fewest rows.
    fn fitting(bars: &[Bar], area: Area, largest_side: i32) -> Self {
        let count = bars.len() as i32;
        let columns = bars.iter().map(|bar| bar.columns).max().unwrap_or(1);
        let rows = bars.iter().map(|bar| bar.rows).max().unwrap_or(1);
        let squares = Size::new(columns.into(), rows.into());
        let grid = |across: i32| {
            let down = (count + across - 1) / across;
            let slot = Size::new(area.w / across, area.h / down);
            let side = side_fitting(squares, slot).min(largest_side);
            Self { across, down, side }
        };
        (1..=count)
            .map(grid)
            .max_by_key(|grid| (grid.side, -grid.down))
            .unwrap_or_else(|| grid(1))
    }

    /// At least 1. Without half blocks, a square must fill whole cells.
    fn drawable_side(self, lacks_half_blocks: bool) -> i32 {
        if lacks_half_blocks && self.side > 2 {
            self.side - self.side % 2
        } else {
            self.side.max(1)
        }
    }

    fn slot(self, area: Area, place: usize) -> Area {
        let size = Size::new(area.w / self.across, area.h / self.down);
        let column = place as i32 % self.across;
        let row = place as i32 / self.across;
        Area::new(
            area.x + column * size.w,
            area.y + row * size.h,
            size.w,
            size.h,
        )
    }
}

/// The largest side at which a bar of so many squares fits in `slot`, with its margin.
fn side_fitting(squares: Size, slot: Size) -> i32 {
    let by_width = (slot.w - MARGIN.w) / squares.w;
    let by_height = 2 * (slot.h - MARGIN.h) / squares.h;
    let side = by_width.min(by_height);
    // With an odd side, the gap of a break between rows may be three pixels instead of two.
    let broken_rows = rows_for(squares.h * side + 3);
    let is_cramped =
        side % 2 == 1 && side > 1 && POINTER_ROOM.h + broken_rows + LABEL_ROWS > slot.h;
    if is_cramped { side - 1 } else { side }
}

/// A square of a bar, counted from the green one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Square {
    pub column: i32,
    pub row: i32,
}

impl Square {
    pub(super) const GREEN: Self = Self { column: 0, row: 0 };
}

pub(super) struct BarLayout {
    /// Which bar of the game this is.
    pub index: usize,
    pub columns: i32,
    pub rows: i32,
    /// The side of a square, in pixels.
    pub side: i32,
    /// The cell of the green square's top left corner.
    pub origin: Point,
    /// The share of the table that the bar, its pointers and its label may use.
    pub slot: Area,
}

impl BarLayout {
    /// The cells that the whole bar covers.
    pub(super) fn area(&self) -> Area {
        let height = rows_for(self.rows * self.side);
        Area::new(
            self.origin.x,
            self.origin.y,
            self.columns * self.side,
            height,
        )
    }

    /// The top left pixel of a square.
    pub(super) fn corner_of(&self, square: Square) -> Point {
        self.origin
            .to_pixel()
            .moved(square.column * self.side, square.row * self.side)
    }

    /// The cells of a square. With an odd side, it shares a row of them with a neighbour.
    pub(super) fn area_of(&self, square: Square) -> Area {
        let corner = self
            .origin
            .moved(square.column * self.side, square.row * self.side / 2);
        Area::new(corner.x, corner.y, self.side, rows_for(self.side))
    }

    /// The row under the bar, far enough to leave room for a break between rows.
    pub(super) fn label_y(&self) -> i32 {
        let widest_gap = 2 + self.side % 2;
        let y = self.origin.y + rows_for(self.rows * self.side + widest_gap);
        y.min(self.slot.bottom() - 1)
    }

    /// The columns and rows that a break leaves.
    pub(super) fn kept_by(&self, chosen: Break) -> Size {
        let eaten = chosen.count as i32;
        match chosen.cut {
            Cut::Columns => Size::new(self.columns - eaten, self.rows),
            Cut::Rows => Size::new(self.columns, self.rows - eaten),
        }
    }
}
