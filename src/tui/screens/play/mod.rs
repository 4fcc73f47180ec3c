//! A game being played. `input` takes the keys, `flow` moves the game along, and `view` draws it.

mod cast;
mod ending;
mod flow;
mod input;
mod pause;
mod show;
mod too_late;
mod view;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use self::cast::Cast;
use self::ending::Offers;
use self::flow::Wait;
use self::pause::Pause;
use self::too_late::Lateness;
use crate::arena::bot::Bot;
use crate::session::{Matchup, Session};
use crate::store::SavedGame;
use crate::tui::boards::{self, Board};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::look::WindowSize;
use crate::tui::motion::{BUSY_FRAME, Motion, earliest};
use crate::tui::screen::Screen;
use crate::tui::widgets::Coaching;

pub(super) struct Play {
    game: SavedGame,
    matchup: Matchup,
    bots: [Option<Arc<Mutex<Bot>>>; 2],
    board: Box<dyn Board>,
    wait: Wait,
    /// The last move reaching the board.
    arrival: Motion,
    confetti: Motion,
    /// The demo has a pace of its own.
    is_demo: bool,
    /// Between two machines, which have no pause panel.
    is_paused: bool,
    pause: Option<Pause>,
    coaching: Coaching,
    shows_lens: bool,
    /// How many times a hint was asked for in this position.
    hints_asked: u8,
    /// A hint or a refusal, which is then the sentence.
    note: Option<String>,
    /// Whether the last key was a typed answer, so that an Enter now is only habit.
    follows_typed_move: bool,
    cast: Cast,
    /// Empty until the game is over.
    offers: Offers,
    lateness: Lateness,
}

impl Play {
    pub(super) fn new(matchup: Matchup, cx: &mut Context) -> Self {
        Self::resume(SavedGame::start(&matchup, cx.next_seed()), cx)
    }

    /// Plays on from where a game stands, as a game of its own.
    pub(super) fn from_session(session: Session, cx: &Context) -> Self {
        Self::resume(SavedGame::new(session), cx)
    }

    pub(super) fn resume(game: SavedGame, cx: &Context) -> Self {
        let matchup = game.matchup(&cx.settings);
        Self {
            note: None,
            bots: Bot::seated(&game.session).map(|bot| bot.map(|bot| Arc::new(Mutex::new(bot)))),
            board: boards::latest(game.session.log()),
            cast: Cast::of(&game.session),
            game,
            matchup,
            wait: Wait::NotStarted,
            arrival: Motion::default(),
            confetti: Motion::default(),
            is_demo: false,
            is_paused: false,
            pause: None,
            coaching: Coaching::default(),
            shows_lens: false,
            hints_asked: 0,
            follows_typed_move: false,
            offers: Offers::default(),
            lateness: Lateness::default(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.session.outcome().is_some()
    }

    fn has_human(&self) -> bool {
        self.game.session.has_human()
    }
}

impl Screen for Play {
    fn sentence(&self, cx: &Context) -> String {
        self.current_sentence(cx)
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        if self.shows_lens {
            size.pick(2, 1, 1)
        } else {
            1
        }
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        match self.wait {
            Wait::Over => ending::bindings(&cx.text),
            _ => self.game_bindings(cx),
        }
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let mut help = cx.text.rules_in_full(&self.matchup.options);
        help.extend([String::new(), cx.text.about_assistance().to_string()]);
        help
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.handle(&action, cx);
    }

    fn on_shown(&mut self, cx: &mut Context) {
        if matches!(self.wait, Wait::NotStarted) {
            self.advance(false, cx);
        } else if self.is_over() {
            self.renew_offers(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.coaching.collect() {
            self.show_hint(cx);
        }
        self.cast.tick(cx);
        self.collect_move(cx);
        if self.wait_deadline(cx).is_some_and(|due| cx.now >= due) {
            self.end_wait(cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let thinking = matches!(self.wait, Wait::Thinking(_)).then_some(cx.now + BUSY_FRAME);
        earliest([
            self.arrival.next_frame(cx.now),
            self.confetti.next_frame(cx.now),
            thinking,
            self.cast.next_tick(cx.now),
            self.coaching.next_tick(cx.now),
            self.wait_deadline(cx),
        ])
    }

    fn skip_animations(&mut self, cx: &mut Context) {
        let showed_result = self.shows_result(cx);
        while self.has_human()
            && self.pause.is_none()
            && matches!(self.wait, Wait::Previewing { .. })
        {
            self.end_wait(cx);
        }
        self.arrival = Motion::default();
        self.confetti = Motion::default();
        self.coaching.skip_animation();
        self.cast.hurry(cx.now);
        if !showed_result {
            self.celebrate(cx);
        }
    }

    fn shows_result(&self, cx: &Context) -> bool {
        let awaits_key = match self.wait {
            Wait::Over | Wait::NextRound(None) => true,
            Wait::NextRound(Some(_)) => self.is_paused,
            _ => false,
        };
        awaits_key && self.pause.is_none() && self.has_arrived(cx.now)
    }

    fn is_busy(&self) -> bool {
        matches!(self.wait, Wait::Thinking(_)) && self.has_human() && self.pause.is_none()
    }
}
