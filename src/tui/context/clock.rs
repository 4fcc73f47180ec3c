//! The date and time, worked out from the time since launch so that a fake clock can move them.

use std::ops::Range;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(super) struct WallClock {
    pub launch: Timestamp,
}

impl WallClock {
    pub(super) fn start() -> Self {
        Self {
            launch: Timestamp::now(),
        }
    }

    pub(super) fn time(&self, since_launch: Duration) -> Timestamp {
        self.launch.checked_add(since_launch).unwrap_or(self.launch)
    }

    /// When the local day began and when it will end. Finding the time zone is slow.
    pub(super) fn day(&self, since_launch: Duration) -> Range<Timestamp> {
        let now = self.time(since_launch);
        let local = now.to_zoned_datetime(TimeZone::system());
        let start = local.start_of_day().map_or(now, |start| start.timestamp());
        let end = local.end_of_day().map_or(now, |end| end.timestamp());
        start..end
    }
}
