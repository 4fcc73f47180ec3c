//! Where the bars lie, at the largest size that fits.

use tachyonfx::Interpolation;

use super::ChocolateBoard;
use super::bar::BarLayout;
use crate::games::chocolate::Bar;
use crate::tui::boards::Scene;
use crate::tui::motion::phase;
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
/// In a window between the two, it follows the height of the table.
const LARGEST_SIDE_PER_CENT_OF_ROWS: i32 = 70;
/// The share of a break's animation after which the bars move to their new places.
const GLIDES_FROM: f32 = 0.45;

pub(super) struct Layout {
    /// When the bars do not all fit, only one is drawn, under a tab for each. Otherwise empty.
    pub tabs: Vec<Area>,
    /// All that lies under the tabs.
    pub table: Area,
    /// The bars in sight.
    pub bars: Vec<BarLayout>,
}

/// What the bars are laid out in.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub area: Area,
    /// Rather than have smaller squares than this, several bars are shown one at a time.
    pub least_side: i32,
}

impl Room {
    pub(super) fn of(area: Area) -> Self {
        Self {
            area,
            least_side: 1,
        }
    }
}

impl Layout {
    /// Every bar lies in the middle of its slot. Once a piece has begun to fall, what is left
    /// glides to its new place and size.
    pub(super) fn of(board: &ChocolateBoard, p: &Painter, room: Room, scene: &Scene) -> Self {
        let Some(last) = board.falling(scene) else {
            let focus = board.cursor.map_or(0, |chosen| chosen.bar);
            return Self::at_rest(board, &board.game.bars(), focus, p, room, scene);
        };
        let at_rest = |bars: &[Bar]| Self::at_rest(board, bars, last.played.bar, p, room, scene);
        let mut layout = at_rest(&last.before.bars());
        let settled = at_rest(&board.game.bars());
        let glide = phase(scene.arrival, GLIDES_FROM, 1.0);
        let eased = Interpolation::SmoothStep.alpha(glide);
        for bar in &mut layout.bars {
            if let Some(end) = settled.bars.iter().find(|end| end.index == bar.index) {
                bar.move_towards(end, eased);
                bar.side = drawable_side(bar.side, p.lacks_half_blocks);
            }
        }
        layout
    }

    /// `focus` is the bar to show if they do not all fit.
    pub(super) fn at_rest(
        board: &ChocolateBoard,
        bars: &[Bar],
        focus: usize,
        p: &Painter,
        room: Room,
        scene: &Scene,
    ) -> Self {
        let mut table = room.area;
        if scene.is_picture {
            // A picture has no label, so the rows kept for one may lie outside.
            table.y -= POINTER_ROOM.h;
            table.h += MARGIN.h;
        }
        let largest = if p.is_large() {
            LARGEST_SIDE_IN_LARGE_WINDOW
        } else {
            LARGEST_SIDE.max(table.h * LARGEST_SIDE_PER_CENT_OF_ROWS / 100)
        };

        // The bars keep their slots, unless another arrangement would make them much larger.
        let best = Grid::fitting(bars, table, largest);
        let across_at_start = Grid::fitting(&board.start.bars(), table, largest).across;
        let as_at_start = Grid::with(across_at_start, bars, table, largest);
        let mut grid = if best.side < 2 * as_at_start.side && as_at_start.side >= room.least_side {
            as_at_start
        } else {
            best
        };

        let mut tabs = Vec::new();
        let mut in_sight = 0..bars.len();
        if grid.side < room.least_side && bars.len() > 1 {
            if !scene.is_picture {
                tabs = tab_areas(table.cut_top(1), bars.len());
            }
            in_sight = focus..focus + 1;
            grid = Grid::fitting(&bars[in_sight.clone()], table, largest);
        }

        let side = drawable_side(grid.side, p.lacks_half_blocks);
        let count = in_sight.len();
        let place_bar = |(place, index): (usize, usize)| {
            let slot = grid.slot(table, place, count);
            BarLayout {
                index,
                columns: bars[index].columns.into(),
                rows: bars[index].rows.into(),
                side,
                origin: origin_in(slot, bars[index], side),
                slot,
            }
        };
        let bars = in_sight.enumerate().map(place_bar).collect();
        Self { tabs, table, bars }
    }
}

/// At least 1. Without half blocks, a square must fill whole cells.
fn drawable_side(side: i32, lacks_half_blocks: bool) -> i32 {
    if lacks_half_blocks && side > 2 {
        side - side % 2
    } else {
        side.max(1)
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
        let grid = |across| Self::with(across, bars, area, largest_side);
        (1..=bars.len() as i32)
            .map(grid)
            .max_by_key(|grid| (grid.side, -grid.down))
            .unwrap_or_else(|| grid(1))
    }

    fn with(across: i32, bars: &[Bar], area: Area, largest_side: i32) -> Self {
        let columns = bars.iter().map(|bar| bar.columns).max().unwrap_or(1);
        let rows = bars.iter().map(|bar| bar.rows).max().unwrap_or(1);
        let down = (bars.len() as i32 + across - 1) / across;
        let slot = Size::new(area.w / across, area.h / down);
        let side = side_fitting(Size::new(columns.into(), rows.into()), slot).min(largest_side);
        Self { across, down, side }
    }

    /// The slot at `place` among `count`. A last row that is not full is centred.
    fn slot(self, area: Area, place: usize, count: usize) -> Area {
        let size = Size::new(area.w / self.across, area.h / self.down);
        let column = place as i32 % self.across;
        let row = place as i32 / self.across;
        let in_this_row = (count as i32 - row * self.across).min(self.across);
        Area::new(
            area.x + (area.w - in_this_row * size.w) / 2 + column * size.w,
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
