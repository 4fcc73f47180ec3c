//! A checked tablecloth.

use crate::tui::art::canvas::Canvas;
use crate::tui::theme::hex;

const CHECK: i32 = 6;

pub(super) fn paint(canvas: &mut Canvas) {
    canvas.fill(|x: i32, y: i32| {
        let stripes = x / CHECK % 2 + y / CHECK % 2;
        hex(0x5a2236).mix(hex(0x783850), stripes as f32 / 2.0)
    });
    canvas.vignette((hex(0x16141f), 0.8));
}
