//! The painter, and the strokes from which everything else is drawn.

use std::ops::Range;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};

use super::area::Area;
use super::geometry::Size;
use super::ink::Ink;
use crate::session::visible;
use crate::text::{Text, layout};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::{Rgb, Theme};

/// The smallest window that has room for large letters.
const LARGE_WINDOW: Size = Size::new(130, 40);

/// The columns that a text takes.
pub(crate) fn width(text: &str) -> i32 {
    layout::width(text) as i32
}

/// A frame being drawn, with all that drawing needs to know.
pub(crate) struct Painter<'a> {
    pub buf: &'a mut Buffer,
    pub targets: &'a mut Targets,
    pub look: Look<'a>,
    pub theme: &'a Theme,
    pub text: &'a Text,
    pub now: Duration,
    /// Whether half blocks are missing, so that art must keep to whole cells.
    pub lacks_half_blocks: bool,
}

impl Painter<'_> {
    pub(crate) fn screen(&self) -> Area {
        let cells = self.buf.area;
        Area::new(0, 0, cells.width.into(), cells.height.into())
    }

    /// Whether the window has room for large letters.
    pub(crate) fn is_large(&self) -> bool {
        self.screen().w >= LARGE_WINDOW.w && self.screen().h >= LARGE_WINDOW.h
    }

    /// Those of these cells that are on the screen.
    pub(super) fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [Cell] {
        let screen = self.screen();
        let (left, right) = (columns.start.max(0), columns.end.min(screen.w));
        if left >= right || !screen.contains(left, y) {
            return &mut [];
        }
        let start = y * screen.w;
        &mut self.buf.content[(start + left) as usize..(start + right) as usize]
    }

    pub(crate) fn fill(&mut self, area: Area, paper: Rgb) {
        let mut blank = Cell::EMPTY;
        blank.bg = paper.into();
        for y in area.y..area.bottom() {
            self.row(y, area.x..area.right()).fill(blank.clone());
        }
    }

    /// Writes from a cell onwards, and returns the column after the text.
    pub(crate) fn put(&mut self, x: i32, y: i32, text: &str, ink: impl Into<Ink>) -> i32 {
        let ink = ink.into();
        if !text.chars().all(layout::fills_one_cell) {
            return self.put_unusual(x, y, &visible(text), ink);
        }
        let end = x + text.chars().count() as i32;
        if x >= 0 {
            for (cell, character) in self.row(y, x..end).iter_mut().zip(text.chars()) {
                ink.apply_to(cell.set_char(character));
            }
        }
        end
    }

    fn put_unusual(&mut self, x: i32, y: i32, text: &str, ink: Ink) -> i32 {
        if self.screen().contains(x, y) {
            self.buf.set_string(x as u16, y as u16, text, ink.style());
        }
        x + width(text)
    }

    /// A line of `symbol` down the left edge of `area`.
    pub(crate) fn vertical_line(&mut self, area: Area, symbol: &str, colour: Rgb) {
        for y in area.y..area.bottom() {
            self.put(area.x, y, symbol, colour);
        }
    }

    pub(crate) fn hotspot(&mut self, area: Area, hover: Option<Action>, click: Option<Action>) {
        self.targets.add(self.rect(area), hover, click);
    }

    /// Hovering here does `hover`, and a click confirms it.
    pub(crate) fn target(&mut self, area: Area, hover: Action) {
        self.hotspot(area, Some(hover), Some(Action::Confirm));
    }
}
