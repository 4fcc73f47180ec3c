//! A burst of confetti. It has a random stream of its own, so it changes no game.

use crate::games::{Random, Stream};
use crate::tui::paint::{Area, Painter, Point};

const PIECES_PER_COLUMN: usize = 2;
/// How many times a piece turns over during the burst.
const FLIPS: f32 = 10.0;
/// The width over which the pieces scatter, as a share of the area's.
const SPREAD: f32 = 1.2;
// In heights of the area.
const START_FROM_TOP: f32 = 0.8;
const GRAVITY: f32 = 2.4;

/// `progress` runs from 0 to 1. The pieces pass behind whatever is drawn already.
pub(crate) fn draw(p: &mut Painter, area: Area, progress: f32) {
    let theme = p.theme;
    let side = if p.is_large() { 2 } else { 1 };
    let mut random = Random::new(0, Stream::Decoration, 0);
    let flips = (progress * FLIPS) as usize;
    let mut dots = Vec::new();
    for index in 0..area.w as usize * PIECES_PER_COLUMN {
        let piece = Piece::thrown(&mut random);
        if progress < piece.lifetime {
            let corner = piece.pixel_in(area, progress);
            let is_flat = (index + flips).is_multiple_of(2);
            let width = if is_flat { side + 1 } else { side };
            let pixels = (0..width * side).map(|n| corner.moved(n % width, n / width));
            let in_view = pixels.filter(|at| p.is_bare(at.x, at.y.div_euclid(2)));
            dots.extend(in_view.map(|at| (at, theme.series(index))));
        }
    }
    p.pixels(area, theme.background, |canvas| {
        for (at, colour) in dots {
            canvas.dot(at.x, at.y, colour);
        }
    });
}

struct Piece {
    /// From -0.5, far to the left, to 0.5.
    sideways: f32,
    upward_speed: f32,
    /// The progress at which it vanishes.
    lifetime: f32,
}

impl Piece {
    fn thrown(random: &mut Random) -> Self {
        let mut share = || random.below(1000) as f32 / 1000.0;
        Self {
            sideways: share() - 0.5,
            upward_speed: 1.4 + 1.6 * share(),
            lifetime: 0.7 + 0.3 * share(),
        }
    }

    fn pixel_in(&self, area: Area, progress: f32) -> Point {
        let (width, height) = (area.w as f32, 2.0 * area.h as f32);
        let x = width / 2.0 + self.sideways * width * SPREAD * progress.sqrt();
        let from_top =
            START_FROM_TOP - self.upward_speed * progress + GRAVITY * progress * progress;
        let corner = Point::new(area.x, area.y).to_pixel();
        corner.moved(x as i32, (height * from_top) as i32)
    }
}
