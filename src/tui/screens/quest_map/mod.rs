//! The map of the quest: for each game, a path of five stars that leads to its secret.

mod caption;
mod layout;
mod player;
mod stop;
mod view;

use std::time::Duration;

use self::player::PlayerChoice;
use self::stop::Stop;
use crate::games::{GameKind, Lesson};
use crate::session::{Name, QuestStep, Stars};
use crate::store::Roster;
use crate::tui::boards;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen};
use crate::tui::task::{Task, take_finished};
use crate::tui::widgets::progress;

/// How many times as long as a move's animation a gleam takes to cross the map.
const GLEAM_LENGTH: u32 = 2;

pub(super) struct QuestMap {
    game: GameKind,
    stop: Stop,
    /// The player for whom the cursor was placed.
    placed_for: Option<Name>,
    /// While the cursor is on the player's name instead of a path.
    choice: Option<PlayerChoice>,
    /// Whether Enter has just been pressed on a card that is still hidden.
    is_refused: bool,
    /// Fetches the stars that other copies of the program have stored.
    reading: Option<Task<Roster>>,
    gleam: Motion,
    /// The flash of the star that the cursor has reached, or the shaking of a hidden card.
    nudge: Motion,
}

impl QuestMap {
    pub(super) fn new(game: Option<GameKind>, cx: &Context) -> Self {
        let game = game.unwrap_or_else(|| nearest_to_its_secret(cx));
        Self {
            game,
            stop: Stop::next_for(cx.stars(game)),
            placed_for: cx.player(),
            choice: None,
            is_refused: false,
            reading: None,
            gleam: Motion::default(),
            nudge: Motion::default(),
        }
    }

    /// Whose stars are shown.
    fn player(&self, cx: &Context) -> Option<Name> {
        match &self.choice {
            Some(choice) => choice.name().cloned(),
            None => cx.player(),
        }
    }

    fn stars(&self, game: GameKind, cx: &Context) -> Stars {
        let stars = self.player(cx).map(|name| cx.roster.stars(&name, game));
        stars.unwrap_or_default()
    }

    /// `None` while the game's challenges are closed.
    fn best_streak(&self, game: GameKind, cx: &Context) -> Option<u32> {
        let name = self.player(cx)?;
        let is_open = cx.roster.opens_challenges(&name, game);
        is_open.then(|| cx.roster.best_streak(&name, game))
    }

    fn row(&self) -> usize {
        let row = boards::MENU.iter().position(|&game| game == self.game);
        row.unwrap_or_default()
    }

    fn go_to(&mut self, game: GameKind, stop: Stop, cx: &Context) {
        if (game, stop) != (self.game, self.stop) {
            self.nudge = Motion::new(cx.now, cx.animation_time() / 2);
            self.is_refused = false;
        }
        (self.game, self.stop) = (game, stop);
    }

    fn go_to_path(&mut self, game: GameKind, cx: &Context) {
        self.go_to(game, Stop::next_for(cx.stars(game)), cx);
    }

    /// Someone who has just picked their name is taken to where they left off.
    fn follow_player(&mut self, cx: &Context) {
        let player = cx.player();
        if player == self.placed_for {
            return;
        }
        self.placed_for = player;
        let nearest = nearest_to_its_secret(cx);
        let (here, there) = (cx.stars(self.game), cx.stars(nearest));
        let has_better = here.are_complete() || (here.count() == 0 && there.count() > 0);
        if has_better && !there.are_complete() {
            self.go_to_path(nearest, cx);
        }
    }

    /// The player's name lies above the first path.
    fn move_across(&mut self, action: &Action, cx: &Context) {
        if *action == Action::Up && self.row() == 0 {
            self.choice = Some(PlayerChoice::new(cx));
        } else if let Some(row) = action.in_list(self.row(), boards::MENU.len()) {
            self.go_to_path(boards::MENU[row], cx);
        }
    }

    fn move_along(&mut self, action: &Action, cx: &Context) {
        let last = match self.best_streak(self.game, cx) {
            Some(_) => Stop::Challenges.index(),
            None => Stop::Card.index(),
        };
        let index = match action {
            Action::Left => self.stop.index().saturating_sub(1),
            Action::Right => last.min(self.stop.index() + 1),
            Action::Home => 0,
            _ => last,
        };
        self.go_to(self.game, Stop::at(index), cx);
    }

    fn open_stop(&mut self, cx: &mut Context) {
        let game = self.game;
        match self.stop {
            Stop::Step(index) => cx.open(Route::QuestStep(QuestStep { game, index })),
            Stop::Card if cx.stars(game).are_complete() => cx.open(Route::Secret(game)),
            Stop::Card => {
                self.is_refused = true;
                self.nudge = Motion::new(cx.now, cx.animation_time());
            }
            Stop::Challenges => {
                if let Some(player) = cx.player() {
                    let lesson = Lesson::first(game);
                    cx.open(Route::Challenge { lesson, player });
                }
            }
        }
    }
}

/// The unfinished path with the most stars, and the first in the menu among equals.
fn nearest_to_its_secret(cx: &Context) -> GameKind {
    let paths = boards::MENU.iter().rev().copied();
    paths
        .filter(|&game| !cx.stars(game).are_complete())
        .max_by_key(|&game| cx.stars(game).count())
        .unwrap_or(boards::MENU[0])
}

impl Screen for QuestMap {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(Heading {
            title: cx.text.quest_title().to_string(),
            detail: progress::in_words(self.player(cx).as_ref(), cx),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if self.choice.is_some() {
            return PlayerChoice::bindings(cx);
        }
        let text = &cx.text;
        let enter = match self.stop {
            Stop::Card => text.do_open(),
            Stop::Step(_) | Stop::Challenges => text.do_paths_start(),
        };
        vec![
            KeyGroup::UpDown.does(&text.do_paths_game()),
            KeyGroup::LeftRight.does(&text.do_paths_step()),
            KeyGroup::Enter.does(&enter),
            KeyGroup::Letter('n', Action::Rename).does(&text.do_paths_player()),
            KeyGroup::Escape.does(&text.do_menu()),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![cx.text.about_quest().to_string()]
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if let Some(choice) = &mut self.choice {
            if choice.act(&action, cx) {
                self.choice = None;
                self.follow_player(cx);
                let row = match action {
                    Action::Down => 0,
                    Action::Up => boards::MENU.len() - 1,
                    _ => self.row(),
                };
                self.go_to_path(boards::MENU[row], cx);
            }
            return;
        }
        match action {
            Action::Back => cx.go(Navigation::Home),
            Action::Confirm => self.open_stop(cx),
            Action::Rename if cx.may_be_returning() => cx.open(Route::Signing),
            Action::Rename => self.choice = Some(PlayerChoice::new(cx)),
            Action::Left | Action::Right | Action::Home | Action::End => {
                self.move_along(&action, cx)
            }
            Action::Focus(index) => {
                if let Some((game, stop)) = Stop::focused(index) {
                    self.go_to(game, stop, cx);
                }
            }
            _ => self.move_across(&action, cx),
        }
    }

    fn on_shown(&mut self, cx: &mut Context) {
        self.follow_player(cx);
        if self.stop != Stop::Challenges || self.best_streak(self.game, cx).is_none() {
            self.go_to_path(self.game, cx);
        }
        self.gleam = Motion::new(cx.now, cx.animation_time() * GLEAM_LENGTH);
        self.reading = Some(cx.spawn(|worker| Some(worker.store().roster())));
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(stored) = take_finished(&mut self.reading) {
            let is_on_next_step = self.stop == Stop::next_for(cx.stars(self.game));
            cx.merge_roster(stored);
            if is_on_next_step {
                self.go_to_path(self.game, cx);
            }
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([self.gleam.next_frame(cx.now), self.nudge.next_frame(cx.now)])
    }
}

impl PaintedScreen for QuestMap {
    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        self.draw_page(p, area, cx);
    }
}
