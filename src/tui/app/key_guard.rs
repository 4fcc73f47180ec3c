//! The key that leaves the show, or comes back to it, does nothing more: not by repeating, and not
//! under a child's hammering.

use std::time::Duration;

use crate::tui::keys::Key;

const HAMMERING: Duration = Duration::from_millis(550);
/// Longer than a keyboard waits before it starts repeating, which is 660 ms under X.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
/// Presses closer than this are still the same key held down or hammered.
const NEXT_REPEAT: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct KeyGuard {
    /// `None` for a click.
    key: Option<Key>,
    stops_all_until: Duration,
    stops_same_until: Duration,
}

impl KeyGuard {
    pub(super) fn after(key: Option<Key>, now: Duration) -> Self {
        Self {
            key,
            stops_all_until: now + HAMMERING,
            stops_same_until: now + FIRST_REPEAT,
        }
    }

    pub(super) fn stops(&mut self, key: Option<Key>, now: Duration) -> bool {
        if key == self.key && now < self.stops_same_until {
            self.stops_same_until = self.stops_same_until.max(now + NEXT_REPEAT);
            return true;
        }
        now < self.stops_all_until
    }
}
