//! The font of the large letters, from `assets/font.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::layout::Offset;

/// The height of a capital, in points of the font's grid.
pub(super) const HEIGHT: i32 = 7;
/// Offsets above the capitals, for accents.
pub(super) const HEADROOM: i32 = 3;

/// The rows of a letter, with `#` for each lit point.
type Glyph = Vec<&'static str>;

static GLYPHS: LazyLock<HashMap<char, Glyph>> =
    LazyLock::new(|| parse(include_str!("../../../assets/font.txt")));

/// After a line of comment come blocks: a line of characters, and under it their glyphs side by
/// side.
fn parse(font: &'static str) -> HashMap<char, Glyph> {
    let lines: Vec<&str> = font.lines().skip(1).collect();
    let mut glyphs = HashMap::new();
    for block in lines.split(|line| line.is_empty()) {
        let Some((characters, rows)) = block.split_first() else {
            continue;
        };
        let mut rows: Vec<_> = rows
            .iter()
            .map(|row| row.split_ascii_whitespace())
            .collect();
        for character in characters.chars().filter(|&c| c != ' ') {
            let glyph = rows.iter_mut().filter_map(Iterator::next);
            glyphs.insert(character, glyph.collect());
        }
    }
    glyphs
}

pub(super) fn glyph(character: char) -> Option<&'static Glyph> {
    GLYPHS.get(&character)
}

/// The points of a combining accent, from the middle of its letter's top row.
pub(super) fn accent(character: char) -> Option<&'static [Offset]> {
    const ACUTE: &[Offset] = &[Offset::new(1, -3), Offset::new(0, -2)];
    const GRAVE: &[Offset] = &[Offset::new(-1, -3), Offset::new(0, -2)];
    const CIRCUMFLEX: &[Offset] = &[Offset::new(-1, -2), Offset::new(0, -3), Offset::new(1, -2)];
    const DIAERESIS: &[Offset] = &[Offset::new(-2, -2), Offset::new(2, -2)];
    const CEDILLA: &[Offset] = &[Offset::new(0, HEIGHT)];
    match character {
        '\u{301}' => Some(ACUTE),
        '\u{300}' => Some(GRAVE),
        '\u{302}' => Some(CIRCUMFLEX),
        '\u{308}' => Some(DIAERESIS),
        '\u{327}' => Some(CEDILLA),
        _ => None,
    }
}
