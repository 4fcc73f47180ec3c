//! A match: whole, alight or burning down.

use crate::tui::art::Canvas;
use crate::tui::boards::heaps::lens::{Fate, Piece};
use crate::tui::motion::phase;
use crate::tui::theme::{Bevel, Theme};

pub(super) const MATCH: Piece = Piece {
    paint, symbol: "¡"
};

/// A narrower head has too few pixels to look round.
const ROUND_HEAD_WIDTH: i32 = 4;
/// The share of its going for which a match stays whole.
const WOOD_CATCHES_AT: f32 = 0.6;

/// The largest match that stands in the middle of a slot. Its flame rises out of it.
fn paint(canvas: &mut Canvas, theme: &Theme, (x, y): (i32, i32), slot: (i32, i32), fate: Fate) {
    let (width, head_width) = match slot {
        (12.., 30..) => (4, 6),
        (9.., 20..) => (3, 5),
        (7.., 12..) => (2, 4),
        (4.., 7..) => (2, 2),
        _ => (1, 1),
    };
    let head_height = match head_width {
        ROUND_HEAD_WIDTH.. => head_width + 1,
        _ => ((slot.1 + 3) / 4).clamp(1, 2 + width),
    };
    let burnt = match fate {
        Fate::Leaving(progress) => phase(progress, WOOD_CATCHES_AT, 1.0),
        Fate::Kept | Fate::Chosen => 0.0,
    };
    let (left, top) = (x + (slot.0 - width) / 2, y + (burnt * slot.1 as f32) as i32);
    // Where matches touch, every other one is darker.
    let is_shaded = |across| match width {
        1 => slot.0 <= 1 && across % 2 == 1,
        _ => across == left + width - 1,
    };
    let lit = |colours: Bevel| {
        move |across, _| match is_shaded(across) {
            true => colours.shade,
            false if across == left && width > 1 => colours.light,
            false => colours.face,
        }
    };
    canvas.rect(
        (left, top + 1),
        (width, y + slot.1 - top - 1),
        lit(theme.wood),
    );

    let radii = (head_width as f32 / 2.0, head_height as f32 / 2.0);
    let centre = (left as f32 + width as f32 / 2.0, top as f32 + radii.1);
    if fate != Fate::Kept {
        let reach = (radii.0 + 1.0).min(slot.0 as f32 / 2.0);
        let size = 1.0 - burnt.powi(3);
        let radii = (reach * size, (radii.1 + 1.0) * size);
        canvas.glow(centre, 3.5 * radii.1, (theme.flame.shade, 0.5));
        paint_flame(canvas, theme.flame, centre, radii);
    } else if head_width < ROUND_HEAD_WIDTH {
        canvas.rect((left, top), (width, head_height), lit(theme.match_head));
    } else {
        // Each ellipse is smaller, and nearer to the light at the top left.
        let Bevel { light, face, shade } = theme.match_head;
        for (colour, share) in [(shade, 1.0), (face, 0.8), (light, 0.3)] {
            let shift = (1.0 - share) * radii.0 * 0.6;
            let centre = (centre.0 - shift, centre.1 - shift);
            canvas.ellipse(centre, (radii.0 * share, radii.1 * share), colour);
        }
    }
}

/// Three drops, one inside the other.
fn paint_flame(canvas: &mut Canvas, colours: Bevel, (x, y): (f32, f32), radii: (f32, f32)) {
    let base = y + radii.1;
    for (colour, share) in [
        (colours.shade, 1.0),
        (colours.face, 0.72),
        (colours.light, 0.42),
    ] {
        let (rx, ry) = (radii.0 * share, radii.1 * share);
        canvas.ellipse((x, base - ry), (rx, ry), colour);
        canvas.ellipse((x + rx * 0.15, base - ry * 1.7), (rx * 0.45, ry), colour);
    }
}
