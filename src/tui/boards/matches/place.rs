//! A camp at night: the sky, its stars, the moon and a line of firs.

use crate::games::{Random, Stream};
use crate::tui::art::canvas::Canvas;
use crate::tui::theme::hex;

const PIXELS_PER_STAR: i32 = 170;
const BETWEEN_FIRS: usize = 7;

pub(super) fn paint(canvas: &mut Canvas) {
    let (width, height) = canvas.size();
    let mut random = Random::new(3, Stream::Decoration, 0);
    let mut below = |bound: i32| random.below(bound.max(1) as _) as i32;
    canvas.fill(|_, y| hex(0x0e1230).mix(hex(0x3a285c), y as f32 / height as f32));
    for _ in 0..width * height / PIXELS_PER_STAR {
        let star = (below(width), below(height * 3 / 5));
        canvas.dot(star, (hex(0xece7dc), 0.15 + below(35) as f32 / 100.0));
    }
    let (moon, radius) = (
        (width as f32 / 8.0, height as f32 / 8.0),
        height as f32 / 20.0,
    );
    canvas.glow(moon, 4.0 * radius, (hex(0xc8d0f0), 0.3));
    canvas.ellipse(moon, (radius, radius), hex(0xb8bcd8));
    for trunk in (2..width + 4).step_by(BETWEEN_FIRS) {
        let fir = height / 8 + below(height / 8);
        for row in 0..fir {
            let spread = (row + 1) / 3;
            let left = (trunk - spread, height - fir + row);
            canvas.rect(left, (2 * spread + 1, 1), hex(0x14142c));
        }
    }
}
