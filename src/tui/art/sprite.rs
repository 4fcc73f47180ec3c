//! A picture from `assets/sprites/`, drawn in several sizes. `sprite_file` gives the format.

use std::sync::OnceLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::sprite_file::{Drawing, SpriteFile};
use crate::tui::look::Look;
use crate::tui::theme::Rgb;

/// Meant to be a `static`. Its file is parsed when it is first drawn.
pub(crate) struct Sprite {
    source: &'static str,
    file: OnceLock<SpriteFile>,
}

impl Sprite {
    pub(crate) const fn new(source: &'static str) -> Self {
        Self {
            source,
            file: OnceLock::new(),
        }
    }

    pub(crate) fn widget<'a>(&'a self, look: Look<'a>) -> SpriteView<'a> {
        SpriteView {
            file: self.file.get_or_init(|| SpriteFile::parse(self.source)),
            prefers_detail: false,
            layer: "",
            shift: Offset::ZERO,
            look,
        }
    }
}

/// The pixels of a sprite, for whoever turns or lights them.
pub(crate) struct Bitmap {
    pub width: i32,
    pub height: i32,
    colours: Vec<Option<Rgb>>,
}

impl Bitmap {
    pub(crate) fn at(&self, x: i32, y: i32) -> Option<Rgb> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| self.colours[(y * self.width + x) as usize])?
    }
}

/// A drawing, at a whole number of times its size.
#[derive(Clone, Copy)]
struct Fit<'a> {
    drawing: &'a Drawing,
    scale: u16,
}

impl Fit<'_> {
    fn cells(self) -> Size {
        let size = self.drawing.size();
        match self.drawing.ink {
            Some(_) => size,
            None => Size::new(
                size.width * self.scale,
                (size.height * self.scale).div_ceil(2),
            ),
        }
    }
}

/// A sprite as large as fits, in the middle of its area.
pub(crate) struct SpriteView<'a> {
    file: &'a SpriteFile,
    prefers_detail: bool,
    layer: &'a str,
    shift: Offset,
    look: Look<'a>,
}

impl<'a> SpriteView<'a> {
    pub(crate) fn layer(self, layer: &'a str) -> Self {
        Self { layer, ..self }
    }

    /// Moves it by so many of its own pixels, out of its area if need be.
    pub(crate) fn shift(self, shift: Offset) -> Self {
        Self { shift, ..self }
    }

    /// Takes the most detailed drawing that fits, even if a coarser one could be enlarged more.
    pub(crate) fn finest(self) -> Self {
        Self {
            prefers_detail: true,
            ..self
        }
    }

    /// The largest that fits, in pixels if any does, and the finer of two that are as large.
    fn fit(&self, area: Rect) -> Option<Fit<'a>> {
        let has_pixels = self.look.has_pixels;
        let fits = self.file.drawings.iter().map(|drawing| {
            let Size { width, height } = drawing.size();
            let largest = (area.width / width).min(area.height.saturating_mul(2) / height);
            let scale = match drawing.ink {
                Some(_) => u16::from(width <= area.width && height <= area.height),
                None if has_pixels => largest,
                // At an even scale, a pixel is made of whole cells.
                None => largest - largest % 2,
            };
            Fit { drawing, scale }
        });
        fits.filter(|fit| fit.scale > 0).max_by_key(|fit| {
            let width = if self.prefers_detail {
                0
            } else {
                fit.cells().width
            };
            (fit.drawing.ink.is_none(), width, fit.drawing.size().width)
        })
    }

    /// The cells that it takes; none if no drawing fits.
    pub(crate) fn place(&self, area: Rect) -> Rect {
        let Size { width, height } = self.fit(area).map_or(Size::ZERO, Fit::cells);
        area.centered(Length(width), Length(height))
    }

    /// What it would put in `area`; `None` if that is not pixels.
    pub(crate) fn bitmap(&self, area: Rect) -> Option<Bitmap> {
        let Fit { drawing, scale } = self.fit(area).filter(|fit| fit.drawing.ink.is_none())?;
        let [width, height, scale] = [
            drawing.size().width * scale,
            drawing.size().height * scale,
            scale,
        ]
        .map(i32::from);
        let rows = drawing.under(self.layer);
        let colour = |index: i32| {
            let (x, y) = (index % width / scale, index / width / scale);
            self.file
                .colour(rows[y as usize][x as usize], self.look.theme)
        };
        let colours = (0..width * height).map(colour).collect();
        Some(Bitmap {
            width,
            height,
            colours,
        })
    }
}

impl Widget for SpriteView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(Fit { drawing, scale }) = self.fit(area) else {
            return;
        };
        let (place, shift, theme) = (self.place(area), self.shift, self.look.theme);
        let rows = drawing.under(self.layer);
        if let Some(ink) = drawing.ink {
            let style = ink.in_theme(theme).style().bold();
            let place = place.offset(Offset::new(shift.x, shift.y / 2));
            for (line, row) in place.rows().zip(&rows) {
                Span::styled(String::from_utf8_lossy(row), style).render(line, buf);
            }
            return;
        }
        let mut canvas = Canvas::new(buf.area, buf, theme);
        let (((left, top), _), scale) = (canvas.pixels_of(place), i32::from(scale));
        for (y, row) in (shift.y..).zip(&rows) {
            for (x, &letter) in (shift.x..).zip(row) {
                if let Some(colour) = self.file.colour(letter, theme) {
                    canvas.rect((left + x * scale, top + y * scale), (scale, scale), colour);
                }
            }
        }
    }
}
