//! Points and sizes, in cells or in pixels. A pixel is one cell wide and half a cell high.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The upper pixel of this cell.
    pub(crate) fn to_pixel(self) -> Self {
        Self::new(self.x, 2 * self.y)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Size {
    pub w: i32,
    pub h: i32,
}

impl Size {
    pub(crate) const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }
}

/// The rows of cells that it takes to hold so many rows of pixels.
pub(crate) fn rows_for(pixels: i32) -> i32 {
    (pixels + 1) / 2
}
