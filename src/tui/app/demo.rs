//! Demo mode: the computer plays by itself until a visitor comes, and again once they have left.
//!
//! The **show** is what it plays meanwhile, a **stand** is the arcade in this mode, and a **kiosk** is
//! a stand that visitors can neither quit nor alter.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::App;
use crate::store::settings::Settings;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::route::Route;

/// For so many seconds before the show comes back, the visitor is told.
const NOTICE_SECONDS: u64 = 10;
const HAMMERING: Duration = Duration::from_millis(550);
/// Longer than a keyboard waits before it starts repeating, which is 660 ms under X.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
/// Presses closer than this are still the same key held down or hammered.
const NEXT_REPEAT: Duration = Duration::from_millis(300);

pub(super) struct DemoMode {
    /// What each visitor starts with.
    settings: Settings,
    explains: bool,
    /// When the visitor last did something; `None` while the computer plays by itself.
    visitor_last_seen: Option<Duration>,
}

impl App {
    pub(crate) fn demo(mut cx: Context, is_kiosk: bool, explains: bool) -> Self {
        cx.is_demo = true;
        cx.is_kiosk = is_kiosk;
        let mut app = Self::new(cx);
        app.demo = Some(DemoMode {
            settings: app.cx.settings.clone(),
            explains,
            visitor_last_seen: None,
        });
        app.restart_demo();
        app
    }

    pub(super) fn takes_any_key(&self) -> bool {
        self.any_key_prompt().is_some()
    }

    /// What stands in place of the key line while any key will do.
    pub(super) fn invitation(&self) -> Option<String> {
        let countdown = |seconds| self.cx.text.stand_countdown(seconds).to_string();
        (self.countdown().map(countdown))
            .or_else(|| self.any_key_prompt().filter(|_| self.cx.popup.is_none()))
    }

    fn any_key_prompt(&self) -> Option<String> {
        self.screen()?.any_key_prompt(&self.cx.text)
    }

    /// When the visitor, if there is one, will be taken to have left.
    fn visitor_deadline(&self) -> Option<Duration> {
        Some(self.demo.as_ref()?.visitor_last_seen? + self.screen()?.patience())
    }

    /// Rounded up.
    fn seconds_left(&self) -> Option<u64> {
        let left = self.visitor_deadline()?.saturating_sub(self.cx.now);
        Some(left.as_secs_f64().ceil() as u64)
    }

    /// The seconds before the show comes back, once they are few enough to be shown.
    pub(super) fn countdown(&self) -> Option<u64> {
        self.seconds_left().filter(|&left| left <= NOTICE_SECONDS)
    }

    /// When the countdown starts, changes or ends.
    pub(super) fn next_count(&self) -> Option<Duration> {
        let next = self.seconds_left()?.saturating_sub(1).min(NOTICE_SECONDS);
        Some(self.visitor_deadline()? - Duration::from_secs(next))
    }

    pub(super) fn hand_over_to_visitor(&mut self) {
        if let Some(demo) = &mut self.demo {
            demo.visitor_last_seen = Some(self.cx.now);
            self.with_screen(|screen, cx| screen.act(Action::Confirm, cx));
        }
    }

    /// The visitor, if there is one, is still here.
    pub(super) fn note_visitor(&mut self) {
        if let Some(demo) = &mut self.demo
            && let Some(last_seen) = &mut demo.visitor_last_seen
        {
            *last_seen = self.cx.now;
        }
    }

    pub(super) fn restart_demo_if_deserted(&mut self) {
        if let Some(deadline) = self.visitor_deadline()
            && self.cx.now >= deadline
        {
            self.restart_demo();
        }
    }

    pub(super) fn restart_demo(&mut self) {
        let Some(demo) = &mut self.demo else { return };
        demo.visitor_last_seen = None;
        let explains = demo.explains;
        if self.cx.is_kiosk {
            self.cx.apply_settings(demo.settings.clone());
        }
        self.cx.end_visit();
        // Only at launch can a pop-up be one that the presenter has yet to read.
        if !self.cx.now.is_zero() {
            self.cx.popup = None;
            self.cx.warnings.dismiss_all();
        }

        self.type_ahead.clear();
        self.cx.navigation.clear();
        self.screens.clear();
        self.push_screen(Route::Menu);
        self.cx.open(Route::Demo { explains });
        self.navigate();
    }
}

/// The key that leaves the show, or comes back to it, does nothing more: not by repeating, and not
/// under a child's hammering.
#[derive(Default)]
pub(super) struct KeyGuard {
    /// `None` for a click.
    key: Option<KeyCode>,
    stops_all_until: Duration,
    stops_same_until: Duration,
}

impl KeyGuard {
    pub(super) fn after(key: Option<KeyCode>, now: Duration) -> Self {
        Self {
            key,
            stops_all_until: now + HAMMERING,
            stops_same_until: now + FIRST_REPEAT,
        }
    }

    pub(super) fn stops(&mut self, key: Option<KeyCode>, now: Duration) -> bool {
        if key == self.key && now < self.stops_same_until {
            self.stops_same_until = self.stops_same_until.max(now + NEXT_REPEAT);
            return true;
        }
        now < self.stops_all_until
    }
}
