//! Animations are functions of the time, so that skipping one, or pinning a frame in a test,
//! changes nothing else.

use std::time::Duration;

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

/// The part of `progress` between `from` and `to`, stretched to run from 0 to 1.
pub(crate) fn phase(progress: f32, from: f32, to: f32) -> f32 {
    ((progress - from) / (to - from)).clamp(0.0, 1.0)
}

pub(crate) fn earliest<const N: usize>(times: [Option<Duration>; N]) -> Option<Duration> {
    times.into_iter().flatten().min()
}
