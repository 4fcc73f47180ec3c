//! A burst of confetti. It has a random stream of its own, so it changes no game.

use crate::games::{Random, Stream};
use crate::tui::paint::{Area, Painter};

pub(crate) fn draw(p: &mut Painter, area: Area, progress: f32) {
    let (theme, size) = (p.theme, if p.is_large() { 2 } else { 1 });
    let mut random = Random::new(0, Stream::Decoration, 0);
    let mut share = || random.below(1000) as f32 / 1000.0;
    let (w, h) = (area.w as f32, 2.0 * area.h as f32);
    p.pixels(area, theme.background, |canvas| {
        for piece in 0..area.w as usize * 2 {
            let (across, up, life) = (share() - 0.5, 1.4 + 1.6 * share(), 0.7 + 0.3 * share());
            let x = w / 2.0 + across * w * 1.2 * progress.sqrt();
            let y = h * (0.8 - up * progress + 2.4 * progress * progress);
            let is_flat = (piece + (progress * 10.0) as usize).is_multiple_of(2);
            if progress < life {
                canvas.rect(
                    area.x + x as i32,
                    2 * area.y + y as i32,
                    size + i32::from(is_flat),
                    size,
                    theme.series(piece),
                );
            }
        }
    });
}
