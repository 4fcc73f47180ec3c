//! The show: the computer plays each game in turn and dares the passer-by, with today's best names
//! between two games.

mod hall;
mod honours;
mod invitation;
mod stage;

use std::time::Duration;

pub(super) use self::honours::Honours;
use super::play::Play;
use crate::games::{Computer, GameKind, Level, Options};
use crate::session::{FirstMover, Matchup, Player};
use crate::store::Roster;
use crate::tui::boards;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::motion::earliest;
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::Task;
use crate::tui::widgets::form::neighbour;

/// How long a game's result stays.
const RESULT_TIME: Duration = Duration::from_secs(4);
const HALL_TIME: Duration = Duration::from_secs(7);

#[derive(Clone, Copy)]
enum Phase {
    Playing,
    Result { until: Duration },
    Hall { until: Duration },
}

pub(super) struct Demo {
    play: Play,
    options: Options,
    /// Whether the lens is open and the secret told.
    explains: bool,
    phase: Phase,
    /// It ends with the show, so that it never undoes what a visitor has done since.
    visitors: Option<Task<Roster>>,
}

impl Demo {
    pub(super) fn new(explains: bool, cx: &mut Context) -> Self {
        Self::playing(boards::FIRST_IN_DEMO, explains, cx)
    }

    /// Never the rules of the settings, of which the dares might not be true.
    fn playing(game: GameKind, explains: bool, cx: &mut Context) -> Self {
        let options = (boards::of(game).demo_options)().unwrap_or_else(|| Options::classroom(game));
        // Alone at the board, a perfect player would act the secret out move after move.
        let lead = if game.is_duel() || explains {
            Level::Perfect
        } else {
            Level::Medium
        };
        let [lead, other] =
            [lead, Level::Medium].map(|level| Player::Computer(Computer::standard(level)));
        let matchup = Matchup::new(options.clone(), lead, other, FirstMover::PlayerOne);
        cx.request_summary();
        Self {
            play: Play::for_show(matchup, explains, cx),
            options,
            explains,
            phase: Phase::Playing,
            visitors: None,
        }
    }

    fn play_next_game(&mut self, cx: &mut Context) {
        let next = neighbour(boards::MENU, &self.options.game(), true);
        *self = Self::playing(next, self.explains, cx);
        self.on_shown(cx);
    }
}

impl Screen for Demo {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(match self.phase {
            Phase::Hall { .. } => hall::heading(cx),
            _ => Heading {
                title: cx.text.game_name(self.options.mode()),
                ..hall::heading(cx)
            },
        })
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

    /// The visitor takes over the game that is shown, or was just now.
    fn act(&mut self, _: Action, cx: &mut Context) {
        let Some(name) = cx.player() else { return };
        let opponent = Player::Computer(cx.settings.computer(self.options.game()));
        let matchup = Matchup::new(
            self.options.clone(),
            Player::Human(name),
            opponent,
            FirstMover::PlayerOne,
        );
        cx.go(Navigation::Replace(Route::NewGame(Box::new(matchup))));
    }

    fn on_shown(&mut self, cx: &mut Context) {
        self.play.on_shown(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.play.tick(cx);
        cx.collect_visitors(&mut self.visitors);
        match self.phase {
            Phase::Playing if self.play.is_over() => {
                // The day may have turned, and a name may have been removed.
                cx.request_summary();
                self.visitors = Some(cx.reread_visitors());
                self.phase = Phase::Result {
                    until: cx.now + RESULT_TIME,
                };
            }
            Phase::Result { until } if cx.now >= until && !cx.champions().is_empty() => {
                self.phase = Phase::Hall {
                    until: cx.now + HALL_TIME,
                };
            }
            Phase::Result { until } | Phase::Hall { until } if cx.now >= until => {
                self.play_next_game(cx)
            }
            _ => {}
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let change = match self.phase {
            Phase::Playing => None,
            Phase::Result { until } | Phase::Hall { until } => Some(until),
        };
        earliest([self.play.next_tick(cx), change, invitation::next_tick(cx)])
    }
}

impl PaintedScreen for Demo {
    fn draw(&self, p: &mut Painter, mut area: Area, cx: &Context) {
        invitation::draw(p, &mut area, cx);
        if matches!(self.phase, Phase::Hall { .. }) {
            hall::draw(p, area, &cx.champions());
        } else {
            stage::draw(p, area, &self.play, self.explains, cx);
        }
    }
}
