//! Keeps the history's summary up to date. The history is only ever read in the background.

use jiff::Timestamp;

use super::Context;
use super::summary::HistorySummary;
use crate::session::Session;
use crate::tui::task::take_finished;

impl Context {
    /// Starts reading the history, unless that has been done today.
    pub(crate) fn request_summary(&mut self) {
        let is_current = self
            .summary_day
            .as_ref()
            .is_some_and(|day| self.clock.time(self.now) < day.end);
        if !is_current {
            self.reload_summary();
        }
    }

    pub(super) fn reload_summary(&mut self) {
        // Only the demo counts by the day, so nothing else waits for the time zone.
        let today = if self.is_demo {
            self.clock.day(self.now)
        } else {
            self.clock.launch..Timestamp::MAX
        };
        self.summary_day = Some(today.clone());
        let task =
            self.spawn(move |worker| Some(HistorySummary::read(&worker.store(), today.start)));
        self.summary_task = Some(task);
    }

    /// Takes the summary that was being read, if it is ready.
    pub(crate) fn collect_summary(&mut self) {
        if let Some(summary) = take_finished(&mut self.summary_task) {
            self.summary = summary;
        }
    }

    pub(super) fn add_to_summary(&mut self, finished: &Session) {
        self.summary.add(finished);
        // A reading under way may or may not have seen this game.
        if self.summary_task.is_some() {
            self.reload_summary();
        }
    }
}
