//! The demo: the computer plays each game in turn, and explains itself.

use std::time::Duration;

use super::play::Play;
use crate::games::keyword::Keyword;
use crate::games::{Computer, GameKind, Level};
use crate::session::{First, Matchup, Player};
use crate::store::settings::Settings;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::motion::earliest;
use crate::tui::paint::{Area, Painter};
use crate::tui::screen::Screen;

const PROGRAMME: [GameKind; 4] = [
    GameKind::Chocolate,
    GameKind::Matches,
    GameKind::Dice,
    GameKind::Number,
];
const RESULT_TIME: Duration = Duration::from_secs(5);

pub(crate) struct Demo {
    play: Play,
    act: usize,
    next_act: Option<Duration>,
}

impl Demo {
    pub(crate) fn new(cx: &mut Context) -> Self {
        Self::of(0, cx)
    }

    /// Always the classroom rules, which are what the captions describe.
    fn of(act: usize, cx: &mut Context) -> Self {
        let game = PROGRAMME[act];
        let rules = Settings {
            rounds: 3,
            ..Settings::default()
        }
        .rules(game);
        let [best, other] = [Level::Perfect, Level::Medium]
            .map(|level| Player::Computer(Computer::standard(level)));
        let pause = cx.demo_pause();
        let play = Play::new(Matchup::new(rules, best, other, First::Human), cx)
            .on_show(cx.text.caption(game.id()).to_string(), pause);
        cx.request_summary();
        Self {
            play,
            act,
            next_act: None,
        }
    }
}

impl Screen for Demo {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let today = cx.summary.today;
        let detail = cx.text.today_score(today.wins, today.losses).to_string();
        Some(Heading {
            title: cx.text.game_name(PROGRAMME[self.act].id()).to_string(),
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
        if self.play.outcome().is_some()
            && cx.now >= *self.next_act.get_or_insert(cx.now + RESULT_TIME)
        {
            *self = Self::of((self.act + 1) % PROGRAMME.len(), cx);
            self.on_shown(cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([self.play.next_tick(cx), self.next_act])
    }

    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        self.play.draw_under(
            &cx.text
                .banner_today(cx.summary.today.wins, cx.summary.today.losses),
            p,
            area,
        );
        let invitation = p.screen().cut_bottom(1);
        p.fill(invitation, p.theme.accent);
        p.centre(
            invitation,
            &p.text.press_any_key(),
            p.theme.on_accent.bold(),
        );
    }
}
