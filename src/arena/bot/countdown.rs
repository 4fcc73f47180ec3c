//! The time that a bot has left. It runs down only while we are really waiting, and while the bot
//! is not kept from a processor.

use std::time::{Duration, Instant};

/// A wait is cut into slices, so that an interruption spoils only one.
const LONGEST_SLICE: Duration = Duration::from_millis(25);
const SHORTEST_SLICE: Duration = Duration::from_millis(1);
const FEWEST_SLICES: u32 = 4;
/// A slice that ends this late means that we were stopped or frozen, and perhaps the bot too.
const OVERRUN: Duration = Duration::from_millis(20);
/// However busy the machine, a wait ends: at most so many times its length are given back, and a
/// spoilt slice still counts for this fraction of itself.
const MOST_STRETCH: u32 = 4;

pub(super) struct Countdown {
    left: Duration,
    slice: Duration,
    refundable: Duration,
    process: u32,
    /// The last reading of [`time_queued`].
    queued: Option<Duration>,
}

impl Countdown {
    pub(super) fn new(time: Duration, process: u32) -> Self {
        Self {
            left: time,
            slice: (time / FEWEST_SLICES).clamp(SHORTEST_SLICE, LONGEST_SLICE),
            refundable: time * MOST_STRETCH,
            process,
            queued: None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.left.is_zero()
    }

    /// Gives `wait` the longest that it may take: no time at all once the countdown is over.
    pub(super) fn spend<T>(&mut self, wait: impl FnOnce(Duration) -> T) -> T {
        let allowed = self.left.min(self.slice);
        if allowed.is_zero() {
            return wait(allowed);
        }
        let start = Instant::now();
        let result = wait(allowed);
        let taken = start.elapsed();
        let counted = if taken > allowed + OVERRUN {
            (allowed / MOST_STRETCH).max(SHORTEST_SLICE)
        } else {
            taken.min(allowed)
        };
        self.left = self.left.saturating_sub(counted);
        // A prompt answer thus costs no system call here.
        if taken >= allowed {
            self.refund_time_queued();
        }
        result
    }

    fn refund_time_queued(&mut self) {
        let queued = time_queued(self.process);
        if let (Some(before), Some(now)) = (self.queued, queued) {
            let refund = now.saturating_sub(before).min(self.refundable);
            self.refundable -= refund;
            self.left += refund;
        }
        self.queued = queued;
    }
}

/// How long a process has been ready to run while others had the processors. Only Linux tells.
fn time_queued(process: u32) -> Option<Duration> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let figures = std::fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    let nanoseconds = figures.split_whitespace().nth(1)?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}
