//! A burst of confetti. It has a random stream of its own, so it changes no game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use crate::games::{Random, Stream};
use crate::tui::look::Look;

const PIECES_PER_COLUMN: usize = 2;
/// How many times a piece turns over during the burst.
const FLIPS: f32 = 10.0;
/// The width over which the pieces scatter, as a share of the area's.
const SPREAD: f32 = 1.2;
// In heights of the area.
const START_FROM_TOP: f32 = 0.8;
const GRAVITY: f32 = 2.4;

/// Rendered before whatever must stay readable.
pub(crate) struct Confetti<'a> {
    /// From 0 to 1, when all is gone.
    pub progress: f32,
    pub look: Look<'a>,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { progress, look } = self;
        let side = look.size.pick(1, 1, 2);
        let mut random = Random::new(0, Stream::Decoration, 0);
        let flips = (progress * FLIPS) as usize;
        let mut canvas = Canvas::new(area, buf, look.theme);
        for index in 0..usize::from(area.width) * PIECES_PER_COLUMN {
            let piece = Fleck::thrown(&mut random);
            if progress > 0.0 && progress < piece.lifetime {
                let is_flat = (index + flips).is_multiple_of(2);
                let size = (side + i32::from(is_flat), side);
                canvas.rect(
                    piece.pixel_in(canvas.size(), progress),
                    size,
                    look.theme.series(index),
                );
            }
        }
    }
}

struct Fleck {
    /// From -0.5, far to the left, to 0.5.
    sideways: f32,
    upward_speed: f32,
    /// The progress at which it vanishes.
    lifetime: f32,
}

impl Fleck {
    fn thrown(random: &mut Random) -> Self {
        let mut share = || random.below(1000) as f32 / 1000.0;
        Self {
            sideways: share() - 0.5,
            upward_speed: 1.4 + 1.6 * share(),
            lifetime: 0.7 + 0.3 * share(),
        }
    }

    fn pixel_in(&self, (width, height): (i32, i32), progress: f32) -> (i32, i32) {
        let (width, height) = (width as f32, height as f32);
        let x = width / 2.0 + self.sideways * width * SPREAD * progress.sqrt();
        let from_top =
            START_FROM_TOP - self.upward_speed * progress + GRAVITY * progress * progress;
        (x as i32, (height * from_top) as i32)
    }
}
