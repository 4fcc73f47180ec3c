//! Square pixels, two to a cell, drawn straight into a buffer over whatever is there.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::tui::theme::{Rgb, Theme};

/// A cell of two pixels: its background is the upper one, and its foreground the lower.
pub(crate) const HALF_BLOCK: &str = "▄";
/// How quickly the edge of an ellipse goes from covered to bare, per pixel.
const EDGE_SHARPNESS: f32 = 1.6;

/// What fills a shape: a colour, a colour and its opacity from 0 to 1, or a function from a pixel's
/// `x` and `y` to either, which makes gradients and patterns.
pub(crate) trait Paint {
    fn at(&self, x: i32, y: i32) -> (Rgb, f32);
}

impl Paint for Rgb {
    fn at(&self, _: i32, _: i32) -> (Rgb, f32) {
        (*self, 1.0)
    }
}

impl Paint for (Rgb, f32) {
    fn at(&self, _: i32, _: i32) -> (Rgb, f32) {
        *self
    }
}

impl<P: Paint, F: Fn(i32, i32) -> P> Paint for F {
    fn at(&self, x: i32, y: i32) -> (Rgb, f32) {
        self(x, y).at(x, y)
    }
}

/// Pixel (0, 0) is the top left of its area. Coordinates are signed, and what lies outside is cut.
pub(crate) struct Canvas<'a> {
    area: Rect,
    buf: &'a mut Buffer,
    theme: &'a Theme,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(area: Rect, buf: &'a mut Buffer, theme: &'a Theme) -> Self {
        Self { area, buf, theme }
    }

    /// Its width and height in pixels.
    pub(crate) fn size(&self) -> (i32, i32) {
        (self.area.width.into(), 2 * i32::from(self.area.height))
    }

    /// The top left pixel and the size of some cells of the buffer.
    pub(crate) fn pixels_of(&self, cells: Rect) -> ((i32, i32), (i32, i32)) {
        let x = i32::from(cells.x) - i32::from(self.area.x);
        let y = i32::from(cells.y) - i32::from(self.area.y);
        (
            (x, 2 * y),
            (cells.width.into(), 2 * i32::from(cells.height)),
        )
    }

    pub(crate) fn dot(&mut self, (x, y): (i32, i32), paint: impl Paint) {
        self.rect((x, y), (1, 1), paint);
    }

    pub(crate) fn fill(&mut self, paint: impl Paint) {
        self.rect((0, 0), self.size(), paint);
    }

    pub(crate) fn rect(&mut self, (x, y): (i32, i32), (w, h): (i32, i32), paint: impl Paint) {
        let seen = self.area.intersection(self.buf.area);
        let ((left, top), (width, height)) = self.pixels_of(seen);
        let across = x.max(left)..(x + w).min(left + width);
        let down = y.max(top)..(y + h).min(top + height);
        if across.is_empty() || down.is_empty() {
            return;
        }
        for row in down.start / 2..(down.end + 1) / 2 {
            let (x, y) = (self.area.x + across.start as u16, self.area.y + row as u16);
            let first = self.buf.index_of(x, y);
            for (x, cell) in across.clone().zip(&mut self.buf.content[first..]) {
                let half = |y| down.contains(&y).then(|| paint.at(x, y));
                cover(cell, [half(2 * row), half(2 * row + 1)], self.theme);
            }
        }
    }

    /// A rectangle less the pixel at each corner.
    pub(crate) fn rounded(&mut self, (x, y): (i32, i32), (w, h): (i32, i32), paint: impl Paint) {
        self.rect((x, y), (w, h), |across, down| {
            let is_corner = [x, x + w - 1].contains(&across) && [y, y + h - 1].contains(&down);
            let (colour, opacity) = paint.at(across, down);
            (colour, if is_corner { 0.0 } else { opacity })
        });
    }

    /// With a soft edge. A pixel's centre is at its coordinates plus a half.
    pub(crate) fn ellipse(&mut self, centre: (f32, f32), radii: (f32, f32), colour: Rgb) {
        self.radial(centre, radii, colour, |distance| {
            (1.0 - distance) * radii.0.min(radii.1) * EDGE_SHARPNESS + 0.5
        });
    }

    /// Light that has this opacity at its centre, and none at `radius`. It is scenery, and is left
    /// out where that is.
    pub(crate) fn glow(&mut self, centre: (f32, f32), radius: f32, (colour, most): (Rgb, f32)) {
        if self.theme.has_scenery {
            self.radial(centre, (radius, radius), colour, |distance| {
                most * (1.0 - distance).max(0.0).powi(2)
            });
        }
    }

    /// Darkens the edges towards `colour`, which has this opacity in the corners.
    pub(crate) fn vignette(&mut self, (colour, most): (Rgb, f32)) {
        let (width, height) = self.size();
        let from_middle = |at: i32, length: i32| (2 * at + 1) as f32 / length as f32 - 1.0;
        self.fill(|x, y| {
            let square = from_middle(x, width).powi(2) + from_middle(y, height).powi(2);
            (colour, most * square / 2.0)
        });
    }

    /// `opacity` is given a pixel's distance: 0 at the centre, and 1 on the edge.
    fn radial(
        &mut self,
        (cx, cy): (f32, f32),
        (rx, ry): (f32, f32),
        colour: Rgb,
        opacity: impl Fn(f32) -> f32,
    ) {
        let corner = ((cx - rx) as i32 - 1, (cy - ry) as i32 - 1);
        let size = ((2.0 * rx) as i32 + 3, (2.0 * ry) as i32 + 3);
        self.rect(corner, size, |x, y| {
            let (across, down) = ((x as f32 + 0.5 - cx) / rx, (y as f32 + 0.5 - cy) / ry);
            (colour, opacity((across * across + down * down).sqrt()))
        });
    }
}

/// Paints the upper and the lower pixel. Where colours cannot mix, each is covered or left alone.
#[inline(always)]
fn cover(cell: &mut Cell, [upper, lower]: [Option<(Rgb, f32)>; 2], theme: &Theme) {
    let faintest = if theme.mixes { 0.01 } else { 0.5 };
    let is_seen = |&(_, opacity): &(Rgb, f32)| opacity >= faintest;
    let (upper, lower) = (upper.filter(is_seen), lower.filter(is_seen));
    if upper.is_none() && lower.is_none() {
        return;
    }
    let symbol = cell.symbol();
    let (was_split, was_blank) = (symbol == HALF_BLOCK, symbol == " ");
    let over = |under: Color, paint| match paint {
        None => under,
        Some((colour, 1.0..)) => Color::from(colour),
        Some((colour, opacity)) => {
            let under = Rgb::of(under).unwrap_or(theme.background);
            theme.between(under, colour, opacity).into()
        }
    };
    let bottom = over(if was_split { cell.fg } else { cell.bg }, lower);
    let top = over(cell.bg, upper);
    // Setting a symbol costs more than all the rest.
    if top == bottom && !was_blank {
        cell.set_symbol(" ");
    } else if top != bottom && !was_split {
        cell.set_symbol(HALF_BLOCK);
    }
    (cell.bg, cell.fg, cell.modifier) = (top, bottom, Modifier::empty());
}
