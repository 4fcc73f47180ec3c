//! The felt of a card table, under a lamp.

use crate::tui::art::canvas::Canvas;
use crate::tui::theme::hex;

pub(super) fn paint(canvas: &mut Canvas) {
    canvas.fill(hex(0x1e6848));
    canvas.vignette((hex(0x16141f), 0.7));
}
