//! Where one bar and its squares lie.

use crate::games::chocolate::{Break, Cut};
use crate::tui::paint::{Area, Point, Size, rows_for};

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
    /// Goes a share of the way, from 0 to 1, to the place and the size of `end`.
    pub(super) fn move_towards(&mut self, end: &Self, share: f32) {
        let between = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
        self.origin = Point::new(
            between(self.origin.x, end.origin.x),
            between(self.origin.y, end.origin.y),
        );
        self.side = between(self.side, end.side);
    }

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

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        let row = |row| (0..self.columns).map(move |column| Square { column, row });
        (0..self.rows).flat_map(row)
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
