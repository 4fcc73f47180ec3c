//! How the piece that is broken off stands apart from its bar, and falls.

use super::bar::{BarLayout, Square};
use crate::games::chocolate::{Break, Cut};
use crate::tui::motion::phase;
use crate::tui::paint::{Point, Size};

/// Pixels between the two parts of a bar that breaks between columns. The line runs in the middle.
pub(super) const COLUMN_GAP: i32 = 3;
/// The share of the animation for which the piece hangs before it falls.
const HANGS_UNTIL: f32 = 0.2;
const CRUMBS: i32 = 14;

/// A break at one moment.
pub(super) struct Breaking<'a> {
    bar: &'a BarLayout,
    cut: Cut,
    kept: Size,
    /// From 0, where a break that is only previewed stays, to 1.
    progress: f32,
    /// The rows of cells through which the piece falls.
    drop_height: f32,
}

impl<'a> Breaking<'a> {
    pub(super) fn new(bar: &'a BarLayout, chosen: Break, progress: f32, drop_height: i32) -> Self {
        Self {
            bar,
            cut: chosen.cut,
            kept: bar.kept_by(chosen),
            progress,
            drop_height: drop_height as f32,
        }
    }

    pub(super) fn takes(&self, square: Square) -> bool {
        square.column >= self.kept.w || square.row >= self.kept.h
    }

    /// Whether it is played, and not only previewed.
    pub(super) fn has_begun(&self) -> bool {
        self.drop_height > 0.0
    }

    /// The top left pixel of a square, whether the break takes it or not.
    pub(super) fn corner_of(&self, square: Square) -> Point {
        if !self.takes(square) {
            return self.bar.corner_of(square);
        }
        let (gap, first_column) = match self.cut {
            Cut::Columns => (Size::new(COLUMN_GAP, 0), self.kept.w),
            // The line needs a whole cell, which may begin half a cell lower.
            Cut::Rows => (Size::new(0, 2 + self.kept.h * self.bar.side % 2), 0),
        };
        // The far squares fall faster, so that the piece tips over and comes apart.
        let lever = (square.column - first_column) as f32 / self.bar.columns as f32;
        let fall = phase(self.progress, HANGS_UNTIL, 1.0);
        let drift = fall * (0.4 + lever) * self.bar.side as f32 * 1.5;
        let drop = fall * fall * (1.0 + lever) * 2.0 * self.drop_height;
        self.bar
            .corner_of(square)
            .moved(gap.w + drift as i32, gap.h + drop as i32)
    }

    /// The pixels of the crumbs that fly from the line of the break.
    pub(super) fn crumbs(&self) -> impl Iterator<Item = Point> {
        (0..CRUMBS).map(|crumb| self.crumb(crumb))
    }

    fn crumb(&self, crumb: i32) -> Point {
        // Multiples of two primes scatter the crumbs, the same way every time.
        let percent_along = crumb * 37 % 100;
        let speed = (crumb * 53 % 100) as f32 / 100.0;
        let kept = Size::new(self.kept.w * self.bar.side, self.kept.h * self.bar.side);
        let origin = self.bar.origin.to_pixel();
        let start = match self.cut {
            Cut::Columns => origin.moved(kept.w + COLUMN_GAP / 2, percent_along * kept.h / 100),
            Cut::Rows => origin.moved(percent_along * kept.w / 100, kept.h),
        };
        let drift = (speed - 0.4) * 14.0 * self.progress;
        let drop = self.progress.powi(2) * (2.0 + speed) * self.drop_height;
        start.moved(drift as i32, drop as i32)
    }
}
