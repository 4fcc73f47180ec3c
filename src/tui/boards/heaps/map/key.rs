//! The kinds of tile on the map, and the title and the key that say how to read it.

use super::layout::Layout;
use crate::tui::paint::{Area, Ink, Painter, width};
use crate::tui::theme::{Rgb, Theme};

/// Columns between the title and the key, and between the key's entries.
const GAP: i32 = 3;
/// A sample of a tile and the space after it.
const SAMPLE_WIDTH: i32 = 4;

// How much of a tile's colour is mixed into the background.
const EMPTY_SHARE: f32 = 0.14;
const WON_SHARE: f32 = 0.2;
const REACHED_SHARE: f32 = 0.43;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tile {
    Empty,
    Won,
    /// Won, and in focus or one move from it.
    Reached,
    Lost,
}

impl Tile {
    pub(super) fn colour(self, theme: &Theme) -> Rgb {
        let tint = |colour, share| theme.background.mix(colour, share);
        match (self, theme.mixes) {
            (Self::Empty, true) => tint(theme.border, EMPTY_SHARE),
            (Self::Empty, false) => theme.background,
            // Without colour, only the lost tiles are solid, so that their pattern stands out.
            (Self::Won | Self::Reached, _) if theme.is_monochrome() => theme.past,
            (Self::Won, false) => theme.border,
            (Self::Won, true) => tint(theme.good, WON_SHARE),
            (Self::Reached, true) => tint(theme.good, REACHED_SHARE),
            (Self::Reached, false) => theme.good,
            (Self::Lost, _) => theme.bad,
        }
    }

    pub(super) fn mark(self, theme: &Theme) -> Option<(&'static str, Ink)> {
        let paper = self.colour(theme);
        match self {
            Self::Empty => Some(("·", theme.muted.on(paper))),
            Self::Won => None,
            Self::Reached if theme.is_monochrome() => Some(("✓", theme.text.on(theme.background))),
            Self::Reached if theme.mixes => Some(("✓", theme.text.on(paper))),
            Self::Reached => Some(("✓", theme.on_accent.on(paper))),
            Self::Lost => Some(("✗", theme.on_accent.on(paper))),
        }
    }
}

/// The longest of `titles` that fits, and the key in as many words as there is room for.
pub(super) fn draw(p: &mut Painter, layout: &Layout, titles: &[String]) {
    let long_key = [p.text.map_key_lost(), p.text.map_key_won()].map(|words| words.to_string());
    let short_key = [p.text.map_key_loses(), p.text.map_key_wins()].map(|words| words.to_string());
    let title_within = |room| {
        titles
            .iter()
            .find(|title| width(title) <= room)
            .map_or("", String::as_str)
    };
    let key_within = |room| {
        if key_width(&long_key) <= room {
            &long_key
        } else {
            &short_key
        }
    };
    let mut row = layout.title;
    if let Some(key_row) = layout.key {
        p.centre(row, title_within(row.w), p.theme.muted);
        return draw_key(p, key_row, key_within(key_row.w - 1));
    }
    let title = title_within(row.w - 1 - GAP - key_width(&short_key));
    let key = key_within(row.w - 1 - GAP - width(title));
    row = row.centred(width(title) + GAP + key_width(key), 1);
    p.left(row.cut_left(width(title) + GAP), title, p.theme.muted);
    draw_key(p, row, key);
}

fn key_width([lost, won]: &[String; 2]) -> i32 {
    2 * SAMPLE_WIDTH + width(lost) + GAP + width(won)
}

fn draw_key(p: &mut Painter, row: Area, key: &[String; 2]) {
    let mut row = row.centred(key_width(key), 1);
    let entries = [(Tile::Lost, p.theme.bad), (Tile::Reached, p.theme.good)];
    for ((tile, colour), words) in entries.into_iter().zip(key) {
        let sample = row.cut_left(SAMPLE_WIDTH);
        if let Some((mark, ink)) = tile.mark(p.theme) {
            p.left(sample, &format!(" {mark} "), ink);
        }
        p.left(row.cut_left(width(words) + GAP), words, colour);
    }
}
