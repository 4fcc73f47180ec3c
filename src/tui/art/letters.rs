//! Large letters, from the font in `assets/font.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::tui::paint::{Area, Ink, Painter};
use crate::tui::theme::Rgb;

const HEIGHT: i32 = 7;
/// Pixels above the capitals, for accents.
const HEADROOM: i32 = 3;

static FONT: LazyLock<HashMap<char, Vec<&'static str>>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("../../../assets/font.txt")
        .lines()
        .skip(1)
        .collect();
    let mut font = HashMap::new();
    for block in lines
        .split(|line| line.is_empty())
        .filter(|block| !block.is_empty())
    {
        for (index, name) in block[0].chars().filter(|&c| c != ' ').enumerate() {
            font.insert(
                name,
                block[1..]
                    .iter()
                    .filter_map(|row| row.split_whitespace().nth(index))
                    .collect(),
            );
        }
    }
    font
});

/// A line of text as lit points of the font's grid.
pub(crate) struct Lettering {
    points: Vec<(i32, i32)>,
    width: i32,
    headroom: i32,
}

impl Lettering {
    /// `None` if the font lacks a character.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let mut letters = Self {
            points: Vec::new(),
            width: 0,
            headroom: 0,
        };
        let mut middle = 0;
        for c in text.to_uppercase().nfd() {
            let accent: &[(i32, i32)] = match c {
                '\u{301}' => &[(1, -3), (0, -2)],
                '\u{300}' => &[(-1, -3), (0, -2)],
                '\u{302}' => &[(-1, -2), (0, -3), (1, -2)],
                '\u{308}' => &[(-2, -2), (2, -2)],
                '\u{327}' => &[(0, 7)],
                ' ' => {
                    letters.width += 3;
                    continue;
                }
                _ => {
                    let rows = FONT.get(&c)?;
                    for (y, row) in (0..).zip(rows) {
                        letters.points.extend(
                            row.match_indices('#')
                                .map(|(x, _)| (letters.width + x as i32, y)),
                        );
                    }
                    middle = letters.width + rows[0].len() as i32 / 2;
                    letters.width += rows[0].len() as i32 + 2;
                    continue;
                }
            };
            letters
                .points
                .extend(accent.iter().map(|(x, y)| (middle + x, *y)));
            letters.headroom = HEADROOM;
        }
        letters.width -= 1;
        Some(letters)
    }

    pub(crate) fn width(&self, scale: i32) -> i32 {
        self.width * scale
    }

    /// The largest scale, up to `most`, that fits. Without half blocks, it must be even.
    fn scale_in(&self, area: Area, most: i32, is_coarse: bool) -> Option<i32> {
        let scale = (area.w / self.width.max(1))
            .min(2 * area.h / (HEIGHT + self.headroom))
            .min(most);
        Some(if is_coarse { scale / 2 * 2 } else { scale }).filter(|&scale| scale > 0)
    }
}

impl Painter<'_> {
    /// Writes `text` in the middle of `area`, as large as fits up to `most` pixels a point, fading from
    /// the first colour down to the second. Returns whether it could.
    pub(crate) fn large(
        &mut self,
        area: Area,
        text: &str,
        most: i32,
        (top, bottom): (Rgb, Rgb),
    ) -> bool {
        let Some(letters) = Lettering::of(text) else {
            return false;
        };
        let Some(scale) = letters.scale_in(area, most, self.is_coarse) else {
            return false;
        };
        // Capitals keep their place whether or not one has an accent.
        let spare = 2 * area.h - HEIGHT * scale;
        let headroom = if spare >= HEADROOM * scale {
            HEADROOM
        } else {
            letters.headroom
        } * scale;
        let y = 2 * area.y + (spare + 1).div_euclid(2).max(headroom).min(spare);
        let (x, y) = (
            area.x + (area.w - letters.width(scale)) / 2,
            if self.is_coarse { y & !1 } else { y },
        );
        let theme = self.theme;
        self.pixels(area, theme.background, |canvas| {
            for &(column, row) in &letters.points {
                let colour = theme.between(top, bottom, row as f32 / (HEIGHT - 1) as f32);
                // Wider than it is high, which makes the upright strokes bold.
                canvas.rect(
                    x + column * scale,
                    y + row * scale,
                    scale + (scale + 1) / 2,
                    scale,
                    colour,
                );
            }
        });
        true
    }

    /// As `large`, with the first of `texts` that fits, or else the first in ordinary letters.
    pub(crate) fn headline(&mut self, area: Area, texts: &[&str], most: i32, colours: (Rgb, Rgb)) {
        if !texts
            .iter()
            .any(|text| self.large(area, text, most, colours))
        {
            let ink: Ink = colours.0.bold();
            self.centre(area.row(area.h / 2), texts.first().unwrap_or(&""), ink);
        }
    }

    pub(crate) fn fire(&self) -> (Rgb, Rgb) {
        (self.theme.accent, self.theme.glow)
    }
}
