//! A die, upright or in the middle of a tumble.

use crate::tui::paint::{Area, Canvas, Painter};
use crate::tui::theme::{Bevel, Rgb, Theme};

/// The sides, in pixels, at which pips fall on whole pixels.
pub(crate) const SIZES: [i32; 10] = [31, 27, 25, 23, 21, 19, 14, 12, 9, 7];

/// The places of a face's pips, from -1 to 1 each way.
fn pips(face: u8) -> impl Iterator<Item = (i32, i32)> {
    let pairs = [(-1, -1), (1, -1), (1, 0)]
        .into_iter()
        .take(usize::from(face / 2));
    pairs
        .flat_map(|(x, y)| [(x, y), (-x, -y)])
        .chain((face % 2 == 1).then_some((0, 0)))
}

fn pip_colour(theme: &Theme, face: u8) -> Rgb {
    if face == 1 { theme.ace } else { theme.pip }
}

/// `(x, y)` is the top left pixel when upright. The edge underneath takes `size / 9` more.
pub(crate) fn draw(
    canvas: &mut Canvas,
    theme: &Theme,
    (x, y): (i32, i32),
    size: i32,
    face: u8,
    colours: Bevel,
    angle: f32,
) {
    let half = size as f32 / 2.0;
    let (cx, cy) = (x as f32 + half, y as f32 + half);
    let (sin, cos) = angle.sin_cos();
    let corner = (size as f32 * 0.17).max(1.9);
    let inside = |dx: f32, dy: f32| {
        let (u, v) = (
            (dx * cos + dy * sin).abs() - half + corner,
            (dy * cos - dx * sin).abs() - half + corner,
        );
        let (out_u, out_v) = (u.max(0.0), v.max(0.0));
        corner - (out_u * out_u + out_v * out_v).sqrt() - u.max(v).min(0.0)
    };
    let (depth, reach) = (
        (size / 9).max(1),
        if angle == 0.0 { 0 } else { size / 4 + 1 },
    );
    let cover = |inside: f32| {
        if size < 12 {
            f32::from(inside > 0.0)
        } else {
            (inside + 0.5).min(1.0)
        }
    };
    for py in y - reach..y + size + reach + depth {
        for px in x - reach..x + size + reach {
            let (dx, dy) = (px as f32 + 0.5 - cx, py as f32 + 0.5 - cy);
            let top = inside(dx, dy);
            if top < 0.5 {
                canvas.blend(px, py, colours.shade, cover(inside(dx, dy - depth as f32)));
            }
            let is_lit = size >= 12 && top < 1.5 && dx + dy < 0.0;
            canvas.blend(
                px,
                py,
                if is_lit { colours.light } else { colours.face },
                cover(top),
            );
        }
    }
    let step = (size as f32 * 0.26).round();
    for (column, row) in pips(face) {
        let (u, v) = (column as f32 * step, row as f32 * step);
        let (px, py) = (cx + u * cos - v * sin, cy + u * sin + v * cos);
        let radius = size as f32 * if face == 1 { 0.14 } else { 0.105 };
        match size {
            ..12 => canvas.dot(
                px.floor() as i32,
                py.floor() as i32,
                pip_colour(theme, face),
            ),
            12..19 => canvas.rect(
                px.round() as i32 - 1,
                py.round() as i32 - 1,
                2,
                2,
                pip_colour(theme, face),
            ),
            _ => canvas.ellipse((px, py), (radius, radius), pip_colour(theme, face)),
        }
    }
}

/// A die in whole cells, at least 5 by 3, with characters for pips.
pub(crate) fn draw_in_cells(p: &mut Painter, area: Area, face: u8, colours: Bevel) {
    p.fill(area, colours.face);
    let (across, down) = ((area.w / 4).max(2), (area.h / 3).max(1));
    for (column, row) in pips(face) {
        let ink = pip_colour(p.theme, face).on(colours.face);
        p.put(
            area.x + area.w / 2 + column * across,
            area.y + area.h / 2 + row * down,
            "●",
            ink,
        );
    }
}
