//! The demo: the computer plays each game in turn, and explains itself.

use std::time::Duration;

use super::play::Play;
use crate::games::{Computer, GameKind, Level, Options};
use crate::session::{FirstMover, Matchup, Player};
use crate::tui::boards;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::motion::earliest;
use crate::tui::paint::{Area, Painter};
use crate::tui::screen::Screen;
use crate::tui::widgets::form::neighbour;

/// How long a game's result stays before the next game.
const RESULT_TIME: Duration = Duration::from_secs(5);

pub(super) struct Demo {
    play: Play,
    game: GameKind,
    /// Set once the game is over.
    next_game_at: Option<Duration>,
}

impl Demo {
    pub(super) fn new(cx: &mut Context) -> Self {
        Self::playing(boards::FIRST_IN_DEMO, cx)
    }

    /// Never the rules of the settings, which the captions would not describe.
    fn playing(game: GameKind, cx: &mut Context) -> Self {
        let options = (boards::of(game).demo_options)().unwrap_or_else(|| Options::classroom(game));
        let [best, other] = [Level::Perfect, Level::Medium]
            .map(|level| Player::Computer(Computer::standard(level)));
        let matchup = Matchup::new(options, best, other, FirstMover::PlayerOne);
        let caption = cx.text.introduction(game.usual_mode()).caption;
        cx.request_summary();
        Self {
            play: Play::for_demo(matchup, caption, cx),
            game,
            next_game_at: None,
        }
    }
}

impl Screen for Demo {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let today = cx.summary.today;
        let detail = cx.text.today_score(today.wins, today.losses).to_string();
        Some(Heading {
            title: cx.text.game_name(self.game.usual_mode()),
            detail,
        })
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        Vec::new()
    }

    fn help(&self, _: &Context) -> Vec<String> {
        Vec::new()
    }

    fn act(&mut self, _: Action, _: &mut Context) {}

    fn on_shown(&mut self, cx: &mut Context) {
        self.play.on_shown(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.play.tick(cx);
        if !self.play.is_over() {
            return;
        }
        let next_game_at = *self.next_game_at.get_or_insert(cx.now + RESULT_TIME);
        if cx.now >= next_game_at {
            *self = Self::playing(neighbour(boards::MENU, &self.game, true), cx);
            self.on_shown(cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([self.play.next_tick(cx), self.next_game_at])
    }

    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        let today = cx.summary.today;
        let headline = cx.text.banner_today(today.wins, today.losses);
        self.play.draw_page(p, area, Some(&headline));
        let invitation = p.screen().cut_bottom(1);
        p.fill(invitation, p.theme.accent);
        p.centre(
            invitation,
            &p.text.press_any_key(),
            p.theme.on_accent.bold(),
        );
    }
}
