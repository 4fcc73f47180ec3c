//! Where the cells of the grid lie. They come in blocks: with one die or three, there is a block
//! for each face of the first.

use crate::tui::boards::dice::die::thickness;
use crate::tui::paint::{Area, Point, Size, rows_for};

const SIX_BLOCKS: Size = Size::new(3, 2);
const ONE: Size = Size::new(1, 1);
const SIX_BY_SIX: Size = Size::new(6, 6);
const TEN_BY_TEN: Size = Size::new(10, 10);

const NARROWEST_CELL: i32 = 2;
/// The most columns from one cell to the next when cells are a single row high.
const WIDEST_FLAT_CELL: i32 = 3;
/// From this many rows a cell, a heading is a die with its pips.
const ROWS_FOR_PIPS: i32 = 4;
/// A digit with a column on each side.
pub(super) const CHIP: Size = Size::new(3, 1);
pub(super) const HEADING_DIE_SIDE: i32 = 7;
/// The key, which is never left out.
const LEAST_WORD_ROWS: i32 = 1;
/// A blank row, the key and the note.
const MOST_WORD_ROWS: i32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    corner: Point,
    blocks: Size,
    /// In a block.
    pub cells: Size,
    /// From one cell to the next.
    pub pitch: Size,
    /// Above each block, for the face of the first die.
    title_rows: i32,
    /// On the left of a block and above it, for the faces of the last two dice.
    axes: Size,
    /// Between two blocks.
    gap: Size,
    pub has_pips: bool,
    /// Under the cells.
    pub words: Area,
}

/// `dice` is as in `Falls`.
pub(super) fn fits(dice: Option<usize>, area: Area) -> bool {
    Plan::of(dice, area, true).is_some()
}

impl Plan {
    /// With the largest cells that fit.
    pub(super) fn of(dice: Option<usize>, area: Area, lacks_half_blocks: bool) -> Option<Self> {
        let pitches = (1..=area.h * 2 / 3).rev().flat_map(|rows| {
            // With its gap taken off, a cell is then about square, and has a middle column.
            let widths = match rows {
                1 => [WIDEST_FLAT_CELL, NARROWEST_CELL],
                _ => [2 * rows + 2, 2 * rows],
            };
            widths.map(|columns| Size::new(columns, rows))
        });
        let plans = pitches.flat_map(|pitch| {
            let has_pips = pitch.h >= ROWS_FOR_PIPS && !lacks_half_blocks;
            [true, false].map(|is_airy| Self::unplaced(dice, pitch, has_pips, is_airy))
        });
        // A hundred cells explain themselves, and the others need their note.
        let word_rows =
            |plan: &Self| LEAST_WORD_ROWS + i32::from(dice.is_some() && plan.pitch.h > 1);
        let mut plans = plans.filter(|plan| {
            let size = plan.size();
            size.w <= area.w && size.h + word_rows(plan) <= area.h
        });
        Some(plans.next()?.placed_in(area))
    }

    /// A plan that is not airy gives up whatever can be done without.
    fn unplaced(dice: Option<usize>, pitch: Size, has_pips: bool, is_airy: bool) -> Self {
        let heading = if has_pips {
            let rows = rows_for(HEADING_DIE_SIDE + thickness(HEADING_DIE_SIDE));
            Size::new(HEADING_DIE_SIDE + 1, rows + i32::from(is_airy))
        } else {
            Size::new(CHIP.w + 1, CHIP.h)
        };
        let no_axes = Size::new(0, 0);
        let (blocks, cells, axes) = match dice {
            None => (ONE, TEN_BY_TEN, no_axes),
            Some(0) => (ONE, ONE, no_axes),
            Some(1) => (SIX_BLOCKS, ONE, no_axes),
            Some(2) => (ONE, SIX_BY_SIX, heading),
            Some(_) if is_airy => (SIX_BLOCKS, SIX_BY_SIX, Size::new(2, 1)),
            Some(_) => (SIX_BLOCKS, SIX_BY_SIX, no_axes),
        };
        Self {
            corner: Point::new(0, 0),
            blocks,
            cells,
            pitch,
            title_rows: if blocks == ONE { 0 } else { heading.h },
            axes,
            gap: Size::new(1, is_airy.into()),
            has_pips,
            words: Area::default(),
        }
    }

    fn placed_in(self, area: Area) -> Self {
        let size = self.size();
        let mut used = area.centred(area.w, size.h + MOST_WORD_ROWS);
        let cells = used.cut_top(size.h).centred(size.w, size.h);
        if used.h == MOST_WORD_ROWS {
            used.cut_top(1);
        }
        Self {
            corner: Point::new(cells.x, cells.y),
            words: used,
            ..self
        }
    }

    /// With its headings and the gap after it.
    fn block_pitch(&self) -> Size {
        Size::new(
            self.axes.w + self.cells.w * self.pitch.w + self.gap.w,
            self.title_rows + self.axes.h + self.cells.h * self.pitch.h + self.gap.h,
        )
    }

    fn size(&self) -> Size {
        let block = self.block_pitch();
        Size::new(
            self.blocks.w * block.w - self.gap.w,
            self.blocks.h * block.h - self.gap.h,
        )
    }

    pub(super) fn block_count(&self) -> i32 {
        self.blocks.w * self.blocks.h
    }

    /// The cells of a block, without its headings.
    fn block(&self, block: i32) -> Area {
        let pitch = self.block_pitch();
        Area::new(
            self.corner.x + block % self.blocks.w * pitch.w + self.axes.w,
            self.corner.y + block / self.blocks.w * pitch.h + self.title_rows + self.axes.h,
            self.cells.w * self.pitch.w,
            self.cells.h * self.pitch.h,
        )
    }

    /// With the gaps on its right and under it.
    pub(super) fn cell(&self, index: i32) -> Area {
        let in_block = self.cells.w * self.cells.h;
        let block = self.block(index / in_block);
        let (column, row) = (index % self.cells.w, index % in_block / self.cells.w);
        let Size { w, h } = self.pitch;
        Area::new(block.x + column * w, block.y + row * h, w, h)
    }

    pub(super) fn title(&self, block: i32) -> Option<Area> {
        let cells = self.block(block);
        let y = cells.y - self.axes.h - self.title_rows;
        (self.title_rows > 0).then(|| Area::new(cells.x, y, cells.w - 1, self.title_rows))
    }

    /// The places of a face above its column and beside its row.
    pub(super) fn axis_places(&self, block: i32, face: u8) -> Option<[Area; 2]> {
        let cells = self.block(block);
        let (Size { w, h }, axes) = (self.pitch, self.axes);
        let before = i32::from(face) - 1;
        let gap = i32::from(h > 1);
        (axes.h > 0).then(|| {
            [
                Area::new(cells.x + before * w, cells.y - axes.h, w - gap, axes.h),
                Area::new(cells.x - axes.w, cells.y + before * h, axes.w - 1, h),
            ]
        })
    }
}
