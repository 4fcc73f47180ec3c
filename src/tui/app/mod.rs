//! The app as a reducer: an event changes it and leaves effects for the loop. Drawing only
//! notes what the mouse can hit.

mod demo;
mod input;
mod view;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseEvent};
use ratatui::layout::Position;

use self::demo::{DemoMode, KeyGuard};
use self::input::{Input, is_click, simplified};
use super::chrome::SMALLEST;
use super::context::{Context, Effect, Topic};
use super::motion::{Transition, earliest};
use super::route::{Navigation, Route};
use super::screen::Screen;
use super::screens;
use super::targets::Targets;
use super::write::DiskReport;
use crate::store::{Notice, StoreError};

/// What the app reacts to.
#[derive(Debug)]
pub(crate) enum Message {
    Terminal(Event),
    /// Time has passed, or a task has news.
    Tick,
    Disk(DiskReport),
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Terminal(event)
    }
}

pub(crate) struct App {
    pub cx: Context,
    /// The menu first, and the one in front last.
    screens: Vec<Box<dyn Screen>>,
    /// Keys wait here while the computer thinks, so that its speed does not change the game.
    type_ahead: VecDeque<Input>,
    /// Where and when.
    last_click: Option<(Position, Duration)>,
    /// What the last frame reported.
    pub targets: RefCell<Targets>,
    /// While the screen in front shows a result: the time before which it cannot be dismissed.
    result_held_until: Option<Duration>,
    demo: Option<DemoMode>,
    key_guard: KeyGuard,
    transition: Transition,
    columns: u16,
    rows: u16,
}

impl App {
    pub(crate) fn new(mut cx: Context) -> Self {
        let mut app = Self {
            screens: vec![screens::build(Route::Menu, &mut cx)],
            cx,
            type_ahead: VecDeque::new(),
            last_click: None,
            targets: RefCell::default(),
            result_held_until: None,
            demo: None,
            key_guard: KeyGuard::default(),
            transition: Transition::default(),
            columns: 0,
            rows: 0,
        };
        app.navigate();
        app
    }

    pub(crate) fn update(&mut self, message: Message, now: Duration) -> Vec<Effect> {
        self.cx.now = now;
        self.cx.collect_summary();
        self.cx.collect_older_saves();
        self.with_screen(|screen, cx| screen.tick(cx));

        match message {
            Message::Terminal(event) => match simplified(event) {
                Some(Event::Resize(columns, rows)) => (self.columns, self.rows) = (columns, rows),
                Some(Event::Mouse(mouse)) if !is_click(&mouse) => self.handle_hover(&mouse),
                Some(Event::Mouse(mouse)) if self.repeats_a_click(&mouse) => {}
                Some(event) => self.handle_deliberate(&event),
                None => {}
            },
            Message::Tick => {}
            Message::Disk(report) => self.warn_of_the_disk(&report),
        }
        self.deliver_type_ahead();
        self.restart_demo_if_deserted();
        std::mem::take(&mut self.cx.effects)
    }

    /// When the app next needs a tick; `None` when it is idle.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let screen_tick = self.screen().and_then(|screen| screen.next_tick(&self.cx));
        earliest([
            screen_tick,
            self.transition.next_frame(self.cx.now),
            self.next_count(),
        ])
    }

    fn handle_hover(&mut self, mouse: &MouseEvent) {
        let is_show = self.takes_any_key() && self.cx.popup.is_none();
        let is_heeded = !self.is_too_small() && !is_show && self.countdown().is_none();
        if is_heeded && self.cx.settings.mouse {
            self.receive_mouse(mouse);
        }
    }

    /// A key, a paste or a click: each shows that someone is there.
    fn handle_deliberate(&mut self, event: &Event) {
        let (now, is_kiosk) = (self.cx.now, self.cx.is_kiosk);
        let key = event.as_key_event();
        let code = key.map(|key| key.code);
        let has_ctrl = key.is_some_and(|key| key.modifiers == KeyModifiers::CONTROL);
        let took_any_key = self.takes_any_key();
        match code.filter(|_| has_ctrl) {
            Some(KeyCode::Char('q')) => self.cx.effects.push(Effect::Quit),
            Some(KeyCode::Char('c')) if !is_kiosk => self.cx.effects.push(Effect::Quit),
            Some(KeyCode::Char('z')) if !is_kiosk => self.cx.effects.push(Effect::Suspend),
            Some(KeyCode::Char('l')) => self.cx.effects.push(Effect::Refresh),
            // Nobody should play a game that they cannot see.
            _ if self.is_too_small() => {}
            _ if self.key_guard.stops(code, now) => {}
            _ if took_any_key && self.cx.popup.is_none() => self.hand_over_to_visitor(),
            // The countdown asks for any key, which must not play a move or turn the page.
            _ if self.countdown().is_some() => {}
            Some(_) => {}
            None => match event {
                Event::Key(key) => self.receive_key(key.code),
                Event::Paste(text) => self.receive_paste(text),
                Event::Mouse(mouse) if self.cx.settings.mouse => self.receive_mouse(mouse),
                _ => {}
            },
        }
        self.deliver_type_ahead();
        if self.takes_any_key() != took_any_key {
            self.key_guard = KeyGuard::after(code, now);
            self.type_ahead.clear();
        }
        self.cx.warnings.dismiss_read(now);
        self.cx.request_summary();
        self.note_visitor();
    }

    fn warn_of_the_disk(&mut self, report: &DiskReport) {
        let cx = &mut self.cx;
        if matches!(report, DiskReport::Notice(Notice::NothingChanged(_))) {
            cx.undo_renaming();
        }
        let DiskReport::Failed(error) = report else {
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
            if self.cx.settings.animation && !self.cx.now.is_zero() {
                self.transition = Transition::starting(self.cx.now);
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
