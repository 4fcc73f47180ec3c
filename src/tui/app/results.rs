//! A result is never dismissed by a key or a click that was meant for an earlier state.

use std::time::Duration;

use super::App;
use crate::tui::keys::Action;

/// Presses closer than this are one key held down or hammered, which must stop before it counts.
const KEY_REPEAT: Duration = Duration::from_millis(200);

impl App {
    /// Returns whether a result has appeared since the last call. Nobody can have seen it yet, so
    /// the keys that are waiting are dropped.
    pub(super) fn notice_result(&mut self) -> bool {
        let is_in_view = self.cx.popup.is_none()
            && self
                .screen()
                .is_some_and(|screen| screen.shows_result(&self.cx));
        let is_new = is_in_view && self.result_held_until.is_none();
        if is_new {
            self.result_held_until = Some(self.cx.now + self.cx.reaction_time());
            self.type_ahead.clear();
        } else if !is_in_view {
            self.result_held_until = None;
        }
        is_new
    }

    /// Returns whether the action may go ahead: not if it would dismiss a result that is too fresh
    /// to have been read.
    pub(super) fn admit(&mut self, action: &Action) -> bool {
        if let Some(until) = self.result_held_until
            && matches!(action, Action::Confirm | Action::Toggle)
        {
            if self.cx.now < until {
                self.result_held_until = Some(until.max(self.cx.now + KEY_REPEAT));
                return false;
            }
            // One result may lead straight to another, which then counts as new.
            self.result_held_until = None;
        }
        true
    }
}
