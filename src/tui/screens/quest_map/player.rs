//! Changing the player without leaving the map.

use crate::session::Name;
use crate::store::RosterChange;
use crate::text::{Text, Tone};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::route::Route;
use crate::tui::widgets::form::NameField;

/// The map shows the stars of whoever is pointed at, who becomes the player only once accepted.
pub(super) struct PlayerChoice {
    field: NameField,
    typed: String,
    error: Option<String>,
}

impl PlayerChoice {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            field: NameField::new(cx.player()),
            typed: String::new(),
            error: None,
        }
    }

    /// `None` for a new player.
    pub(super) fn name(&self) -> Option<&Name> {
        self.field.name()
    }

    pub(super) fn label(&self, text: &Text) -> String {
        match self.name() {
            Some(name) => name.to_string(),
            None if self.typed.is_empty() => text.paths_new_player().to_string(),
            None => self.typed.clone(),
        }
    }

    pub(super) fn advice(&self, cx: &Context) -> (String, Tone) {
        let advice = match (&self.error, self.name()) {
            (Some(error), _) => return (error.clone(), Tone::Bad),
            _ if cx.is_demo => cx.text.paths_give_name(),
            (None, Some(_)) => cx.text.paths_choose_player(),
            (None, None) => cx.text.paths_type_name(),
        };
        (advice.to_string(), Tone::Plain)
    }

    pub(super) fn bindings(cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = vec![
            KeyGroup::UpDown.does(&text.do_paths_game()),
            KeyGroup::Enter.does(&text.do_confirm()),
            KeyGroup::Escape.does(&text.do_cancel()),
        ];
        if !cx.is_demo {
            bindings.insert(1, KeyGroup::LeftRight.does(&text.do_change()));
            bindings.push(KeyGroup::Text.does(&text.do_type()));
        }
        bindings
    }

    /// Returns whether the choice is over.
    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> bool {
        self.error = None;
        let is_blank = self.name().is_none() && self.typed.is_empty();
        match *action {
            Action::Back => return true,
            // A stand has its own way of asking, which says what is kept.
            Action::Confirm if cx.is_demo => {
                cx.open(Route::Signing);
                return true;
            }
            Action::Up | Action::Down if is_blank || cx.is_demo => return true,
            Action::Confirm | Action::Up | Action::Down => {
                self.error = self.accept(cx).err();
                return self.error.is_none();
            }
            Action::Left | Action::Right => {
                self.typed.clear();
                self.field.step(None, *action == Action::Right, cx);
            }
            Action::Type(c) if Name::allows(c) && Name::fits(&format!("{}{c}", self.typed)) => {
                self.field = NameField::new(None);
                self.typed.push(c);
            }
            Action::Erase => {
                self.field = NameField::new(None);
                self.typed.pop();
            }
            _ => {}
        }
        false
    }

    fn accept(&mut self, cx: &mut Context) -> Result<(), String> {
        if !self.typed.is_empty() {
            self.field.set_typed(&self.typed, None, cx)?;
        }
        let name = self.field.required(&cx.text)?;
        if cx.player().as_ref() != Some(&name) {
            cx.change_roster(RosterChange::Played(name));
        }
        Ok(())
    }
}
