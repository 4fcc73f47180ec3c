//! The opponents' faces.

use crate::text::Character;
use crate::tui::paint::{Area, Painter};
use crate::tui::theme::Rgb;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Moving,
    Gloating,
    Sulking,
}

/// As large as fits, in the middle of `area`, whose cells have the colour `backdrop`.
pub(crate) fn draw(p: &mut Painter, area: Area, backdrop: Rgb, character: Character, mood: Mood) {
    // STUB
    p.pixels(area, backdrop, |canvas| {
        canvas.rect(
            area.x,
            2 * area.y,
            area.w,
            2 * area.h,
            Rgb(character as u8 * 50, mood as u8 * 50, 128),
        )
    });
}
