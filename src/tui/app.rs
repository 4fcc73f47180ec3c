//! The app as a reducer: an event changes it and leaves effects for the loop. Drawing changes nothing.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::chrome::{self, SMALLEST};
use super::context::{Context, Navigation};
use super::effect::Effect;
use super::keys::{self, Action, Binding, Chord, Key};
use super::motion::earliest;
use super::paint::{Area, Frame, Painter};
use super::popup::{Answer, Popup};
use super::screen::Screen;
use super::screens::{self, Menu};
use crate::store::settings::{Characters, Settings};
use crate::store::{Roster, StoreError};

/// How long the demo waits for a visitor who has stopped playing.
const VISITOR_PATIENCE: Duration = Duration::from_secs(60);
/// A warning stays at least this long, however fast the keys come.
const READING_TIME: Duration = Duration::from_secs(2);
const TYPE_AHEAD: usize = 256;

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
    NotSaved(StoreError),
}

/// A key or a pasted character, on its way to a screen.
#[derive(Debug, Clone, Copy)]
enum Input {
    Typed(KeyCode),
    Pasted(char),
}

struct Demo {
    /// What each visitor starts with.
    settings: Settings,
    /// When the visitor last did something; `None` during the show.
    visitor_seen: Option<Duration>,
}

pub(crate) struct App {
    pub cx: Context,
    /// The menu first.
    screens: Vec<Box<dyn Screen>>,
    /// Keys that came while the computer was thinking, so that the same keys always give the same game.
    waiting: VecDeque<Input>,
    demo: Option<Demo>,
    size: (u16, u16),
}

impl App {
    pub(crate) fn new(cx: Context) -> Self {
        let mut app = Self {
            cx,
            screens: vec![Box::new(Menu::default())],
            waiting: VecDeque::new(),
            demo: None,
            size: (0, 0),
        };
        app.navigate();
        app
    }

    pub(crate) fn demo(cx: Context, is_kiosk: bool) -> Self {
        let demo = Demo {
            settings: cx.settings.clone(),
            visitor_seen: None,
        };
        let mut app = Self {
            demo: Some(demo),
            ..Self::new(cx)
        };
        (app.cx.is_demo, app.cx.is_kiosk) = (true, is_kiosk);
        app.start_show();
        app
    }

    pub(crate) fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.cx.now = now;
        self.cx.collect_digest();
        self.with_screen(|screen, cx| screen.tick(cx));
        let is_visitor = matches!(
            event,
            Event::Key(_) | Event::Paste(_) | Event::Mouse { is_click: true, .. }
        );
        match event {
            Event::Key(Key::Ctrl('q')) => self.cx.effects.push(Effect::Quit),
            Event::Key(Key::Ctrl('c')) if !self.cx.is_kiosk => self.cx.effects.push(Effect::Quit),
            Event::Key(Key::Ctrl('z')) if !self.cx.is_kiosk => {
                self.cx.effects.push(Effect::Suspend)
            }
            Event::Key(Key::Ctrl('l')) => self.cx.effects.push(Effect::Refresh),
            Event::Resize(columns, rows) => self.size = (columns, rows),
            Event::NotSaved(error) => {
                let topic = if matches!(error, StoreError::NotUnderstood(_)) {
                    "file"
                } else {
                    "disk"
                };
                self.cx.warn_once(
                    topic,
                    self.cx
                        .text
                        .not_saved(self.cx.text.store_error(&error))
                        .to_string(),
                );
            }
            // Nobody should play a game that they cannot see.
            _ if self.is_too_small() => {}
            _ if self.is_showing() && self.cx.popup.is_none() => self.hand_over(is_visitor),
            Event::Key(Key::Plain(code)) => self.receive(Input::Typed(code)),
            Event::Paste(text) => {
                let line = text.trim().lines().next().unwrap_or_default();
                line.chars()
                    .take(TYPE_AHEAD)
                    .for_each(|c| self.receive(Input::Pasted(c)));
            }
            Event::Mouse { actions, is_click } if self.cx.settings.mouse => {
                self.point(actions, is_click)
            }
            Event::Key(Key::Ctrl(_)) | Event::Mouse { .. } | Event::Tick => {}
        }
        while !self.is_busy()
            && let Some(input) = self.waiting.pop_front()
        {
            self.skip_animations();
            if self.is_busy() {
                self.waiting.push_front(input)
            } else {
                self.deliver(input)
            }
        }
        if is_visitor {
            self.cx
                .warnings
                .retain(|(_, since)| now < *since + READING_TIME);
            self.cx.want_digest();
        }
        self.watch_visitor(is_visitor);
        std::mem::take(&mut self.cx.effects)
    }

    /// When the app next needs a tick; `None` when it is idle.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let visitor_leaves = self
            .demo
            .as_ref()
            .and_then(|demo| demo.visitor_seen)
            .map(|seen| seen + VISITOR_PATIENCE);
        earliest([
            self.screens
                .last()
                .and_then(|screen| screen.next_tick(&self.cx)),
            visitor_leaves,
        ])
    }

    fn is_too_small(&self) -> bool {
        i32::from(self.size.0) < SMALLEST.0 || i32::from(self.size.1) < SMALLEST.1
    }

    fn is_busy(&self) -> bool {
        self.cx.popup.is_none() && self.screens.last().is_some_and(|screen| screen.is_busy())
    }

    fn with_screen(&mut self, change: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            change(screen.as_mut(), &mut self.cx);
        }
        self.navigate();
    }

    fn navigate(&mut self) {
        while !self.cx.navigation.is_empty() {
            match self.cx.navigation.remove(0) {
                Navigation::Open(screen) => self.screens.push(screen),
                Navigation::Replace(screen) => {
                    self.screens.truncate((self.screens.len() - 1).max(1));
                    self.screens.push(screen);
                }
                Navigation::Back if self.screens.len() > 1 => drop(self.screens.pop()),
                Navigation::Back if self.cx.is_kiosk => return self.start_show(),
                Navigation::Back => self.cx.effects.push(Effect::Quit),
                Navigation::Home => self.screens.truncate(1),
            }
            self.screens
                .last_mut()
                .into_iter()
                .for_each(|screen| screen.on_shown(&mut self.cx));
        }
    }

    fn receive(&mut self, input: Input) {
        if self.is_busy()
            && matches!(
                input,
                Input::Typed(KeyCode::Esc | KeyCode::Char('?') | KeyCode::F(1))
            )
        {
            self.waiting.clear();
            self.deliver(input);
        } else if self.waiting.len() < TYPE_AHEAD {
            self.waiting.push_back(input);
        }
    }

    fn skip_animations(&mut self) {
        if self.cx.popup.is_none() {
            self.with_screen(|screen, cx| screen.skip_animations(cx));
        }
    }

    fn deliver(&mut self, input: Input) {
        let bindings = self.bindings();
        let action = match input {
            Input::Typed(code) => keys::dispatch(&bindings, code),
            Input::Pasted(c) => keys::dispatch_pasted(&bindings, c),
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn point(&mut self, actions: Vec<Action>, is_click: bool) {
        if is_click && actions.is_empty() {
            self.skip_animations();
        }
        actions.into_iter().for_each(|action| self.act(action));
    }

    fn act(&mut self, action: Action) {
        match self
            .cx
            .popup
            .as_mut()
            .map(|popup| popup.act(&action, self.size.1.into()))
        {
            Some(Answer::Pending) => {}
            Some(Answer::Closed) => self.cx.popup = None,
            Some(Answer::Agreed) => {
                self.cx.popup = None;
                self.act(Action::Agreed);
            }
            None if action == Action::Help => self.cx.popup = Some(self.help()),
            None => self.with_screen(|screen, cx| screen.act(action, cx)),
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        if let Some(popup) = &self.cx.popup {
            return popup.bindings(&self.cx.text);
        }
        let mut bindings = self
            .screens
            .last()
            .map(|screen| screen.bindings(&self.cx))
            .unwrap_or_default();
        if !self.is_showing() {
            let place = bindings
                .iter()
                .position(|binding| matches!(binding.chord, Chord::Escape));
            bindings.insert(
                place.unwrap_or(bindings.len()),
                Chord::Help.does(&self.cx.text.do_help()),
            );
        }
        bindings
    }

    fn help(&self) -> Popup {
        let text = &self.cx.text;
        let mut keys: Vec<_> = self
            .bindings()
            .into_iter()
            .map(|binding| (binding.chord.cap(text), binding.label))
            .collect();
        if !self.cx.is_kiosk {
            keys.push(("Ctrl-C".to_owned(), text.do_quit().to_string()));
            keys.extend(cfg!(unix).then(|| ("Ctrl-Z".to_owned(), text.do_suspend().to_string())));
        }
        Popup::help(
            text,
            &self
                .screens
                .last()
                .map(|screen| screen.help(&self.cx))
                .unwrap_or_default(),
            keys,
        )
    }

    fn is_showing(&self) -> bool {
        self.demo
            .as_ref()
            .is_some_and(|demo| demo.visitor_seen.is_none())
    }

    fn start_show(&mut self) {
        let Some(demo) = &mut self.demo else { return };
        demo.visitor_seen = None;
        if self.cx.is_kiosk {
            self.cx.adopt(demo.settings.clone());
            (self.cx.roster, self.cx.unfinished) = (Roster::default(), Vec::new());
        }
        // Only at launch can a pop-up be one that the presenter has yet to read.
        if !self.cx.now.is_zero() {
            (self.cx.popup, self.cx.warnings) = (None, Vec::new());
        }
        self.waiting.clear();
        self.screens = vec![Box::new(Menu::default())];
        let show = screens::Demo::new(&mut self.cx);
        self.cx.navigation = vec![Navigation::Open(Box::new(show))];
        self.navigate();
    }

    fn hand_over(&mut self, is_visitor: bool) {
        if let Some(demo) = self.demo.as_mut().filter(|_| is_visitor) {
            demo.visitor_seen = Some(self.cx.now);
            self.screens.truncate(1);
        }
    }

    fn watch_visitor(&mut self, is_visitor: bool) {
        match self
            .demo
            .as_mut()
            .and_then(|demo| demo.visitor_seen.as_mut())
        {
            Some(seen) if is_visitor => *seen = self.cx.now,
            Some(seen) if self.cx.now >= *seen + VISITOR_PATIENCE => self.start_show(),
            _ => {}
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let display = self.cx.detected.overruled_by(&self.cx.settings);
        let theme = display.theme();
        frame
            .cells
            .resize(Rect::new(0, 0, self.size.0, self.size.1));
        frame.hotspots.clear();
        frame.shortened.clear();
        let is_coarse = display.characters == Characters::Ascii;
        let p = &mut Painter {
            frame,
            theme: &theme,
            text: &self.cx.text,
            now: self.cx.now,
            is_coarse,
        };
        let mut area = p.screen();
        p.fill(area, theme.background);
        match self.screens.last() {
            Some(screen) if !self.is_too_small() => {
                let keys = area.cut_bottom(1);
                screen
                    .heading(&self.cx)
                    .inspect(|heading| chrome::title_bar(p, area.cut_top(1), heading));
                screen.draw(p, area, &self.cx);
                if !self.cx.warnings.is_empty() {
                    chrome::warnings(p, area, &self.cx.warnings);
                }
                self.cx.popup.iter().for_each(|popup| popup.draw(p, area));
                let bindings = self.bindings();
                if !bindings.is_empty() {
                    p.fill(keys, theme.bar);
                    chrome::key_bar(
                        p,
                        Area {
                            x: 1,
                            w: keys.w - 1,
                            ..keys
                        },
                        &bindings,
                    );
                }
            }
            _ => chrome::too_small(p),
        }
        display.adapt(&mut frame.cells, theme.background);
    }
}
