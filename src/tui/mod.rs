//! The full-screen arcade.

mod app;
mod art;
mod boards;
mod chrome;
mod context;
mod digest;
mod display;
mod effect;
mod keys;
mod motion;
mod paint;
mod popup;
mod screen;
mod screens;
mod task;
mod terminal;
mod theme;
mod widgets;

#[cfg(any(test, feature = "measure"))]
pub mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use terminal::Ending;

use self::app::App;
use self::context::Context;
use self::display::Display;
use self::popup::Popup;
use self::screens::{Play, Replay};
use crate::session::{Matchup, Session};
use crate::store::Store;
use crate::store::settings::{Problem, Settings};

/// What the arcade opens on.
pub(crate) enum Opening {
    Menu,
    Game(Box<Matchup>),
    Replay(Box<Session>),
    Demo { is_kiosk: bool },
}

pub(crate) struct Launch {
    pub store: Store,
    pub settings: Settings,
    /// What was wrong with the settings file.
    pub problems: Vec<Problem>,
    pub seed: u64,
    pub opening: Opening,
}

/// Takes over the terminal until the player, a signal or the terminal itself ends it.
pub(crate) fn run(launch: Launch) -> std::io::Result<Ending> {
    let store = launch.store.clone();
    terminal::run(app(launch, Display::detect()), &store)
}

fn app(
    Launch {
        store,
        settings,
        problems,
        seed,
        opening,
    }: Launch,
    display: Display,
) -> App {
    let mut cx = Context::new(&store, settings, display, seed);
    let path = store.config_file.unwrap_or_default();
    let mut reports: Vec<String> = problems
        .iter()
        .take(20)
        .map(|problem| cx.text.settings_problem(&path, problem))
        .collect();
    if problems.iter().any(Problem::is_error) {
        reports.extend([String::new(), cx.text.settings_on_defaults().to_string()]);
        cx.popup = Some(Popup::notice(&cx.text.settings_title(), &reports));
    } else {
        cx.warnings
            .extend(reports.into_iter().map(|report| (report, cx.now)));
    }
    match opening {
        Opening::Menu => {}
        Opening::Game(matchup) => {
            let play = Play::new(*matchup, &mut cx);
            cx.open(play);
        }
        Opening::Replay(session) => cx.open(Replay::new(*session)),
        Opening::Demo { is_kiosk } => return App::demo(cx, is_kiosk),
    }
    App::new(cx)
}
