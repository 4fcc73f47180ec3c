//! The reveal of a secret: five stars turn its card over, and it is put into words.

mod gathering;
mod moments;
mod motto;
mod next;
mod view;

use std::time::Duration;

use self::next::Next;
use crate::games::{GameKind, Options, Situation};
use crate::quest::Path;
use crate::session::MoveLog;
use crate::tui::boards::{self, Board};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::screen::{LONG_PATIENCE, Screen};
use crate::tui::widgets::coaching::Coaching;

/// How many times as long as a move's animation the reveal lasts.
const REVEAL_LENGTH: u32 = 4;

pub(super) struct SecretScreen {
    game: GameKind,
    /// The position that shows the secret.
    board: Option<Box<dyn Board>>,
    coaching: Coaching,
    reveal: Motion,
    selected: usize,
}

impl SecretScreen {
    pub(super) fn new(game: GameKind, cx: &mut Context) -> Self {
        let written = &Path::of(game).secret.position;
        let position = Options::classroom(game).read_position(written, Situation::default());
        let log = position.ok().map(MoveLog::new);
        let mut coaching = Coaching::default();
        if let Some(log) = &log {
            coaching.study(log, 0, cx);
        }
        Self {
            game,
            board: log.as_ref().map(boards::latest),
            coaching,
            reveal: Motion::new(cx.now, cx.animation_time() * REVEAL_LENGTH),
            selected: 0,
        }
    }
}

impl Screen for SecretScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(Heading {
            title: cx.text.secret_revealed().to_string(),
            detail: cx.text.game_name(self.game.usual_mode()),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        vec![
            KeyGroup::UpDown.does(&text.do_choose()),
            KeyGroup::LeftRight.does(&text.do_choose()).for_help(),
            KeyGroup::Enter.does(&text.do_confirm()),
            KeyGroup::Escape.does(&text.do_see_the_map()),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let secret = &Path::of(self.game).secret;
        let words = [&secret.motto, &secret.in_full];
        words.map(|words| words.get(&cx.text).to_owned()).into()
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let offered = Next::offered(cx);
        match action {
            Action::Back => cx.open_quest_map(self.game),
            Action::Confirm => {
                let next = offered.get(self.selected);
                if let Some(navigation) = next.and_then(|next| next.navigation(self.game, cx)) {
                    cx.go(navigation);
                }
            }
            _ => {
                let reached = action.as_vertical().in_list(self.selected, offered.len());
                self.selected = reached.unwrap_or(self.selected);
            }
        }
    }

    /// Giving a name takes the first button away.
    fn on_shown(&mut self, _: &mut Context) {
        self.selected = 0;
    }

    fn tick(&mut self, _: &mut Context) {
        self.coaching.collect();
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([
            self.reveal.next_frame(cx.now),
            self.coaching.next_tick(cx.now),
        ])
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.reveal = Motion::default();
    }

    fn shows_result(&self, cx: &Context) -> bool {
        self.reveal.progress(cx.now) >= moments::BUTTONS_COME
    }
}

impl PaintedScreen for SecretScreen {
    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        self.draw_page(p, area, cx);
    }
}
