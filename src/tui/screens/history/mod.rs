//! The history: the leaderboard, and the games to replay.

mod rename;
mod view;

use std::time::Duration;

pub(super) use self::rename::Rename;
use crate::session::Session;
use crate::store::history::{Entry, Skipped};
use crate::store::stats::{PlayerStats, leaderboard};
use crate::store::{Store, StoreError};
use crate::tui::chrome::Heading;
use crate::tui::context::{Context, Topic};
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::{BUSY_FRAME, busy};
use crate::tui::popup::Popup;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::{Task, take_finished};

struct Loaded {
    games: Vec<Entry>,
    skipped: Option<Skipped>,
    players: Vec<PlayerStats>,
}

impl Loaded {
    fn read(store: &Store) -> Result<Self, StoreError> {
        let history = store.history()?;
        let players = leaderboard(&history.entries, &store.roster());
        Ok(Self {
            games: history.entries,
            skipped: history.skipped,
            players,
        })
    }
}

#[derive(Default)]
pub(super) struct HistoryScreen {
    /// The oldest first.
    games: Vec<Entry>,
    players: Vec<PlayerStats>,
    loading: Option<Task<Result<Loaded, StoreError>>>,
    /// Fetches the moves of the game that is to be replayed.
    opening: Option<Task<Result<Option<Session>, StoreError>>>,
    /// Whether what is shown is still what the file holds, as far as this program knows.
    is_fresh: bool,
    shows_games: bool,
    /// The row that is selected in each tab. The latest game is the first.
    player_row: usize,
    game_row: usize,
}

impl HistoryScreen {
    fn load(&mut self, cx: &mut Context) {
        self.games = Vec::new();
        self.players.clear();
        self.is_fresh = true;
        self.loading = Some(cx.spawn(|worker| Some(Loaded::read(&worker.store()))));
    }

    fn selected_player(&self) -> Option<&PlayerStats> {
        self.players
            .get(self.player_row)
            .filter(|_| !self.shows_games)
    }

    fn selected_game(&self) -> Option<&Entry> {
        self.games
            .iter()
            .rev()
            .nth(self.game_row)
            .filter(|_| self.shows_games)
    }

    fn act_on_player(&mut self, action: &Action, cx: &mut Context) {
        let Some(stats) = self.selected_player() else {
            return;
        };
        let (name, text) = (stats.name.clone(), &cx.text);
        match action {
            Action::Confirm => {
                let buttons = [
                    (&*text.do_close(), None),
                    (&text.do_rename(), Some(Action::Rename)),
                    (&text.do_forget(), Some(Action::Delete)),
                ];
                let offered = if cx.is_kiosk { &[][..] } else { &buttons };
                let record = Popup::notice(name.as_str(), &text.record_of(stats));
                cx.popup = Some(record.with_buttons(offered));
            }
            Action::Rename => {
                let taken = self
                    .players
                    .iter()
                    .map(|stats| stats.name.clone())
                    .collect();
                cx.open(Route::Rename {
                    player: name,
                    taken,
                });
                self.is_fresh = false;
            }
            Action::Delete => {
                cx.popup = Some(Popup::question(
                    name.as_str(),
                    &text.forget_question(name.as_str()),
                    &text.do_forget(),
                    text,
                ))
            }
            Action::Agreed => {
                cx.rename_player(&name, None);
                self.load(cx);
            }
            _ => {
                let row = action.along_list(self.player_row, self.players.len());
                self.player_row = row.unwrap_or(self.player_row);
            }
        }
    }

    fn act_on_game(&mut self, action: &Action, cx: &mut Context) {
        if let Some(row) = action.along_list(self.game_row, self.games.len()) {
            self.game_row = row;
        } else if *action == Action::Confirm
            && let Some(entry) = self.selected_game()
        {
            let id = entry.id.clone();
            self.opening = Some(cx.spawn(move |worker| Some(worker.store().recorded_game(&id))));
        }
    }

    fn show_loaded(&mut self, loaded: Loaded, cx: &mut Context) {
        self.games = loaded.games;
        self.players = loaded.players;
        self.player_row = self.player_row.min(self.players.len().saturating_sub(1));
        self.game_row = self.game_row.min(self.games.len().saturating_sub(1));
        if let Some(skipped) = &loaded.skipped {
            let warning = cx.text.skipped(skipped);
            cx.warnings.add_once(Topic::SkippedHistory, warning, cx.now);
        }
    }
}

fn report(error: &StoreError, cx: &mut Context) {
    let reason = cx.text.store_error(error);
    cx.popup = Some(Popup::notice(&cx.text.history_title(), &[reason]));
}

impl Screen for HistoryScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let detail = self
            .loading
            .is_none()
            .then(|| cx.text.count_games(self.games.len()).to_string());
        Some(Heading {
            title: cx.text.history_title().to_string(),
            detail: detail.unwrap_or_default(),
        })
    }

    fn sentence(&self, cx: &Context) -> String {
        match (self.selected_player(), self.selected_game()) {
            (Some(stats), _) => cx.text.record_in_brief(stats),
            (_, Some(entry)) => cx.text.result_in_brief(entry),
            _ if self.loading.is_some() => busy(&cx.text.history_loading(), cx.now),
            _ => cx.text.history_empty().to_string(),
        }
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 1, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let (other_tab, enter) = if self.shows_games {
            (text.history_players().to_lowercase(), text.do_replay())
        } else {
            (text.history_games().to_lowercase(), text.do_details())
        };
        let mut bindings = Vec::new();
        if !self.games.is_empty() || !self.players.is_empty() {
            bindings.extend([
                KeyGroup::UpDown.does(&text.do_choose()).for_help(),
                KeyGroup::LeftRight.does(&other_tab),
                KeyGroup::Tab.does(&other_tab).for_help(),
                KeyGroup::Enter.does(&enter),
            ]);
        }
        if self.selected_player().is_some() && !cx.is_kiosk {
            bindings.extend([
                KeyGroup::Letter('n', Action::Rename)
                    .does(&text.do_rename())
                    .for_help(),
                KeyGroup::Delete.does(&text.do_forget()).for_help(),
            ]);
        }
        bindings.push(KeyGroup::Escape.does(&text.do_menu()));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![
            cx.text.history_pitch().to_string(),
            String::new(),
            cx.text.about_assistance().to_string(),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Left | Action::Right => self.shows_games = action == Action::Right,
            Action::Next | Action::Previous => self.shows_games = !self.shows_games,
            _ if self.shows_games => self.act_on_game(&action, cx),
            _ => self.act_on_player(&action, cx),
        }
    }

    fn on_shown(&mut self, cx: &mut Context) {
        if !self.is_fresh {
            self.load(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match take_finished(&mut self.loading) {
            Some(Ok(loaded)) => self.show_loaded(loaded, cx),
            Some(Err(error)) => report(&error, cx),
            None => {}
        }
        match take_finished(&mut self.opening) {
            Some(Ok(Some(session))) => cx.open(Route::Replay(Box::new(session))),
            // Another copy of the program has removed it.
            Some(Ok(None)) => self.load(cx),
            Some(Err(error)) => report(&error, cx),
            None => {}
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.is_busy().then_some(cx.now + BUSY_FRAME)
    }

    fn is_busy(&self) -> bool {
        self.loading.is_some() || self.opening.is_some()
    }
}
