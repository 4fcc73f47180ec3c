//! The app as a reducer: an event changes it and leaves effects for the loop. Drawing changes
//! nothing.

mod demo;
mod input;
mod key_guard;
mod results;
mod type_ahead;
mod view;

use std::time::Duration;

use self::key_guard::KeyGuard;
use self::type_ahead::TypeAhead;
use super::chrome::SMALLEST;
use super::context::{Context, Topic};
use super::effect::Effect;
use super::keys::{Action, Key};
use super::motion::earliest;
use super::route::{Navigation, Route};
use super::screen::Screen;
use super::screens;
use super::write::Report;
use crate::store::StoreError;
use crate::store::settings::Settings;

#[derive(Debug)]
pub(crate) enum Event {
    Key(Key),
    Paste(String),
    /// What lies under the mouse in the last frame.
    Mouse {
        actions: Vec<Action>,
        is_click: bool,
    },
    Resize(u16, u16),
    /// Time has passed, or a task has news.
    Tick,
    Disk(Report),
}

impl Event {
    /// Whether it shows that someone is there. A mouse that only moves does not.
    fn is_deliberate(&self) -> bool {
        matches!(
            self,
            Self::Key(_) | Self::Paste(_) | Self::Mouse { is_click: true, .. }
        )
    }

    fn key(&self) -> Option<Key> {
        match self {
            Self::Key(key) => Some(*key),
            _ => None,
        }
    }
}

struct DemoMode {
    /// What each visitor starts with.
    settings: Settings,
    explains: bool,
    /// When the visitor last did something; `None` while the computer plays by itself.
    visitor_last_seen: Option<Duration>,
}

pub(crate) struct App {
    pub cx: Context,
    /// The menu first, and the one in front last.
    screens: Vec<Box<dyn Screen>>,
    type_ahead: TypeAhead,
    /// While the screen in front shows a result: the time before which it cannot be dismissed.
    result_held_until: Option<Duration>,
    demo: Option<DemoMode>,
    key_guard: KeyGuard,
    columns: u16,
    rows: u16,
}

impl App {
    pub(crate) fn new(mut cx: Context) -> Self {
        let mut app = Self {
            screens: vec![screens::build(Route::Menu, &mut cx)],
            cx,
            type_ahead: TypeAhead::default(),
            result_held_until: None,
            demo: None,
            key_guard: KeyGuard::default(),
            columns: 0,
            rows: 0,
        };
        app.navigate();
        app
    }

    pub(crate) fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.cx.now = now;
        self.cx.collect_summary();
        self.cx.collect_older_saves();
        self.with_screen(|screen, cx| screen.tick(cx));

        let is_deliberate = event.is_deliberate();
        let (key, took_any_key) = (event.key(), self.takes_any_key());
        self.handle(event);
        self.deliver_type_ahead();
        if is_deliberate && self.takes_any_key() != took_any_key {
            self.key_guard = KeyGuard::after(key, now);
            self.type_ahead.clear();
        }
        if is_deliberate {
            self.cx.warnings.dismiss_read(now);
            self.cx.request_summary();
            self.note_visitor();
        } else {
            self.restart_demo_if_deserted();
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// When the app next needs a tick; `None` when it is idle.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let screen_tick = self.screen().and_then(|screen| screen.next_tick(&self.cx));
        earliest([screen_tick, self.next_count()])
    }

    fn handle(&mut self, event: Event) {
        let is_kiosk = self.cx.is_kiosk;
        match event {
            Event::Key(Key::Ctrl('q')) => self.cx.effects.push(Effect::Quit),
            Event::Key(Key::Ctrl('c')) if !is_kiosk => self.cx.effects.push(Effect::Quit),
            Event::Key(Key::Ctrl('z')) if !is_kiosk => self.cx.effects.push(Effect::Suspend),
            Event::Key(Key::Ctrl('l')) => self.cx.effects.push(Effect::Refresh),
            Event::Resize(columns, rows) => {
                self.columns = columns;
                self.rows = rows;
            }
            Event::Disk(report) => self.warn_of_the_disk(&report),
            // Nobody should play a game that they cannot see.
            _ if self.is_too_small() => {}
            _ if event.is_deliberate() && self.key_guard.stops(event.key(), self.cx.now) => {}
            _ if self.takes_any_key() && self.cx.popup.is_none() => {
                if event.is_deliberate() {
                    self.hand_over_to_visitor();
                }
            }
            // The countdown asks for any key, which must not play a move or turn the page.
            _ if self.countdown().is_some() => {}
            Event::Key(Key::Plain(code)) => self.receive_key(code),
            Event::Paste(text) => self.type_ahead.push_pasted(&text),
            Event::Mouse { actions, is_click } if self.cx.settings.mouse => {
                self.receive_mouse(actions, is_click)
            }
            Event::Key(Key::Ctrl(_)) | Event::Mouse { .. } | Event::Tick => {}
        }
    }

    fn warn_of_the_disk(&mut self, report: &Report) {
        let cx = &mut self.cx;
        let Report::Failed(error) = report else {
            return cx.warnings.add(report.in_words(&cx.text), cx.now);
        };
        let topic = if matches!(error, StoreError::NotUnderstood(_)) {
            Topic::FileNotUnderstood
        } else {
            Topic::CannotWrite
        };
        let warning = cx.text.not_saved(cx.text.store_error(error)).to_string();
        cx.warnings.add_once(topic, warning, cx.now);
    }

    fn is_too_small(&self) -> bool {
        let (fewest_columns, fewest_rows) = SMALLEST;
        i32::from(self.columns) < fewest_columns || i32::from(self.rows) < fewest_rows
    }

    /// The screen in front.
    pub(super) fn screen(&self) -> Option<&dyn Screen> {
        self.screens.last().map(Box::as_ref)
    }

    /// Changes the screen in front, then goes wherever it has asked to.
    fn with_screen(&mut self, change: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            change(screen.as_mut(), &mut self.cx);
        }
        self.navigate();
    }

    fn navigate(&mut self) {
        while let Some(navigation) = self.cx.navigation.pop_front() {
            match navigation {
                Navigation::Open(route) => self.push_screen(route),
                Navigation::Replace(route) => {
                    self.close_screen();
                    self.push_screen(route);
                }
                Navigation::OpenFromMenu(route) => {
                    self.close_all_but_menu();
                    self.push_screen(route);
                }
                Navigation::Back if !self.is_on_menu() => self.close_screen(),
                Navigation::Back if self.cx.is_kiosk => return self.restart_demo(),
                Navigation::Back => self.cx.effects.push(Effect::Quit),
                Navigation::Home => self.close_all_but_menu(),
            }
            if let Some(screen) = self.screens.last_mut() {
                screen.on_shown(&mut self.cx);
            }
        }
    }

    fn is_on_menu(&self) -> bool {
        self.screens.len() <= 1
    }

    fn push_screen(&mut self, route: Route) {
        self.screens.push(screens::build(route, &mut self.cx));
    }

    fn close_screen(&mut self) {
        if !self.is_on_menu() {
            self.screens.pop();
        }
    }

    fn close_all_but_menu(&mut self) {
        self.screens.truncate(1);
    }
}
