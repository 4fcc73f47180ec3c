//! The rows of a form.

use crate::session::Name;
use crate::text::Text;
use crate::tui::context::Context;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FieldKind {
    Button,
    /// Changed with the arrows.
    Choice,
    /// Changed with the arrows, or typed.
    Entry,
}

pub(crate) struct Field<Id> {
    pub id: Id,
    pub kind: FieldKind,
    pub label: String,
    pub value: String,
    /// The value as it would be typed.
    pub typed: String,
    /// A heading above it.
    pub section: Option<String>,
}

impl<Id> Field<Id> {
    pub(super) fn new(id: Id, kind: FieldKind, label: &str, value: &str) -> Self {
        Self {
            id,
            kind,
            label: label.to_owned(),
            value: value.to_owned(),
            typed: value.to_owned(),
            section: None,
        }
    }

    pub(crate) fn button(id: Id, label: &str) -> Self {
        Self::new(id, FieldKind::Button, label, "")
    }

    pub(crate) fn choice(id: Id, label: &str, value: &str) -> Self {
        Self::new(id, FieldKind::Choice, label, value)
    }

    pub(crate) fn entry(id: Id, label: &str, value: &str) -> Self {
        Self::new(id, FieldKind::Entry, label, value)
    }
}

/// What the arrows did to a field.
pub(crate) enum Stepped {
    Done,
    /// They reached "a new one", which must be typed.
    ToBlank,
}

/// The item after or before `current`, going round. From a value that is not listed, the first.
pub(crate) fn neighbour<T: PartialEq + Clone>(items: &[T], current: &T, is_forward: bool) -> T {
    let index = match items.iter().position(|item| item == current) {
        Some(index) if is_forward => (index + 1) % items.len(),
        Some(index) => (index + items.len() - 1) % items.len(),
        None => 0,
    };
    items.get(index).unwrap_or(current).clone()
}

/// A player's name: one of the known ones, or a new one.
pub(crate) struct NameField {
    name: Option<Name>,
}

impl NameField {
    pub(crate) fn new(name: Option<Name>) -> Self {
        Self { name }
    }

    /// `None` while it is blank.
    pub(crate) fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }

    /// The name, or a request for one.
    pub(crate) fn required(&self, text: &Text) -> Result<Name, String> {
        self.name
            .clone()
            .ok_or_else(|| text.please_enter(&*text.expected_name()).to_string())
    }

    pub(crate) fn field<Id>(&self, id: Id, label: &str) -> Field<Id> {
        Field::entry(id, label, self.name().map_or("", Name::as_str))
    }

    /// Goes through the known names but the one that is `taken`, then to a blank.
    pub(crate) fn step(&mut self, taken: Option<&Name>, is_forward: bool, cx: &Context) -> Stepped {
        let mut free_names = cx.known_names();
        free_names.retain(|name| Some(name) != taken);
        let choices: Vec<Option<Name>> = free_names.into_iter().map(Some).chain([None]).collect();
        self.name = neighbour(&choices, &self.name, is_forward);
        match self.name {
            Some(_) => Stepped::Done,
            None => Stepped::ToBlank,
        }
    }

    /// A known player keeps the spelling that they first gave.
    pub(crate) fn set_typed(
        &mut self,
        typed: &str,
        taken: Option<&Name>,
        cx: &Context,
    ) -> Result<(), String> {
        let name: Name = typed
            .parse()
            .map_err(|invalid| cx.text.reminder(&invalid))?;
        if Some(&name) == taken {
            return Err(cx.text.name_taken(name.as_str()).to_string());
        }
        let known = cx.known_names().into_iter().find(|known| *known == name);
        self.name = Some(known.unwrap_or(name));
        Ok(())
    }
}
