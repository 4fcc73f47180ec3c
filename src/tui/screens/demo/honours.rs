//! A visitor who has just signed sees their name among today's best, and may then carry on.

use std::time::Duration;

use super::{hall, invitation};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;

const TIME_TO_CARRY_ON: Duration = Duration::from_secs(20);
/// How many times as long as a move's animation the confetti lasts.
const CONFETTI_LENGTH: u32 = 2;

pub(crate) struct Honours {
    confetti: Motion,
}

impl Honours {
    pub(crate) fn new(cx: &Context) -> Self {
        Self {
            confetti: Motion::new(cx.now, cx.animation_time() * CONFETTI_LENGTH),
        }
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

    fn patience(&self) -> Duration {
        TIME_TO_CARRY_ON
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([self.confetti.next_frame(cx.now), invitation::next_tick(cx)])
    }
}

impl PaintedScreen for Honours {
    fn draw(&self, p: &mut Painter, mut area: Area, cx: &Context) {
        let name = cx.player().map(|name| name.to_string()).unwrap_or_default();
        let (praise, short_praise) = (p.text.fame_bravo_name(name), p.text.fame_bravo());
        let mut sentence = format!("▶ {}", p.text.fame_carry_on());
        // The letters may then be too large for the window.
        if p.lacks_half_blocks {
            sentence = format!("{praise}   {sentence}");
        }
        invitation::draw_words(p, &mut area, &[&praise, &short_praise], &sentence, cx);
        hall::draw(p, area, &cx.champions());
        let progress = self.confetti.progress(p.now);
        if progress < 1.0 {
            p.confetti(area, progress);
        }
    }
}
