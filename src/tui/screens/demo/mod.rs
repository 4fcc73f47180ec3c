//! The show: the computer plays each game in turn and dares the passer-by, with today's best names
//! between two games.

mod hall;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use self::hall::HallView;
pub(super) use self::hall::{HallOfFame, limelight};
use super::play::Play;
use crate::games::{Computer, GameKind, Level, Options, Seat};
use crate::session::{FirstMover, Matchup, Player};
use crate::store::Roster;
use crate::text::{Character, Text};
use crate::tui::art::Headline;
use crate::tui::boards;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::look::WindowSize;
use crate::tui::motion::earliest;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{Screen, View};
use crate::tui::targets::Targets;
use crate::tui::task::Task;
use crate::tui::widgets::Label;

/// How long a game's result stays.
const RESULT_TIME: Duration = Duration::from_secs(4);
const HALL_TIME: Duration = Duration::from_secs(7);

#[derive(Clone, Copy)]
enum Act {
    Playing,
    Result { until: Duration },
    Hall { until: Duration },
}

pub(super) struct Demo {
    play: Play,
    /// Its second player is the one whom a visitor meets.
    matchup: Matchup,
    /// Whether the lens is open and the secret told.
    explains: bool,
    phase: Act,
    /// It ends with the show, so that it never undoes what a visitor has done since.
    visitors: Option<Task<Roster>>,
}

impl Demo {
    pub(super) fn new(explains: bool, cx: &mut Context) -> Self {
        Self::playing(boards::FIRST_IN_DEMO, explains, cx)
    }

    /// Never the rules of the settings, which may be too long a game for a passer-by.
    fn playing(game: GameKind, explains: bool, cx: &mut Context) -> Self {
        let options = (boards::of(game).demo_options)().unwrap_or_else(|| Options::classroom(game));
        let opponent = cx.settings.computer(game);
        let faces_the_robot = Character::of_strategy(opponent.strategy, game) == Character::Robot;
        let level = match game.is_duel() {
            true if faces_the_robot => Level::Medium,
            // Alone at the board, a perfect player would act the secret out move after move.
            false if !explains => Level::Medium,
            _ => Level::Perfect,
        };
        let [lead, opponent] = [Computer::standard(level), opponent].map(Player::Computer);
        let matchup = Matchup::new(options, lead, opponent, FirstMover::PlayerOne);
        cx.request_summary();
        Self {
            play: Play::for_show(matchup.clone(), explains, cx),
            matchup,
            explains,
            phase: Act::Playing,
            visitors: None,
        }
    }

    fn play_next_game(&mut self, cx: &mut Context) {
        let (games, game) = (GameKind::ALL, self.matchup.options.game());
        let place = games.iter().position(|&it| it == game).unwrap_or(0);
        *self = Self::playing(games[(place + 1) % games.len()], self.explains, cx);
        self.on_shown(cx);
    }

    /// As it stands inside a sentence.
    fn opponent(&self, text: &Text) -> String {
        text.mid_sentence(&text.seat_names(self.play.session())[Seat::Second])
    }
}

fn with_todays_score(title: &str, cx: &Context) -> Heading {
    let (text, today) = (&cx.text, cx.summary.today);
    let score = match cx.stars_today() {
        0 => text.today_score(today.wins, today.losses),
        stars => text.today_stars_and_score(&*text.fame_stars(stars), today.wins, today.losses),
    };
    Heading {
        title: title.to_owned(),
        detail: score.to_string(),
    }
}

impl Screen for Demo {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let title = match self.phase {
            Act::Hall { .. } => cx.text.fame_title().to_string(),
            _ => cx.text.game_name(self.matchup.options.mode()),
        };
        Some(with_todays_score(&title, cx))
    }

    fn sentence(&self, cx: &Context) -> String {
        match self.phase {
            Act::Hall { .. } => cx.text.fame_how().to_string(),
            _ => self.play.sentence(cx),
        }
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        self.play.least_sentence_rows(size)
    }

    fn any_key_prompt(&self, text: &Text) -> Option<String> {
        Some(text.show_invitation(self.opponent(text)).to_string())
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        Vec::new()
    }

    fn help(&self, _: &Context) -> Vec<String> {
        Vec::new()
    }

    /// The visitor takes over the game that is shown, or was just now.
    fn act(&mut self, _: Action, cx: &mut Context) {
        let Some(name) = cx.player() else { return };
        let mut matchup = self.matchup.clone();
        matchup.players[Seat::First] = Player::Human(name);
        cx.go(Navigation::Replace(Route::NewGame(Box::new(matchup))));
    }

    fn on_shown(&mut self, cx: &mut Context) {
        self.play.on_shown(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.play.tick(cx);
        cx.collect_visitors(&mut self.visitors);
        match self.phase {
            Act::Playing if self.play.is_over() => {
                // The day may have turned, and a name may have been removed.
                cx.request_summary();
                self.visitors = Some(cx.reread_visitors());
                self.phase = Act::Result {
                    until: cx.now + RESULT_TIME,
                };
            }
            Act::Result { until } if cx.now >= until && !cx.champions().is_empty() => {
                self.phase = Act::Hall {
                    until: cx.now + HALL_TIME,
                };
            }
            Act::Result { until } | Act::Hall { until } if cx.now >= until => {
                self.play_next_game(cx)
            }
            _ => {}
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let change = match self.phase {
            Act::Playing => None,
            Act::Result { until } | Act::Hall { until } => Some(until),
        };
        earliest([self.play.next_tick(cx), change])
    }
}

impl StatefulWidget for View<'_, Demo> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, _: &mut Targets) {
        let (demo, look) = (self.screen, self.look);
        if matches!(demo.phase, Act::Hall { .. }) {
            let champions = &self.cx.champions();
            return HallView { champions, look }.render(area, buf);
        }
        let top = |height| Rect {
            height,
            ..area.inner(Margin::new(1, 0))
        };
        if demo.explains {
            let secret = look.text.introduction(demo.matchup.options.mode()).caption;
            let rows = Label::rows(&secret, top(0).width);
            demo.play.render_in_show(area, buf, rows, look);
            return Label::new(&secret, look.theme.accent.style().bold()).render(top(rows), buf);
        }
        // In a small window the faces need its rows, and the invitation names the opponent too.
        let rows = look.size.pick(0, 5, 9);
        let words = [&*look.text.show_dare(demo.opponent(look.text))];
        let dare = Headline::new(&words, look);
        let rows = if dare.is_large_in(top(rows)) { rows } else { 0 };
        demo.play.render_in_show(area, buf, rows, look);
        dare.render(top(rows), buf);
    }
}
