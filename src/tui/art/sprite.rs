//! A picture from `assets/sprites/`, drawn in several sizes. `sprite_file` gives the format.

use std::sync::OnceLock;

use super::sprite_file::{Drawing, SpriteFile};
use crate::tui::paint::{Area, Painter, Point, Size, rows_for};
use crate::tui::theme::Rgb;

/// Meant to be a `static`. Its file is parsed when it is first drawn.
pub(crate) struct Sprite {
    source: &'static str,
    file: OnceLock<SpriteFile>,
    is_enlarged: bool,
}

/// The pixels of a sprite, for whoever turns or lights them.
pub(crate) struct Bitmap {
    pub size: Size,
    colours: Vec<Option<Rgb>>,
}

impl Bitmap {
    pub(crate) fn at(&self, x: i32, y: i32) -> Option<Rgb> {
        let is_inside = (0..self.size.w).contains(&x) && (0..self.size.h).contains(&y);
        is_inside.then(|| self.colours[(y * self.size.w + x) as usize])?
    }
}

/// A drawing, at a whole number of times its size.
#[derive(Clone, Copy)]
struct Fit<'a> {
    drawing: &'a Drawing,
    scale: i32,
}

impl Fit<'_> {
    fn cells(self) -> Size {
        let Size { w, h } = self.drawing.size();
        match self.drawing.ink {
            Some(_) => Size::new(w, h),
            None => Size::new(w * self.scale, rows_for(h * self.scale)),
        }
    }
}

impl Sprite {
    pub(crate) const fn new(source: &'static str) -> Self {
        Self {
            source,
            file: OnceLock::new(),
            is_enlarged: true,
        }
    }

    /// For a file with so many sizes that a finer drawing is better than a larger one.
    pub(crate) const fn in_every_size(source: &'static str) -> Self {
        Self {
            source,
            file: OnceLock::new(),
            is_enlarged: false,
        }
    }

    fn file(&self) -> &SpriteFile {
        self.file.get_or_init(|| SpriteFile::parse(self.source))
    }

    /// The largest that fits, in pixels if any does, and the finer of two that are as large.
    fn fit(&self, p: &Painter, room: Area) -> Option<Fit<'_>> {
        let fits = self.file().drawings.iter().map(|drawing| {
            let Size { w, h } = drawing.size();
            let mut largest = (room.w / w).min(2 * room.h / h);
            if !self.is_enlarged {
                largest = largest.min(if p.lacks_half_blocks { 2 } else { 1 });
            }
            let scale = match drawing.ink {
                Some(_) => i32::from(w <= room.w && h <= room.h),
                // At an even scale, a pixel is made of whole cells.
                None if p.lacks_half_blocks => largest - largest % 2,
                None => largest,
            };
            Fit { drawing, scale }
        });
        fits.filter(|fit| fit.scale > 0)
            .max_by_key(|fit| (fit.drawing.ink.is_none(), fit.cells().w, -fit.scale))
    }

    /// The cells that it takes in the middle of `room`; none if no drawing fits.
    pub(crate) fn place(&self, p: &Painter, room: Area) -> Area {
        let cells = self.fit(p, room).map_or(Size::new(0, 0), Fit::cells);
        room.centred(cells.w, cells.h)
    }

    /// What `draw` would put in `room`; `None` if that is not pixels.
    pub(crate) fn bitmap(&self, p: &Painter, room: Area) -> Option<Bitmap> {
        let Fit { drawing, scale } = self.fit(p, room).filter(|fit| fit.drawing.ink.is_none())?;
        let size = Size::new(drawing.size().w * scale, drawing.size().h * scale);
        let rows = drawing.under("");
        let colour = |index: i32| {
            let (x, y) = (index % size.w / scale, index / size.w / scale);
            self.file().colour(rows[y as usize][x as usize], p.theme)
        };
        let colours = (0..size.w * size.h).map(colour).collect();
        Some(Bitmap { size, colours })
    }

    /// As large as fits, in the middle of `room`, whose cells have the colour `backdrop`. `shift`
    /// moves it by so many of its own pixels, out of `room` if need be.
    pub(crate) fn draw(
        &self,
        p: &mut Painter,
        room: Area,
        backdrop: Rgb,
        layer: &str,
        shift: Point,
    ) {
        let Some(Fit { drawing, scale }) = self.fit(p, room) else {
            return;
        };
        let (place, theme) = (self.place(p, room), p.theme);
        let rows = drawing.under(layer);
        if let Some(ink) = drawing.ink {
            let ink = ink.in_theme(theme).bold();
            for (y, row) in (place.y + shift.y / 2..).zip(&rows) {
                p.put(place.x + shift.x, y, &String::from_utf8_lossy(row), ink);
            }
            return;
        }
        let shift = Point::new(shift.x * scale, shift.y * scale);
        let corner = Point::new(place.x + shift.x, 2 * place.y + shift.y);
        let reach = place.inset(-shift.x.abs(), -rows_for(shift.y.abs()));
        p.pixels(reach, backdrop, |canvas| {
            for (y, row) in (0..).zip(&rows) {
                for (x, &letter) in (0..).zip(row) {
                    if let Some(colour) = self.file().colour(letter, theme) {
                        let pixel = corner.moved(x * scale, y * scale);
                        canvas.rect(pixel.x, pixel.y, scale, scale, colour);
                    }
                }
            }
        });
    }
}
