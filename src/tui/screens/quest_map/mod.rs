//! The map of the quest: for each game, a path of five steps that leads to its secret.

mod view;

use std::time::Duration;

use crate::games::{GameKind, Lesson};
use crate::quest::Path;
use crate::session::{Name, QuestStep, STEPS_PER_PATH, Stars};
use crate::store::{Roster, RosterChange};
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

/// Whose stars are shown while the cursor is on the name. They become the player once accepted.
enum Candidate {
    Known(Name),
    Typed(String),
}

pub(super) struct QuestMap {
    /// The game's place in the menu.
    row: usize,
    stop: usize,
    /// The stop that the face has left, and its hop from there.
    hop: (usize, Motion),
    /// The player for whom the cursor was placed.
    placed_for: Option<Name>,
    candidate: Option<Candidate>,
    /// Why the typed name was not taken.
    refusal: Option<String>,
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
            candidate: None,
            refusal: None,
            reading: None,
        }
    }

    fn player(&self, cx: &Context) -> Option<Name> {
        match &self.candidate {
            Some(Candidate::Known(name)) => Some(name.clone()),
            Some(Candidate::Typed(_)) => None,
            None => cx.player(),
        }
    }

    fn stars(&self, row: usize, cx: &Context) -> Stars {
        let stars = self
            .player(cx)
            .map(|name| cx.roster.stars(&name, GameKind::TAUGHT[row]));
        stars.unwrap_or_default()
    }

    /// `None` while the game's challenges are closed.
    fn best_streak(&self, row: usize, cx: &Context) -> Option<u32> {
        let name = self.player(cx)?;
        let is_open = cx.roster.opens_challenges(&name, GameKind::TAUGHT[row]);
        is_open.then(|| cx.roster.best_streak(&name, GameKind::TAUGHT[row]))
    }

    fn next_stop(&self, row: usize, cx: &Context) -> usize {
        self.stars(row, cx).first_missing().unwrap_or(SECRET)
    }

    /// The face follows the cursor, but reaches the end only of a finished path.
    fn standing(&self, cx: &Context) -> usize {
        match self.stop {
            ..SECRET if self.candidate.is_none() => self.stop,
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
        let (here, there) = (self.stars(self.row, cx), self.stars(nearest, cx));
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

    fn act_on_name(&mut self, action: Action, candidate: Candidate, cx: &mut Context) {
        let mut typed = match &candidate {
            Candidate::Known(_) => String::new(),
            Candidate::Typed(typed) => typed.clone(),
        };
        self.candidate = match action {
            Action::Back => None,
            // A stand has its own way of asking, which says what is kept.
            Action::Confirm if cx.is_demo => return cx.open(Route::Signing),
            Action::Down if cx.is_demo => None,
            Action::Confirm | Action::Down => {
                let name = match &candidate {
                    Candidate::Known(name) => Ok(name.clone()),
                    Candidate::Typed(typed) => typed.parse(),
                };
                match name {
                    Ok(name) => {
                        become_player(name, cx);
                        None
                    }
                    Err(_) if typed.is_empty() && action == Action::Down => None,
                    Err(invalid) => {
                        self.refusal = Some(cx.text.reminder(&invalid));
                        Some(candidate)
                    }
                }
            }
            Action::Left | Action::Right => Some(candidate.neighbour(&action, cx)),
            Action::Type(c) if Name::allows(c) && Name::fits(&format!("{typed}{c}")) => {
                Some(Candidate::Typed(format!("{typed}{c}")))
            }
            Action::Erase => {
                typed.pop();
                Some(Candidate::Typed(typed))
            }
            _ => Some(candidate),
        };
        if self.candidate.is_none() {
            self.resume(cx);
        }
    }
}

impl Candidate {
    fn of(name: Option<Name>) -> Self {
        name.map_or(Self::Typed(String::new()), Self::Known)
    }

    /// Round the known names, and a blank for a new one.
    fn neighbour(&self, action: &Action, cx: &Context) -> Self {
        let names = cx.known_names();
        let is_shown = |name: &Name| matches!(self, Self::Known(shown) if shown == name);
        let index = names.iter().position(is_shown).unwrap_or(names.len());
        let next = action.as_vertical().in_list(index, names.len() + 1);
        Self::of(next.and_then(|index| names.get(index).cloned()))
    }
}

/// A known player keeps the spelling that they first gave.
fn become_player(name: Name, cx: &mut Context) {
    if cx.player().as_ref() != Some(&name) {
        let known = cx.known_names().into_iter().find(|known| *known == name);
        cx.change_roster(RosterChange::Played(known.unwrap_or(name)));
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
        let (text, stars) = (&cx.text, self.stars(self.row, cx));
        let words = match (&self.candidate, self.stop) {
            (Some(_), _) if cx.is_demo => text.paths_give_name(),
            (Some(_), _) => text.paths_choose_player(),
            (None, index) if index < SECRET => {
                let pitch = Path::of(GameKind::TAUGHT[self.row]).steps[index]
                    .pitch
                    .get(text);
                let star = if stars.has(index) { "★ " } else { "" };
                return format!("{star}{}", text.paths_step(index + 1, pitch));
            }
            (None, CUP) => text.paths_challenges_pitch(self.best_streak(self.row, cx).unwrap_or(0)),
            _ if stars.are_complete() => text.paths_secret_is_found(),
            _ => text.quest_stars_to_go(STEPS_PER_PATH - stars.count()),
        };
        self.refusal.clone().unwrap_or_else(|| words.to_string())
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        if self.candidate.is_some() {
            let mut bindings = vec![
                KeyGroup::UpDown.does(&text.do_choose()).for_help(),
                KeyGroup::Enter.does(&text.do_confirm()),
                KeyGroup::Escape.does(&text.do_cancel()),
            ];
            if !cx.is_demo {
                bindings.insert(0, KeyGroup::LeftRight.does(&text.do_change()));
                bindings.insert(1, KeyGroup::Text.does(&text.do_type()));
            }
            return bindings;
        }
        let enter = match self.stop {
            SECRET if self.stars(self.row, cx).are_complete() => text.do_open(),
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
        self.refusal = None;
        if let Some(candidate) = self.candidate.take() {
            return self.act_on_name(action, candidate, cx);
        }
        match action {
            Action::Back => cx.go(Navigation::Home),
            Action::Confirm => self.open_stop(cx),
            Action::Rename if cx.may_be_returning() => cx.open(Route::Signing),
            Action::Up if self.row > 0 => self.enter_path(self.row - 1, cx),
            // The player's name lies above the first path.
            Action::Up | Action::Rename => self.candidate = Some(Candidate::of(cx.player())),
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
