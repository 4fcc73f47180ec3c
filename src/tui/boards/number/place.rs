//! The brick wall of a strongroom.

use crate::tui::art::canvas::Canvas;
use crate::tui::theme::hex;

const BRICK: (i32, i32) = (24, 8);

pub(super) fn paint(canvas: &mut Canvas) {
    canvas.fill(|x: i32, y: i32| {
        let stagger = y / BRICK.1 % 2 * BRICK.0 / 2;
        let is_mortar = y % BRICK.1 == BRICK.1 - 1 || (x + stagger) % BRICK.0 == 8;
        hex(if is_mortar { 0x1b3142 } else { 0x22425a })
    });
    canvas.vignette((hex(0x16141f), 0.75));
}
