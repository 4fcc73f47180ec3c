//! The files in `assets/sprites/`. Blank lines separate blocks, and a line that starts with `#` is
//! a comment. The first line of a block says what it holds:
//!
//! - `colours`: on each line a letter, then its colour in true colour, in 256, in 16 and without
//!   colour. A colour is six hexadecimal digits, the name of a role of the theme, or `-` for none.
//! - `pixels`: a drawing, one letter to a pixel and `.` for none.
//! - `text ROLE`: a drawing in characters, between two `|`, for where no pixels fit.
//! - `over ROW NAME...`: layers, side by side, to lay over the last drawing from that row down.
//!   `.` lets the drawing show through, and `_` rubs it out. In text, `|` separates the layers.

use ratatui::layout::Size;

use crate::tui::theme::{Rgb, Theme};

const SHOWS_THROUGH: u8 = b'.';
const RUBS_OUT: u8 = b'_';

#[derive(Clone, Copy)]
pub(super) enum Colour {
    Fixed(Rgb),
    Role(fn(&Theme) -> Rgb),
}

impl Colour {
    fn parse(word: &str) -> Option<Self> {
        Some(match word {
            "background" => Self::Role(|theme| theme.background),
            "border" => Self::Role(|theme| theme.border),
            "past" => Self::Role(|theme| theme.past),
            "discarded" => Self::Role(|theme| theme.discarded),
            "text" => Self::Role(|theme| theme.text),
            "muted" => Self::Role(|theme| theme.muted),
            "accent" => Self::Role(|theme| theme.accent),
            "glow" => Self::Role(|theme| theme.glow),
            "good" => Self::Role(|theme| theme.good),
            "bad" => Self::Role(|theme| theme.bad),
            "info" => Self::Role(|theme| theme.info),
            _ => {
                let [_, red, green, blue] = u32::from_str_radix(word, 16).ok()?.to_be_bytes();
                Self::Fixed(Rgb(red, green, blue))
            }
        })
    }

    pub(super) fn in_theme(self, theme: &Theme) -> Rgb {
        match self {
            Self::Fixed(colour) => colour,
            Self::Role(role) => role(theme),
        }
    }
}

struct Layer {
    name: &'static str,
    first_row: usize,
    rows: Vec<&'static str>,
}

/// One size of a sprite.
pub(super) struct Drawing {
    /// The colour of a drawing in characters; `None` for one in pixels.
    pub ink: Option<Colour>,
    rows: Vec<&'static str>,
    layers: Vec<Layer>,
}

impl Drawing {
    pub(super) fn size(&self) -> Size {
        let columns = self.rows.first().map_or(0, |row| row.len());
        Size::new(columns as u16, self.rows.len() as u16)
    }

    /// Its rows of letters, under the layer of that name if it has one.
    pub(super) fn under(&self, name: &str) -> Vec<Vec<u8>> {
        let mut rows: Vec<Vec<u8>> = self.rows.iter().map(|row| row.bytes().collect()).collect();
        for layer in self.layers.iter().filter(|layer| layer.name == name) {
            for (row, over) in rows.iter_mut().skip(layer.first_row).zip(&layer.rows) {
                for (letter, over) in row.iter_mut().zip(over.bytes()) {
                    match over {
                        SHOWS_THROUGH => {}
                        RUBS_OUT if self.ink.is_none() => *letter = b' ',
                        _ => *letter = over,
                    }
                }
            }
        }
        rows
    }

    fn add_layers(&mut self, first_row: usize, names: &[&'static str], lines: &[&'static str]) {
        let is_text = self.ink.is_some();
        for (index, &name) in names.iter().enumerate() {
            let part = |line: &&'static str| match is_text {
                true => line.split('|').nth(index + 1),
                false => line.split_whitespace().nth(index),
            };
            self.layers.push(Layer {
                name,
                first_row,
                rows: lines.iter().filter_map(part).collect(),
            });
        }
    }
}

#[derive(Default)]
pub(super) struct SpriteFile {
    /// For each letter, its colour on each kind of display, from the richest.
    colours: Vec<(u8, Vec<Option<Colour>>)>,
    pub drawings: Vec<Drawing>,
}

impl SpriteFile {
    pub(super) fn parse(source: &'static str) -> Self {
        let lines: Vec<&str> = source.lines().filter(|l| !l.starts_with('#')).collect();
        let mut file = Self::default();
        for block in lines.split(|line| line.is_empty()) {
            if let Some((heading, lines)) = block.split_first() {
                file.add_block(&heading.split_whitespace().collect::<Vec<_>>(), lines);
            }
        }
        file
    }

    fn add_block(&mut self, heading: &[&'static str], lines: &[&'static str]) {
        match heading {
            ["colours"] => self.colours.extend(lines.iter().map(|line| {
                let colours = line.split_whitespace().skip(1).map(Colour::parse);
                (line.as_bytes()[0], colours.collect())
            })),
            ["pixels" | "text", role @ ..] => self.drawings.push(Drawing {
                ink: role.first().and_then(|role| Colour::parse(role)),
                rows: lines.iter().map(|line| line.trim_matches('|')).collect(),
                layers: Vec::new(),
            }),
            ["over", row, names @ ..] => {
                if let (Some(drawing), Ok(row)) = (self.drawings.last_mut(), row.parse()) {
                    drawing.add_layers(row, names, lines);
                }
            }
            _ => debug_assert!(false, "unknown block in a sprite: {heading:?}"),
        }
    }

    pub(super) fn colour(&self, letter: u8, theme: &Theme) -> Option<Rgb> {
        let display = if theme.is_monochrome() {
            3
        } else if theme.has_only_16 {
            2
        } else {
            usize::from(!theme.mixes)
        };
        let (_, colours) = self.colours.iter().find(|(known, _)| *known == letter)?;
        Some((*colours.get(display)?)?.in_theme(theme))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_rectangular_and_has_a_colour_for_each_letter_on_each_display() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sprites");
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let file = SpriteFile::parse(std::fs::read_to_string(&path).unwrap().leak());
            assert!(!file.drawings.is_empty(), "{path:?}");
            assert!(file.colours.iter().all(|(_, on)| on.len() == 4), "{path:?}");
            let is_known = |letter: u8| {
                [SHOWS_THROUGH, RUBS_OUT].contains(&letter)
                    || file.colours.iter().any(|(known, _)| *known == letter)
            };
            for drawing in &file.drawings {
                let layers = drawing.layers.iter().flat_map(|layer| &layer.rows);
                for row in drawing.rows.iter().chain(layers) {
                    assert_eq!(row.len() as u16, drawing.size().width, "{path:?}: {row}");
                    let is_text = drawing.ink.is_some();
                    assert!(is_text || row.bytes().all(is_known), "{path:?}: {row}");
                }
            }
        }
    }
}
