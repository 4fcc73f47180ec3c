//! A visitor who has just signed sees their name among today's best, and may then carry on.

use std::time::Duration;

use super::{hall, invitation};
use crate::tui::art::confetti;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;

const TIME_TO_CARRY_ON: Duration = Duration::from_secs(10);
/// How many times as long as a move's animation the confetti lasts.
const CONFETTI_LENGTH: u32 = 2;

pub(crate) struct Honours {
    /// When the show goes on without them.
    until: Duration,
    confetti: Motion,
}

impl Honours {
    pub(crate) fn new(cx: &Context) -> Self {
        Self {
            until: cx.now + TIME_TO_CARRY_ON,
            confetti: Motion::new(cx.now, cx.animation_time() * CONFETTI_LENGTH),
        }
    }

    /// Rounded up.
    fn seconds_left(&self, now: Duration) -> u64 {
        self.until.saturating_sub(now).as_secs_f64().ceil() as u64
    }
}

impl Screen for Honours {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(hall::heading(cx))
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        Vec::new()
    }

    fn help(&self, _: &Context) -> Vec<String> {
        Vec::new()
    }

    fn takes_any_key(&self) -> bool {
        true
    }

    fn act(&mut self, _: Action, cx: &mut Context) {
        cx.go(Navigation::Back);
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.now >= self.until {
            cx.go(Navigation::Show);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let after_this_second = Duration::from_secs(self.seconds_left(cx.now).saturating_sub(1));
        earliest([
            Some(self.until - after_this_second),
            self.confetti.next_frame(cx.now),
            invitation::next_tick(cx),
        ])
    }

    fn draw(&self, p: &mut Painter, mut area: Area, cx: &Context) {
        let sentence = p.text.fame_carry_on(self.seconds_left(p.now));
        invitation::draw(p, &mut area, &sentence, cx);
        hall::draw(p, area, &cx.champions());
        let progress = self.confetti.progress(p.now);
        if progress < 1.0 {
            confetti::draw(p, area, progress);
        }
    }
}
