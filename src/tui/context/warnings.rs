//! The warnings that lie over the screen until the player has had time to read them.

use std::time::Duration;

/// A warning stays at least this long, however fast the keys come.
const READING_TIME: Duration = Duration::from_secs(2);

/// A trouble that is reported once, however often it recurs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    FileNotUnderstood,
    CannotWrite,
    SkippedHistory,
}

#[derive(Default)]
pub(crate) struct Warnings {
    shown: Vec<(String, Duration)>,
    reported: Vec<Topic>,
}

impl Warnings {
    /// Each warning, and when it appeared.
    pub(crate) fn shown(&self) -> &[(String, Duration)] {
        &self.shown
    }

    pub(crate) fn add(&mut self, warning: String, now: Duration) {
        self.shown.push((warning, now));
    }

    pub(crate) fn add_unless_shown(&mut self, warning: String, now: Duration) {
        if self.shown.iter().all(|(shown, _)| *shown != warning) {
            self.add(warning, now);
        }
    }

    pub(crate) fn add_once(&mut self, topic: Topic, warning: String, now: Duration) {
        if !self.reported.contains(&topic) {
            self.reported.push(topic);
            self.add(warning, now);
        }
    }

    /// Removes those that have been up long enough to be read.
    pub(crate) fn dismiss_read(&mut self, now: Duration) {
        self.shown.retain(|(_, since)| now < *since + READING_TIME);
    }

    pub(crate) fn dismiss_all(&mut self) {
        self.shown.clear();
    }
}
