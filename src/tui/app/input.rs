//! Turns keys and the mouse into actions, for the pop-up if there is one or else for the screen.
//! None of them acts on something that the player cannot have seen yet.

use std::ops::ControlFlow;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::App;
use crate::tui::keys::{self, Action, Binding, KeyGroup};
use crate::tui::popup::Popup;

/// Presses closer than this are one key held down or hammered, which must stop before it counts.
const KEY_REPEAT: Duration = Duration::from_millis(200);
/// As on Windows, which is the most patient of the desktops.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// Whatever comes beyond this many while the computer thinks is dropped.
const MOST_TYPED_AHEAD: usize = 4096;
/// In characters. No field holds as many.
const LONGEST_PASTE: usize = 256;
/// What ends a line, or a cell of a table. Terminals paste a new line as a lone CR.
const BREAKS: [char; 8] = [
    '\r', '\n', '\t', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}',
];

/// A key or a pasted line, on its way to a screen.
pub(super) enum Input {
    Typed(KeyCode),
    Pasted { line: String, is_cut: bool },
}

/// The event freed of the differences between keyboards, or `None` if it is of no use. A key keeps
/// no modifier but Ctrl, and the mouse only moves or clicks.
pub(super) fn simplified(event: Event) -> Option<Event> {
    match event {
        // Windows reports releases too.
        Event::Key(key) => (!key.is_release()).then(|| Event::Key(simplified_key(key))),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::ScrollUp => Some(Event::Key(KeyCode::Up.into())),
            MouseEventKind::ScrollDown => Some(Event::Key(KeyCode::Down.into())),
            MouseEventKind::Moved | MouseEventKind::Down(MouseButton::Left) => Some(event),
            _ => None,
        },
        Event::Paste(_) | Event::Resize(..) => Some(event),
        Event::FocusGained | Event::FocusLost => None,
    }
}

/// Shift is how AZERTY types digits, and Windows reports AltGr as Ctrl+Alt.
fn simplified_key(key: KeyEvent) -> KeyEvent {
    let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char('j' | 'm') if has_ctrl => KeyCode::Enter.into(),
        KeyCode::Char('h') if has_ctrl => KeyCode::Backspace.into(),
        KeyCode::Char(c) if has_ctrl && (c.is_ascii_alphabetic() || !has_alt) => {
            KeyEvent::new(KeyCode::Char(c.to_ascii_lowercase()), KeyModifiers::CONTROL)
        }
        code => code.into(),
    }
}

pub(super) fn is_click(mouse: &MouseEvent) -> bool {
    matches!(mouse.kind, MouseEventKind::Down(_))
}

impl App {
    /// Whether this is the second click of a double click. The hand may have slipped by a cell.
    pub(super) fn repeats_a_click(&mut self, mouse: &MouseEvent) -> bool {
        let place = Position::new(mouse.column, mouse.row);
        let is_repeat = self.last_click.is_some_and(|(first, time)| {
            let distance = first.x.abs_diff(place.x).max(first.y.abs_diff(place.y));
            distance <= 1 && self.cx.now < time + DOUBLE_CLICK
        });
        if !is_repeat {
            self.last_click = Some((place, self.cx.now));
        }
        is_repeat
    }

    /// Esc and the help key never wait for the computer.
    pub(super) fn receive_key(&mut self, code: KeyCode) {
        let is_urgent = matches!(code, KeyCode::Esc | KeyCode::Char('?') | KeyCode::F(1));
        if is_urgent && self.is_busy() {
            self.type_ahead.clear();
            self.deliver(Input::Typed(code));
        } else {
            self.queue(Input::Typed(code));
        }
    }

    /// Takes the first line only, since two numbers must not run together.
    pub(super) fn receive_paste(&mut self, text: &str) {
        let text = text.trim();
        let first = text.split(BREAKS).next().unwrap_or_default();
        let line: String = first.trim_end().chars().take(LONGEST_PASTE).collect();
        let is_cut = line.len() < text.len();
        self.queue(Input::Pasted { line, is_cut });
    }

    pub(super) fn receive_mouse(&mut self, mouse: &MouseEvent) {
        let actions = self.actions_at(Position::new(mouse.column, mouse.row), is_click(mouse));
        if is_click(mouse) {
            self.skip_animations();
        }
        if self.hold_new_result() {
            return;
        }
        for action in actions {
            self.act(action);
        }
    }

    fn queue(&mut self, input: Input) {
        if self.type_ahead.len() < MOST_TYPED_AHEAD {
            self.type_ahead.push_back(input);
        }
    }

    pub(super) fn deliver_type_ahead(&mut self) {
        while !self.hold_new_result()
            && !self.is_busy()
            && let Some(input) = self.type_ahead.pop_front()
        {
            // Skipping ahead may bring on a turn that the computer must think about.
            self.skip_animations();
            if self.is_busy() {
                self.type_ahead.push_front(input);
            } else if !self.hold_new_result() {
                self.deliver(input);
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.cx.popup.is_none() && self.screen().is_some_and(|screen| screen.is_busy())
    }

    fn has_unsaved_work(&self) -> bool {
        self.screen()
            .is_some_and(|screen| screen.has_unsaved_work(&self.cx))
    }

    fn skip_animations(&mut self) {
        if self.cx.popup.is_none() {
            self.with_screen(|screen, cx| screen.skip_animations(cx));
        }
    }

    fn deliver(&mut self, input: Input) {
        let bindings = self.bindings();
        let actions = match input {
            Input::Typed(code) => Vec::from_iter(keys::dispatch(&bindings, code)),
            Input::Pasted { line, is_cut } => {
                let actions = keys::dispatch_pasted(&bindings, &line);
                if is_cut && !actions.is_empty() {
                    self.warn_of_cut_paste();
                }
                actions
            }
        };
        for action in actions {
            self.act(action);
        }
    }

    fn warn_of_cut_paste(&mut self) {
        let cx = &mut self.cx;
        let warning = cx.text.paste_cut().to_string();
        cx.warnings.add_unless_shown(warning, cx.now);
    }

    pub(in crate::tui) fn act(&mut self, action: Action) {
        if let Some(popup) = &mut self.cx.popup {
            if let ControlFlow::Break(answer) = popup.act(&action, self.rows) {
                self.cx.popup = None;
                if let Some(action) = answer {
                    self.with_screen(|screen, cx| screen.act(action, cx));
                }
            }
        } else if action == Action::Help {
            self.cx.popup = Some(self.help_popup());
        } else if action == Action::Back && self.has_unsaved_work() {
            self.cx.popup = Some(Popup::before_leaving(action, &self.cx.text));
        } else if self.try_dismissing_result(&action) {
            self.with_screen(|screen, cx| screen.act(action, cx));
        }
    }

    /// The keys that work now, with the help key just before Esc.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        if let Some(popup) = &self.cx.popup {
            return popup.bindings(&self.cx.text);
        }
        let mut bindings = self
            .screen()
            .map(|screen| screen.bindings(&self.cx))
            .unwrap_or_default();
        if !self.takes_any_key() {
            let place = bindings
                .iter()
                .position(|binding| matches!(binding.keys, KeyGroup::Escape))
                .unwrap_or(bindings.len());
            bindings.insert(place, KeyGroup::Help.does(&self.cx.text.do_help()));
        }
        bindings
    }

    fn help_popup(&self) -> Popup {
        let text = &self.cx.text;
        let paragraphs = self
            .screen()
            .map(|screen| screen.help(&self.cx))
            .unwrap_or_default();
        let mut bindings = self.bindings();
        if !self.cx.is_demo {
            bindings.push(KeyGroup::Interrupt.does(&text.do_quit()));
            if cfg!(unix) {
                bindings.push(KeyGroup::Suspend.does(&text.do_suspend()));
            }
        }
        Popup::help(text, &paragraphs, &bindings)
    }

    /// Returns whether a result has appeared since the last call. Nobody can have seen it yet, so
    /// the keys that are waiting are dropped.
    fn hold_new_result(&mut self) -> bool {
        let is_in_view = self.cx.popup.is_none()
            && self
                .screen()
                .is_some_and(|screen| screen.shows_result(&self.cx));
        let is_new = is_in_view && self.result_held_until.is_none();
        if is_new {
            self.result_held_until = Some(self.cx.now + self.cx.reaction_time());
            self.type_ahead.clear();
        } else if !is_in_view {
            self.result_held_until = None;
        }
        is_new
    }

    /// Returns whether the action may go ahead: not if it would dismiss a result that is too fresh
    /// to have been read.
    fn try_dismissing_result(&mut self, action: &Action) -> bool {
        if let Some(until) = self.result_held_until
            && matches!(action, Action::Confirm | Action::Toggle)
        {
            if self.cx.now < until {
                self.result_held_until = Some(until.max(self.cx.now + KEY_REPEAT));
                return false;
            }
            // One result may lead straight to another, which then counts as new.
            self.result_held_until = None;
        }
        true
    }
}
