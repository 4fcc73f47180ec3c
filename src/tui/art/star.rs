//! The stars of the quest.

use crate::tui::paint::{Area, Painter};
use crate::tui::theme::Rgb;

/// As large as fits, in the middle of `area`, whose cells have the colour `backdrop`.
pub(crate) fn draw(p: &mut Painter, area: Area, _backdrop: Rgb, is_earned: bool) {
    // STUB
    p.centre(
        area.row(area.h / 2),
        if is_earned { "*" } else { "." },
        p.theme.accent,
    );
}

/// A star being won: it spins in, grows and throws sparks over `area`, then rests.
pub(crate) fn draw_arriving(p: &mut Painter, area: Area, _progress: f32) {
    // STUB
    draw(p, area, p.theme.background, true);
}
