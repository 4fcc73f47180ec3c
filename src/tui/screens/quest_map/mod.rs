//! The map of the quest: for each game, a path of five steps that leads to its secret.

mod view;

use std::time::Duration;

use crate::games::{GameKind, Lesson};
use crate::quest::Path;
use crate::session::{Name, QuestStep, STEPS_PER_PATH};
use crate::store::Roster;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::Motion;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen};
use crate::tui::task::{Task, take_finished};

// The stops of a path, after its steps.
const SECRET: usize = STEPS_PER_PATH;
const CUP: usize = SECRET + 1;
const STOPS: usize = CUP + 1;

pub(super) struct QuestMap {
    /// The game's place in the menu.
    row: usize,
    stop: usize,
    /// The stop that the face has left, and its hop from there.
    hop: (usize, Motion),
    /// The player for whom the cursor was placed.
    placed_for: Option<Name>,
    /// Whether the cursor is above the first path, on the player's name.
    is_on_name: bool,
    /// Fetches the stars that other copies of the program have stored.
    reading: Option<Task<Roster>>,
}

impl QuestMap {
    pub(super) fn new(game: Option<GameKind>, cx: &Context) -> Self {
        let row = GameKind::TAUGHT
            .iter()
            .position(|&listed| Some(listed) == game);
        Self {
            row: row.unwrap_or_else(|| nearest_to_its_secret(cx)),
            stop: 0,
            hop: Default::default(),
            placed_for: cx.player(),
            is_on_name: false,
            reading: None,
        }
    }

    /// `None` while the game's challenges are closed.
    fn best_streak(&self, row: usize, cx: &Context) -> Option<u32> {
        let name = cx.player()?;
        let is_open = cx.roster.opens_challenges(&name, GameKind::TAUGHT[row]);
        is_open.then(|| cx.roster.best_streak(&name, GameKind::TAUGHT[row]))
    }

    fn next_stop(&self, row: usize, cx: &Context) -> usize {
        cx.stars(GameKind::TAUGHT[row])
            .first_missing()
            .unwrap_or(SECRET)
    }

    /// The face follows the cursor, but reaches the end only of a finished path.
    fn standing(&self, cx: &Context) -> usize {
        match self.stop {
            ..SECRET => self.stop,
            _ => self.next_stop(self.row, cx),
        }
    }

    fn enter_path(&mut self, row: usize, cx: &Context) {
        (self.row, self.stop, self.hop) = (row, self.next_stop(row, cx), Default::default());
    }

    fn walk_to(&mut self, stop: usize, cx: &Context) {
        let last = self.best_streak(self.row, cx).map_or(SECRET, |_| CUP);
        let from = self.standing(cx);
        self.stop = stop.min(last);
        if self.standing(cx) != from {
            self.hop = (from, Motion::new(cx.now, cx.animation_time() / 3));
        }
    }

    /// Someone who has just picked their name is taken to where they left off.
    fn resume(&mut self, cx: &Context) {
        let nearest = nearest_to_its_secret(cx);
        let (here, there) = (
            cx.stars(GameKind::TAUGHT[self.row]),
            cx.stars(GameKind::TAUGHT[nearest]),
        );
        let has_better = here.are_complete() || (here.count() == 0 && there.count() > 0);
        let is_new = std::mem::replace(&mut self.placed_for, cx.player()) != cx.player();
        let moves = is_new && has_better && !there.are_complete();
        self.enter_path(if moves { nearest } else { self.row }, cx);
    }

    fn open_stop(&self, cx: &mut Context) {
        let game = GameKind::TAUGHT[self.row];
        match (self.stop, cx.player()) {
            (index, _) if index < SECRET => cx.open(Route::QuestStep(QuestStep { game, index })),
            (CUP, Some(player)) => {
                let lesson = Lesson::first(game);
                cx.open(Route::Challenge { lesson, player });
            }
            _ => cx.open(Route::onward(game, cx.stars(game))),
        }
    }
}

/// The row of the unfinished path with the most stars, and the first among equals.
fn nearest_to_its_secret(cx: &Context) -> usize {
    let rows = (0..GameKind::TAUGHT.len()).rev();
    rows.filter(|&row| !cx.stars(GameKind::TAUGHT[row]).are_complete())
        .max_by_key(|&row| cx.stars(GameKind::TAUGHT[row]).count())
        .unwrap_or(0)
}

impl Screen for QuestMap {
    fn sentence(&self, cx: &Context) -> String {
        let (text, stars) = (&cx.text, cx.stars(GameKind::TAUGHT[self.row]));
        match self.stop {
            _ if self.is_on_name => text.paths_give_name(),
            index if index < SECRET => {
                let pitch = Path::of(GameKind::TAUGHT[self.row]).steps[index]
                    .pitch
                    .get(text);
                let star = if stars.has(index) { "★ " } else { "" };
                return format!("{star}{}", text.paths_step(index + 1, pitch));
            }
            CUP => text.paths_challenges_pitch(self.best_streak(self.row, cx).unwrap_or(0)),
            _ if stars.are_complete() => text.paths_secret_is_found(),
            _ => text.quest_stars_to_go(STEPS_PER_PATH - stars.count()),
        }
        .to_string()
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let enter = match self.stop {
            _ if self.is_on_name => text.do_paths_player(),
            SECRET if cx.stars(GameKind::TAUGHT[self.row]).are_complete() => text.do_open(),
            SECRET => text.do_go_on(),
            _ => text.do_play(),
        };
        vec![
            KeyGroup::LeftRight.does(&text.do_paths_step()),
            KeyGroup::UpDown.does(&text.do_paths_game()),
            KeyGroup::Enter.does(&enter),
            (KeyGroup::Letter('n', Action::Rename).does(&text.do_paths_player())).for_help(),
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
        let was_on_name = std::mem::take(&mut self.is_on_name);
        match action {
            Action::Back => cx.go(Navigation::Home),
            Action::Rename => cx.open(Route::Signing),
            Action::Confirm if was_on_name => cx.open(Route::Signing),
            Action::Confirm => self.open_stop(cx),
            Action::Up if self.row > 0 => self.enter_path(self.row - 1, cx),
            Action::Up => self.is_on_name = true,
            Action::Down if was_on_name => {}
            Action::Down if self.row + 1 < GameKind::TAUGHT.len() => {
                self.enter_path(self.row + 1, cx)
            }
            Action::Left => self.walk_to(self.stop.saturating_sub(1), cx),
            Action::Right => self.walk_to(self.stop + 1, cx),
            Action::Home => self.walk_to(0, cx),
            Action::End => self.walk_to(CUP, cx),
            Action::Focus(stop) => self.walk_to(stop, cx),
            Action::Card(row) => self.enter_path(row, cx),
            _ => {}
        }
    }

    fn on_shown(&mut self, cx: &mut Context) {
        if self.stop != CUP || self.placed_for != cx.player() {
            self.resume(cx);
        }
        self.reading = Some(cx.spawn(|worker| Some(worker.store().roster())));
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(stored) = take_finished(&mut self.reading) {
            let is_on_next_stop = self.stop == self.next_stop(self.row, cx);
            cx.merge_roster(stored);
            if is_on_next_stop {
                self.enter_path(self.row, cx);
            }
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.hop.1.next_frame(cx.now)
    }
}
