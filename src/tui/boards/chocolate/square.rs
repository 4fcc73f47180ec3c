//! One square of chocolate, and the face that sets the green one apart by more than its colour.

use crate::tui::paint::{Canvas, Painter, Point, Size};
use crate::tui::theme::{Bevel, Rgb};

// The sides, in pixels, from which a square has room for each detail.
const SIDE_FOR_BEVEL: i32 = 3;
const SIDE_FOR_EYES: i32 = 4;
const SIDE_FOR_SHADOW: i32 = 8;
const SIDE_FOR_FACE: i32 = 10;

/// How much of the shade covers the lower and right edges.
const SHADOW: f32 = 0.45;

/// Screwed-up eyes and a wry mouth.
#[rustfmt::skip]
const FACE: [&str; 6] = [
    "#.....#",
    ".#...#.",
    "#.....#",
    ".......",
    "..###..",
    ".#...#.",
];
const FACE_SIZE: Size = Size::new(FACE[0].len() as i32, FACE.len() as i32);

/// A bevelled square. With no room for a bevel, `is_odd` makes a chequerboard instead.
pub(super) fn draw(canvas: &mut Canvas, corner: Point, side: i32, colours: Bevel, is_odd: bool) {
    if side >= SIDE_FOR_BEVEL {
        draw_bevelled(canvas, corner, side, colours);
        return;
    }
    let colour = if !is_odd {
        colours.face
    } else if colours.light == colours.face {
        colours.shade
    } else {
        colours.light
    };
    canvas.rect(corner.x, corner.y, side, side, colour);
}

fn draw_bevelled(canvas: &mut Canvas, corner: Point, side: i32, colours: Bevel) {
    // The last row and column are the groove between two squares.
    let raised = side - 1;
    canvas.rect(corner.x, corner.y, side, side, colours.shade);
    canvas.rect(corner.x, corner.y, raised, raised, colours.face);
    let bevel_width = ((side + 1) / 7).max(1);
    for ring in 0..bevel_width {
        let Point { x: left, y: top } = corner.moved(ring, ring);
        let length = raised - 2 * ring;
        canvas.rect(left, top, length, 1, colours.light);
        canvas.rect(left, top, 1, length, colours.light);
        if side >= SIDE_FOR_SHADOW {
            let (right, bottom) = (left + length - 1, top + length - 1);
            for along in 1..length {
                canvas.blend(left + along, bottom, colours.shade, SHADOW);
                canvas.blend(right, top + along - 1, colours.shade, SHADOW);
            }
        }
    }
}

/// The green square's face, if it has room for one.
pub(super) fn draw_face(canvas: &mut Canvas, corner: Point, side: i32, ink: Rgb) {
    if side < SIDE_FOR_FACE {
        return;
    }
    let scale = ((side - 3) / 9).max(1);
    let left = corner.x + (side - FACE_SIZE.w * scale) / 2;
    let top = corner.y + (side - FACE_SIZE.h * scale) / 2;
    for (row, line) in (0..).zip(FACE) {
        for (column, _) in line.match_indices('#') {
            canvas.rect(
                left + column as i32 * scale,
                top + row * scale,
                scale,
                scale,
                ink,
            );
        }
    }
}

/// Characters in place of the face, if the green square that starts in `cell` has no room for it.
pub(super) fn mark_small_green(p: &mut Painter, cell: Point, side: i32) {
    let (at, mark) = match side {
        SIDE_FOR_FACE.. => return,
        SIDE_FOR_EYES.. => (cell.moved((side - 2) / 2, (side - 1) / 4), "><"),
        _ => (cell, "x"),
    };
    p.put(at.x, at.y, mark, p.theme.pip.on(p.theme.green_square.face));
}
