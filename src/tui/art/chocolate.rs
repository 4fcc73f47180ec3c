//! Squares of chocolate.

use crate::tui::paint::Canvas;
use crate::tui::theme::{Bevel, Rgb};

/// A bevelled square of `size` pixels. With no room for a bevel, `is_odd` makes a chequerboard instead.
pub(crate) fn square(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    size: i32,
    colours: Bevel,
    is_odd: bool,
) {
    if size <= 2 {
        let other = if colours.light == colours.face {
            colours.shade
        } else {
            colours.light
        };
        return canvas.rect(x, y, size, size, if is_odd { other } else { colours.face });
    }
    canvas.rect(x, y, size, size, colours.shade);
    let side = size - 1;
    canvas.rect(x, y, side, side, colours.face);
    let edge = (size + 1) / 7 + i32::from(size < 6);
    for ring in 0..edge {
        let length = side - 2 * ring;
        canvas.rect(x + ring, y + ring, length, 1, colours.light);
        canvas.rect(x + ring, y + ring, 1, length, colours.light);
        for along in 1..length * i32::from(size >= 8) {
            canvas.blend(x + ring + along, y + side - 1 - ring, colours.shade, 0.45);
            canvas.blend(
                x + side - 1 - ring,
                y + ring + along - 1,
                colours.shade,
                0.45,
            );
        }
    }
}

/// The side from which the green square has room for a drawn face.
pub(crate) const FACE_SIZE: i32 = 10;

/// Screwed-up eyes and a wry mouth, so that the green square differs by more than its colour.
pub(crate) fn face(canvas: &mut Canvas, (x, y): (i32, i32), size: i32, ink: Rgb) {
    const FACE: [&str; 6] = [
        "#.....#", ".#...#.", "#.....#", ".......", "..###..", ".#...#.",
    ];
    let scale = ((size - 3) / 9).max(1);
    let (x, y) = (x + (size - 7 * scale) / 2, y + (size - 6 * scale) / 2);
    for (row, line) in (0..).zip(FACE) {
        line.match_indices('#').for_each(|(column, _)| {
            canvas.rect(
                x + column as i32 * scale,
                y + row * scale,
                scale,
                scale,
                ink,
            )
        });
    }
}
