//! Rectangles of cells. They are signed, so that a layout which does not fit is clipped instead of
//! overflowing.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub(crate) fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self {
            x,
            y,
            w: w.max(0),
            h: h.max(0),
        }
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.w
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(crate) fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(crate) fn inset(self, columns: i32, rows: i32) -> Self {
        Self::new(
            self.x + columns,
            self.y + rows,
            self.w - 2 * columns,
            self.h - 2 * rows,
        )
    }

    /// Its `row`th line, which has no height if it lies outside.
    pub(crate) fn row(self, row: i32) -> Self {
        let height = if (0..self.h).contains(&row) { 1 } else { 0 };
        Self::new(self.x, self.y + row, self.w, height)
    }

    /// A rectangle of at most this size, in the middle.
    pub(crate) fn centred(self, w: i32, h: i32) -> Self {
        let (w, h) = (w.min(self.w), h.min(self.h));
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Takes rows off the top, and returns them.
    pub(crate) fn cut_top(&mut self, rows: i32) -> Self {
        let cut = Self {
            h: rows.clamp(0, self.h),
            ..*self
        };
        *self = Self::new(self.x, cut.bottom(), self.w, self.h - cut.h);
        cut
    }

    pub(crate) fn cut_bottom(&mut self, rows: i32) -> Self {
        let rest = self.cut_top(self.h - rows);
        std::mem::replace(self, rest)
    }

    pub(crate) fn cut_left(&mut self, columns: i32) -> Self {
        let cut = Self {
            w: columns.clamp(0, self.w),
            ..*self
        };
        *self = Self::new(cut.right(), self.y, self.w - cut.w, self.h);
        cut
    }

    pub(crate) fn cut_right(&mut self, columns: i32) -> Self {
        let rest = self.cut_left(self.w - columns);
        std::mem::replace(self, rest)
    }
}
