//! Square pixels, two to a cell.

use ratatui::style::{Color, Modifier};

use super::{Area, Painter};
use crate::tui::theme::Rgb;

/// Pixels over an area. Pixel (x, y) lies in cell (x, y / 2) of the screen. Those left alone are transparent.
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
                self.colours[index] =
                    Some(self.colours[index].unwrap_or(backdrop).mix(colour, cover))
            }
            None if cover >= 0.5 => self.colours[index] = Some(colour),
            None => {}
        }
    }

    pub(crate) fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, colour: Rgb) {
        (y..y + h).for_each(|y| (x..x + w).for_each(|x| self.dot(x, y, colour)));
    }

    /// An ellipse with a soft edge. A pixel's centre is at its coordinates plus a half.
    pub(crate) fn ellipse(&mut self, (cx, cy): (f32, f32), (rx, ry): (f32, f32), colour: Rgb) {
        for y in (cy - ry - 1.0) as i32..=(cy + ry) as i32 {
            for x in (cx - rx - 1.0) as i32..=(cx + rx) as i32 {
                let reach = ((x as f32 + 0.5 - cx) / rx).hypot((y as f32 + 0.5 - cy) / ry);
                self.blend(
                    x,
                    y,
                    colour,
                    ((1.0 - reach) * rx.min(ry) * 1.6 + 0.5).min(1.0),
                );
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
            for (x, halves) in (area.x..).zip(tops.iter().zip(bottoms)) {
                let Some(cell) = self.cell(x, y).filter(|_| halves != (&None, &None)) else {
                    continue;
                };
                let top = halves.0.map_or(cell.bg, Color::from);
                let bottom = halves.1.map_or(
                    if cell.symbol() == "▄" {
                        cell.fg
                    } else {
                        cell.bg
                    },
                    Color::from,
                );
                cell.set_symbol(if top == bottom { " " } else { "▄" })
                    .set_fg(bottom)
                    .set_bg(top);
                cell.modifier = Modifier::empty();
            }
        }
    }
}
