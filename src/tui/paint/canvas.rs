//! Square pixels, two to a cell.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::area::Area;
use super::painter::Painter;
use crate::tui::theme::Rgb;

/// How quickly the edge of an ellipse goes from covered to bare, per pixel.
const EDGE_SHARPNESS: f32 = 1.6;

/// Pixels over an area. Pixel (x, y) lies in cell (x, y / 2) of the screen. Those left alone are
/// transparent.
pub(crate) struct Canvas {
    pixels: Area,
    colours: Vec<Option<Rgb>>,
    /// What a half-covered pixel is mixed with; `None` if the terminal has too few colours to mix.
    backdrop: Option<Rgb>,
}

impl Canvas {
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        self.pixels
            .contains(x, y)
            .then(|| ((y - self.pixels.y) * self.pixels.w + x - self.pixels.x) as usize)
    }

    pub(crate) fn dot(&mut self, x: i32, y: i32, colour: Rgb) {
        if let Some(index) = self.index(x, y) {
            self.colours[index] = Some(colour);
        }
    }

    /// Covers a pixel by a share from 0 to 1.
    pub(crate) fn blend(&mut self, x: i32, y: i32, colour: Rgb, cover: f32) {
        let Some(index) = self.index(x, y).filter(|_| cover > 0.0) else {
            return;
        };
        match self.backdrop {
            Some(backdrop) => {
                let under = self.colours[index].unwrap_or(backdrop);
                self.colours[index] = Some(under.mix(colour, cover));
            }
            None if cover >= 0.5 => self.colours[index] = Some(colour),
            None => {}
        }
    }

    pub(crate) fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, colour: Rgb) {
        for y in y..y + h {
            for x in x..x + w {
                self.dot(x, y, colour);
            }
        }
    }

    /// An ellipse with a soft edge, given by its centre and its radii. A pixel's centre is at its
    /// coordinates plus a half.
    pub(crate) fn ellipse(&mut self, (cx, cy): (f32, f32), (rx, ry): (f32, f32), colour: Rgb) {
        for y in (cy - ry - 1.0) as i32..=(cy + ry) as i32 {
            for x in (cx - rx - 1.0) as i32..=(cx + rx) as i32 {
                // 0 at the centre, and 1 on the edge.
                let distance = ((x as f32 + 0.5 - cx) / rx).hypot((y as f32 + 0.5 - cy) / ry);
                let pixels_inside = (1.0 - distance) * rx.min(ry);
                let cover = (pixels_inside * EDGE_SHARPNESS + 0.5).min(1.0);
                self.blend(x, y, colour, cover);
            }
        }
    }
}

impl Painter<'_> {
    /// Draws pixels over `area`, whose cells have the colour `backdrop`.
    pub(crate) fn pixels(&mut self, area: Area, backdrop: Rgb, draw: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas {
            pixels: Area::new(area.x, 2 * area.y, area.w, 2 * area.h),
            colours: vec![None; (area.w * area.h * 2) as usize],
            backdrop: self.theme.mixes.then_some(backdrop),
        };
        draw(&mut canvas);
        for (y, rows) in (area.y..).zip(canvas.colours.chunks(2 * area.w.max(1) as usize)) {
            let (tops, bottoms) = rows.split_at(area.w as usize);
            let hidden_at_left = -area.x.min(0) as usize;
            let halves = tops.iter().zip(bottoms).skip(hidden_at_left);
            for (cell, (&top, &bottom)) in self.row(y, area.x..area.right()).iter_mut().zip(halves)
            {
                if top.is_some() || bottom.is_some() {
                    paint_halves(cell, top, bottom);
                }
            }
        }
    }
}

/// A half that is `None` keeps the colour that it had.
fn paint_halves(cell: &mut Cell, top: Option<Rgb>, bottom: Option<Rgb>) {
    let old_bottom = if cell.symbol() == "▄" {
        cell.fg
    } else {
        cell.bg
    };
    let top = top.map_or(cell.bg, Color::from);
    let bottom = bottom.map_or(old_bottom, Color::from);
    *cell = if top == bottom {
        Cell::EMPTY
    } else {
        const { Cell::new("▄") }
    };
    cell.set_fg(bottom).set_bg(top);
}
