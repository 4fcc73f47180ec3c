//! A camp at night: the sky, its stars, a line of firs and a tent.

use crate::games::{Random, Stream};
use crate::tui::art::Canvas;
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
        // They fade towards the middle, where they would be mistaken for part of the game.
        let aside = (2 * star.0 - width).abs() as f32 / width as f32;
        canvas.dot(
            star,
            (hex(0xece7dc), aside * (0.15 + below(45) as f32 / 100.0)),
        );
    }
    for trunk in (2..width + 4).step_by(BETWEEN_FIRS) {
        let fir = height / 8 + below(height / 8);
        for row in 0..fir {
            let spread = (row + 1) / 3;
            let left = (trunk - spread, height - fir + row);
            canvas.rect(left, (2 * spread + 1, 1), hex(0x14142c));
        }
    }
    let (pole, tent) = (width / 9, height / 6);
    canvas.glow(
        (pole as f32, height as f32),
        2.2 * tent as f32,
        (hex(0xff8020), 0.3),
    );
    for row in 0..tent {
        let (y, door) = (height - tent + row, (row - tent / 3) / 2);
        canvas.rect((pole - row, y), (row, 1), hex(0x6c4048));
        canvas.rect((pole, y), (row + 1, 1), hex(0x4c2c40));
        if row >= tent / 3 {
            canvas.rect((pole - door, y), (2 * door + 1, 1), hex(0xc88840));
        }
    }
}
