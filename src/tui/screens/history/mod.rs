//! The history: the leaderboard with each player's record, and the recent games.

mod rename;
mod view;

use std::time::Duration;

pub(super) use self::rename::Rename;
use crate::session::Session;
use crate::store::StoreError;
use crate::store::history::History;
use crate::store::stats::{PlayerStats, leaderboard};
use crate::tui::chrome::Heading;
use crate::tui::context::{Context, Topic};
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::motion::BUSY_FRAME;
use crate::tui::paint::{Area, Painter};
use crate::tui::popup::Popup;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::{Task, take_finished};

type Loaded = Result<(History, Vec<PlayerStats>), StoreError>;

#[derive(Default)]
pub(super) struct HistoryScreen {
    history: History,
    players: Vec<PlayerStats>,
    loading: Option<Task<Loaded>>,
    opening: Option<Task<Result<Option<Session>, StoreError>>>,
    /// Whether what is shown is still what the file holds, as far as this program knows.
    is_fresh: bool,
    shows_games: bool,
    player: usize,
    /// From the latest.
    game: usize,
}

impl HistoryScreen {
    fn load(&mut self, cx: &mut Context) {
        (self.history, self.players, self.is_fresh) = (History::default(), Vec::new(), true);
        self.loading = Some(cx.spawn(|worker| {
            Some(worker.store().history().map(|history| {
                let players = leaderboard(&history.entries);
                (history, players)
            }))
        }));
    }

    fn selected(&self) -> Option<&PlayerStats> {
        self.players.get(self.player).filter(|_| !self.shows_games)
    }

    fn act_on_player(&mut self, action: &Action, cx: &mut Context) {
        let Some(stats) = self.selected() else { return };
        let (name, text) = (stats.name.clone(), &cx.text);
        match action {
            Action::Confirm => {
                cx.popup = Some(Popup::notice(name.as_str(), &text.record_of(stats)))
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
                ))
            }
            Action::Agreed => {
                cx.rename_player(&name, None);
                self.load(cx);
            }
            _ => {
                self.player = action
                    .in_list(self.player, self.players.len())
                    .unwrap_or(self.player)
            }
        }
    }

    fn act_on_game(&mut self, action: &Action, cx: &mut Context) {
        let entries = &self.history.entries;
        match entries
            .iter()
            .rev()
            .nth(self.game)
            .filter(|_| *action == Action::Confirm)
        {
            Some(entry) => {
                let id = entry.id.clone();
                self.opening =
                    Some(cx.spawn(move |worker| Some(worker.store().recorded_game(&id))));
            }
            None => {
                self.game = action
                    .in_list(self.game, entries.len())
                    .unwrap_or(self.game)
            }
        }
    }
}

impl Screen for HistoryScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let detail = self
            .loading
            .is_none()
            .then(|| cx.text.count_games(self.history.entries.len()).to_string());
        Some(Heading {
            title: cx.text.history_title().to_string(),
            detail: detail.unwrap_or_default(),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let other_tab = if self.shows_games {
            text.history_players()
        } else {
            text.history_games()
        }
        .to_lowercase();
        let mut bindings = vec![
            Chord::UpDown.does(&text.do_choose()).for_help(),
            Chord::LeftRight.does(&other_tab),
            Chord::Tab.does(&other_tab).for_help(),
            Chord::Enter.does(&if self.shows_games {
                text.do_replay()
            } else {
                text.do_details()
            }),
        ];
        if self.history.entries.is_empty() {
            bindings.clear();
        }
        if self.selected().is_some() && !cx.is_kiosk {
            bindings.extend([
                Chord::Letter('n', Action::Rename).does(&text.do_rename()),
                Chord::Delete.does(&text.do_forget()),
            ]);
        }
        bindings.push(Chord::Escape.does(&text.do_menu()));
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
            Action::Left | Action::Right | Action::Next | Action::Previous => {
                self.shows_games = !self.shows_games
            }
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
        let mut failure = None;
        match take_finished(&mut self.loading) {
            Some(Ok(loaded)) => {
                (self.history, self.players) = loaded;
                self.player = self.player.min(self.players.len().saturating_sub(1));
                self.game = self.game.min(self.history.entries.len().saturating_sub(1));
                self.history.skipped.iter().for_each(|skipped| {
                    cx.warnings
                        .add_once(Topic::SkippedHistory, cx.text.skipped(skipped), cx.now)
                });
            }
            other => failure = other.and_then(Result::err),
        }
        match take_finished(&mut self.opening) {
            Some(Ok(Some(session))) => cx.open(Route::Replay(Box::new(session))),
            // Another copy of the program has removed it.
            Some(Ok(None)) => self.load(cx),
            other => failure = failure.or(other.and_then(Result::err)),
        }
        failure.inspect(|error| {
            cx.popup = Some(Popup::notice(
                &cx.text.history_title(),
                &[cx.text.store_error(error)],
            ))
        });
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.is_busy().then_some(cx.now + BUSY_FRAME)
    }

    fn is_busy(&self) -> bool {
        self.loading.is_some() || self.opening.is_some()
    }

    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        view::draw(self, p, area, cx);
    }
}
