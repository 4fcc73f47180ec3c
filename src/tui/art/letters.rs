//! Text in large letters.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Offset, Rect};
use ratatui::widgets::Widget;
use unicode_normalization::UnicodeNormalization;

use super::canvas::Canvas;
use super::font::{self, HEADROOM, HEIGHT};
use crate::tui::look::Look;
use crate::tui::theme::Rgb;
use crate::tui::widgets::Label;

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
    points: Vec<Offset>,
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
                points.extend(
                    accent
                        .iter()
                        .map(|point| Offset::new(point.x + middle_of_letter, point.y)),
                );
                has_accent = true;
            } else {
                let rows = font::glyph(character)?;
                for (y, row) in (0..).zip(rows) {
                    for (column, _) in row.match_indices('#') {
                        points.push(Offset::new(x + column as i32, y));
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

    /// The largest scale, up to `most`, that fits. Without pixels, it must be even.
    fn scale_in(&self, area: Rect, most: i32, has_pixels: bool) -> i32 {
        let by_width = i32::from(area.width) / self.width.max(1);
        let above = if self.has_accent { ACCENT_ROOM } else { 0 };
        let by_height = 2 * i32::from(area.height) / (HEIGHT + above);
        let scale = by_width.min(by_height).min(most);
        if has_pixels { scale } else { scale - scale % 2 }
    }

    /// The top left pixel of the first capital, when the text is in the middle of a canvas.
    fn corner_in(&self, (width, height): (i32, i32), scale: i32, has_pixels: bool) -> (i32, i32) {
        let spare = height - HEIGHT * scale;
        let mut above = (spare + 1) / 2;
        // Where there is room, capitals keep their place whether or not one has an accent.
        if spare >= ACCENT_ROOM * scale {
            above = above.max(ACCENT_ROOM * scale);
        }
        if !has_pixels {
            above -= above % 2;
        }
        ((width - self.width(scale)) / 2, above)
    }
}

/// The first of some texts that fits in large letters, as large as it can be, in the middle of its
/// area. If none does, the first in ordinary letters.
pub(crate) struct Headline<'a> {
    texts: &'a [&'a str],
    scales: RangeInclusive<i32>,
    colours: (Rgb, Rgb),
    look: Look<'a>,
}

impl<'a> Headline<'a> {
    pub(crate) fn new(texts: &'a [&'a str], look: Look<'a>) -> Self {
        Self {
            texts,
            scales: 1..=i32::MAX,
            colours: (look.theme.accent, look.theme.glow),
            look,
        }
    }

    /// The pixels that a point of the font may take. Letters get thinner rather than smaller.
    pub(crate) fn scales(self, scales: RangeInclusive<i32>) -> Self {
        Self { scales, ..self }
    }

    /// The letters fade from one to the other.
    pub(crate) fn colours(self, top: Rgb, bottom: Rgb) -> Self {
        let colours = (top, bottom);
        Self { colours, ..self }
    }

    pub(crate) fn is_large_in(&self, area: Rect) -> bool {
        self.fit(area).is_some()
    }

    fn fit(&self, area: Rect) -> Option<(Lettering, i32, Weight)> {
        let in_each_weight = |&text| [(text, Weight::Bold), (text, Weight::Narrow)];
        self.texts
            .iter()
            .flat_map(in_each_weight)
            .find_map(|(text, weight)| {
                let letters = Lettering::in_weight(text, weight)?;
                let scale = letters.scale_in(area, *self.scales.end(), self.look.has_pixels);
                (scale > 0 && self.scales.contains(&scale)).then_some((letters, scale, weight))
            })
    }
}

impl Widget for Headline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, (top, bottom)) = (self.look.theme, self.colours);
        let Some((letters, scale, weight)) = self.fit(area) else {
            let row = area.centered_vertically(Length(1));
            let text = self.texts.first().unwrap_or(&"");
            return Label::new(text, top.style().bold()).render(row, buf);
        };
        let mut canvas = Canvas::new(area, buf, theme);
        let (x, y) = letters.corner_in(canvas.size(), scale, self.look.has_pixels);
        let size = (scale + weight.spread() * (scale + 1) / 2, scale);
        for point in &letters.points {
            let colour = theme.between(top, bottom, point.y as f32 / (HEIGHT - 1) as f32);
            canvas.rect((x + point.x * scale, y + point.y * scale), size, colour);
        }
    }
}
