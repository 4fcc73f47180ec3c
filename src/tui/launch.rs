//! What the arcade starts from, and the app that comes of it.

use super::app::App;
use super::context::Context;
use super::display::Display;
use super::popup::Popup;
use super::route::Route;
use super::study::Study;
use crate::arena::Tournament;
use crate::games::GameKind;
use crate::session::{Matchup, Name, Session};
use crate::store::settings::{Problem, Settings};
use crate::store::{RosterChange, Store};

/// What the arcade opens on.
pub(crate) enum Opening {
    Menu,
    Game(Box<Matchup>),
    Replay(Box<Session>),
    Explorer(Box<Study>),
    Tournament(Box<Tournament>),
    Quest {
        game: Option<GameKind>,
        player: Option<Name>,
    },
    Demo {
        is_kiosk: bool,
        explains: bool,
    },
}

pub(crate) struct Launch {
    pub store: Store,
    pub settings: Settings,
    /// What was wrong with the settings file.
    pub problems: Vec<Problem>,
    /// To show at once.
    pub warnings: Vec<String>,
    pub seed: u64,
    pub opening: Opening,
}

impl Launch {
    pub(super) fn into_app(self, display: Display) -> App {
        let mut cx = Context::new(&self.store, self.settings, display, self.seed);
        for warning in self.warnings {
            cx.warnings.add(warning, cx.now);
        }
        report_problems(&self.problems, self.store, &mut cx);
        match self.opening {
            Opening::Menu => {}
            Opening::Game(matchup) => cx.open(Route::NewGame(matchup)),
            Opening::Replay(session) => cx.open(Route::Replay(session)),
            Opening::Explorer(study) => cx.open(Route::Explorer(study)),
            Opening::Tournament(tournament) => cx.open(Route::Tournament(tournament)),
            Opening::Quest { game, player } => {
                if let Some(name) = player {
                    cx.change_roster(RosterChange::Played(name));
                }
                cx.open(Route::QuestMap(game));
            }
            Opening::Demo { is_kiosk, explains } => return App::demo(cx, is_kiosk, explains),
        }
        App::new(cx)
    }
}

/// Errors in the settings file get a pop-up, and anything less a warning.
fn report_problems(problems: &[Problem], store: Store, cx: &mut Context) {
    let path = store.config_file.unwrap_or_default();
    let mut reports = cx.text.settings_problems(&path, problems);
    if problems.iter().any(Problem::is_error) {
        reports.extend([String::new(), cx.text.settings_on_defaults().to_string()]);
        cx.popup = Some(Popup::notice(&cx.text.settings_title(), &reports));
    } else {
        for report in reports {
            cx.warnings.add(report, cx.now);
        }
    }
}
