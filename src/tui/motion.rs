//! Animations are functions of the time, so that skipping one, or pinning a frame in a test,
//! changes nothing else.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tachyonfx::{ColorSpace, Interpolation, fx};

use super::look::Look;

/// The time between two frames of an animation.
pub(crate) const FRAME: Duration = Duration::from_millis(16);
/// The time between two frames of a screen that only shows that it is busy.
pub(crate) const BUSY_FRAME: Duration = Duration::from_millis(200);

/// The time during which an animation runs.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Motion {
    start: Duration,
    length: Duration,
}

impl Motion {
    pub(crate) fn new(start: Duration, length: Duration) -> Self {
        Self { start, length }
    }

    pub(crate) fn end(self) -> Duration {
        self.start + self.length
    }

    /// From 0 to 1, where it stays.
    pub(crate) fn progress(self, now: Duration) -> f32 {
        if now >= self.end() {
            1.0
        } else {
            now.saturating_sub(self.start)
                .div_duration_f32(self.length.max(FRAME))
        }
    }

    /// When to draw next; `None` once it has ended.
    pub(crate) fn next_frame(self, now: Duration) -> Option<Duration> {
        (now < self.end()).then(|| (now + FRAME).min(self.end()))
    }
}

/// A screen coming in from the background. It only tints what is drawn, so no key waits for it.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Transition(Motion);

impl Transition {
    const LENGTH: Duration = Duration::from_millis(150);

    pub(crate) fn starting(now: Duration) -> Self {
        Self(Motion::new(now, Self::LENGTH))
    }

    pub(crate) fn next_frame(self, now: Duration) -> Option<Duration> {
        self.0.next_frame(now)
    }

    pub(crate) fn apply(self, area: Rect, buf: &mut Buffer, look: Look) {
        if look.now < self.0.end() && look.theme.mixes {
            // A frame ahead, so that the first one already shows something.
            let elapsed = look.now.saturating_sub(self.0.start) + FRAME;
            let background = look.theme.background;
            fx::fade_from(
                background,
                background,
                (Self::LENGTH, Interpolation::QuadOut),
            )
            .with_color_space(ColorSpace::Rgb)
            .process(elapsed, buf, area);
        }
    }
}

/// The part of `progress` between `from` and `to`, stretched to run from 0 to 1.
pub(crate) fn phase(progress: f32, from: f32, to: f32) -> f32 {
    ((progress - from) / (to - from)).clamp(0.0, 1.0)
}

/// `message` with a mark that moves, to show that work is going on.
pub(crate) fn busy(message: &str, now: Duration) -> String {
    const MARKS: [&str; 3] = ["●··", "·●·", "··●"];
    let frames = now.as_millis() / BUSY_FRAME.as_millis();
    let mark = MARKS[(frames % MARKS.len() as u128) as usize];
    format!("{message} {mark}")
}

pub(crate) fn earliest<const N: usize>(times: [Option<Duration>; N]) -> Option<Duration> {
    times.into_iter().flatten().min()
}
