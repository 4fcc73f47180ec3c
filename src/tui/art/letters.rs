//! Text in large letters.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::font::{self, HEADROOM, HEIGHT};
use crate::tui::paint::{Area, Painter, Point, rows_for};
use crate::tui::theme::Rgb;

// In points of the font's grid.
const SPACE_WIDTH: i32 = 3;
/// Above the capitals: an accent, and a point that keeps it clear of the line above.
const ACCENT_ROOM: i32 = HEADROOM + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Bold,
    /// Thinner and closer, for a line that would not fit otherwise.
    Narrow,
}

impl Weight {
    /// The points into which upright strokes spread, to their right.
    fn spread(self) -> i32 {
        match self {
            Self::Bold => 1,
            Self::Narrow => 0,
        }
    }
}

/// A line of text as lit points of the font's grid.
pub(crate) struct Lettering {
    points: Vec<Point>,
    width: i32,
    has_accent: bool,
}

impl Lettering {
    /// `None` if the font lacks a character.
    pub(crate) fn of(text: &str) -> Option<Self> {
        Self::in_weight(text, Weight::Bold)
    }

    /// The least width that the text can take, at a scale of 1.
    pub(crate) fn narrowest_width(text: &str) -> Option<i32> {
        Some(Self::in_weight(text, Weight::Narrow)?.width)
    }

    fn in_weight(text: &str, weight: Weight) -> Option<Self> {
        let letter_gap = 1 + weight.spread();
        let mut points = Vec::new();
        let mut has_accent = false;
        let mut x = 0;
        let mut middle_of_letter = 0;
        // Decomposed, an accent comes as a character of its own after its letter.
        for character in text.to_uppercase().nfd() {
            if character == ' ' {
                x += SPACE_WIDTH;
            } else if let Some(accent) = font::accent(character) {
                points.extend(accent.iter().map(|point| point.moved(middle_of_letter, 0)));
                has_accent = true;
            } else {
                let rows = font::glyph(character)?;
                for (y, row) in (0..).zip(rows) {
                    for (column, _) in row.match_indices('#') {
                        points.push(Point::new(x + column as i32, y));
                    }
                }
                let letter_width = rows[0].len() as i32;
                middle_of_letter = x + letter_width / 2;
                x += letter_width + letter_gap;
            }
        }
        // Of the last gap, only the point into which bold strokes spread is kept.
        let width = x - letter_gap + weight.spread();
        Some(Self {
            points,
            width,
            has_accent,
        })
    }

    pub(crate) fn width(&self, scale: i32) -> i32 {
        self.width * scale
    }

    /// The rows that it takes, with a gap from the line above.
    pub(crate) fn rows(&self, scale: i32) -> i32 {
        let above = if self.has_accent { ACCENT_ROOM } else { 1 };
        rows_for((HEIGHT + above) * scale)
    }

    /// The largest scale, up to `most`, that fits. Without half blocks, it must be even.
    fn scale_in(&self, area: Area, most: i32, lacks_half_blocks: bool) -> Option<i32> {
        let by_width = area.w / self.width.max(1);
        let above = if self.has_accent { ACCENT_ROOM } else { 0 };
        let by_height = 2 * area.h / (HEIGHT + above);
        let mut scale = by_width.min(by_height).min(most);
        if lacks_half_blocks {
            scale -= scale % 2;
        }
        (scale > 0).then_some(scale)
    }

    /// The top left pixel of the first capital, when the text is in the middle of `area`.
    fn corner_in(&self, area: Area, scale: i32, lacks_half_blocks: bool) -> Point {
        let spare = 2 * area.h - HEIGHT * scale;
        let centred = (spare + 1).div_euclid(2);
        // Where there is room, capitals keep their place whether or not one has an accent.
        let mut above = if spare >= ACCENT_ROOM * scale {
            centred.max(ACCENT_ROOM * scale)
        } else {
            centred
        };
        if lacks_half_blocks {
            above -= above % 2;
        }
        Point::new(
            area.x + (area.w - self.width(scale)) / 2,
            2 * area.y + above,
        )
    }
}

impl Painter<'_> {
    /// Writes `text` in the middle of `area`, as large as fits up to `most` pixels a point, fading
    /// from the first colour down to the second. Returns whether it could.
    pub(crate) fn large_text(
        &mut self,
        area: Area,
        text: &str,
        most: i32,
        colours: (Rgb, Rgb),
    ) -> bool {
        self.large_text_within(area, text, 1..=most, colours)
    }

    /// As `large_text`, but in thinner letters rather than at a smaller scale than those given.
    pub(crate) fn large_text_within(
        &mut self,
        area: Area,
        text: &str,
        scales: RangeInclusive<i32>,
        (top, bottom): (Rgb, Rgb),
    ) -> bool {
        let fitted = |weight| {
            let letters = Lettering::in_weight(text, weight)?;
            let scale = letters.scale_in(area, *scales.end(), self.lacks_half_blocks)?;
            scales.contains(&scale).then_some((letters, scale, weight))
        };
        let Some((letters, scale, weight)) =
            fitted(Weight::Bold).or_else(|| fitted(Weight::Narrow))
        else {
            return false;
        };
        let corner = letters.corner_in(area, scale, self.lacks_half_blocks);
        let point_width = scale + weight.spread() * (scale + 1) / 2;
        let theme = self.theme;
        self.pixels(area, theme.background, |canvas| {
            for row in letters.points.chunk_by(|a, b| a.y == b.y) {
                let colour = theme.between(top, bottom, row[0].y as f32 / (HEIGHT - 1) as f32);
                for point in row {
                    let at = corner.moved(point.x * scale, point.y * scale);
                    canvas.rect(at.x, at.y, point_width, scale, colour);
                }
            }
        });
        true
    }

    /// As `large_text`, with the first of `texts` that fits, or else the first in ordinary letters.
    pub(crate) fn headline(&mut self, area: Area, texts: &[&str], most: i32, colours: (Rgb, Rgb)) {
        for text in texts {
            if self.large_text(area, text, most, colours) {
                return;
            }
        }
        let (top_colour, _) = colours;
        let text = texts.first().unwrap_or(&"");
        self.centre(area.row(area.h / 2), text, top_colour.bold());
    }

    /// The usual colours of large letters.
    pub(crate) fn headline_colours(&self) -> (Rgb, Rgb) {
        (self.theme.accent, self.theme.glow)
    }
}
