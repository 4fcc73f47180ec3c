//! Turns keys and the mouse into actions, for the pop-up if there is one or else for the screen.

use crossterm::event::KeyCode;

use super::App;
use super::type_ahead::Input;
use crate::tui::keys::{self, Action, Binding, KeyGroup};
use crate::tui::popup::{Answer, Popup};

impl App {
    /// Esc and the help key never wait for the computer.
    pub(super) fn receive_key(&mut self, code: KeyCode) {
        let is_urgent = matches!(code, KeyCode::Esc | KeyCode::Char('?') | KeyCode::F(1));
        if is_urgent && self.is_busy() {
            self.type_ahead.clear();
            self.deliver(Input::Typed(code));
        } else {
            self.type_ahead.push(Input::Typed(code));
        }
    }

    pub(super) fn receive_mouse(&mut self, actions: Vec<Action>, is_click: bool) {
        if is_click {
            self.skip_animations();
        }
        if self.notice_result() {
            return;
        }
        for action in actions {
            self.act(action);
        }
    }

    pub(super) fn deliver_type_ahead(&mut self) {
        while !self.notice_result()
            && !self.is_busy()
            && let Some(input) = self.type_ahead.pop()
        {
            // Skipping ahead may bring on a turn that the computer must think about.
            self.skip_animations();
            if self.is_busy() {
                self.type_ahead.put_back(input);
            } else if !self.notice_result() {
                self.deliver(input);
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.cx.popup.is_none() && self.screen().is_some_and(|screen| screen.is_busy())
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

    fn act(&mut self, action: Action) {
        if let Some(popup) = &mut self.cx.popup {
            match popup.act(&action, self.rows.into()) {
                Answer::Pending => {}
                Answer::Closed => self.cx.popup = None,
                Answer::Agreed => {
                    self.cx.popup = None;
                    self.act(Action::Agreed);
                }
            }
        } else if action == Action::Help {
            self.cx.popup = Some(self.help_popup());
        } else if self.admit(&action) {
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
        let mut keys: Vec<_> = self
            .bindings()
            .into_iter()
            .map(|binding| (binding.keys.cap(text), binding.label))
            .collect();
        if !self.cx.is_kiosk {
            keys.push(("Ctrl-C".to_owned(), text.do_quit().to_string()));
            if cfg!(unix) {
                keys.push(("Ctrl-Z".to_owned(), text.do_suspend().to_string()));
            }
        }
        Popup::help(text, &paragraphs, keys)
    }
}
