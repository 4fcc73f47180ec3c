//! The rows of a form.

use crate::games::Shape;
use crate::session::Name;
use crate::store::settings::{Key, Settings};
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
    fn new(id: Id, kind: FieldKind, label: &str, value: &str) -> Self {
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

pub(crate) fn setting_field<Id>(id: Id, key: Key, settings: &Settings, text: &Text) -> Field<Id> {
    let kind = if matches!(key.shape(), Shape::Switch | Shape::Words(_)) {
        FieldKind::Choice
    } else {
        FieldKind::Entry
    };
    let label = text.setting_words(key).label;
    Field {
        typed: settings.get(key),
        ..Field::new(id, kind, &label, &text.setting_value(key, settings))
    }
}

/// Gives a setting its next or previous value.
pub(crate) fn step_setting(settings: &mut Settings, key: Key, is_forward: bool) {
    let current = settings.get(key);
    let next = match key.shape() {
        Shape::Switch => neighbour(&["false", "true"], &current.as_str(), is_forward).to_owned(),
        Shape::Words(words) => neighbour(&words, &current.as_str(), is_forward).to_owned(),
        Shape::List(suggestions) => {
            neighbour(suggestions, &current.as_str(), is_forward).to_owned()
        }
        Shape::Whole { min, max } => {
            step_number(current.parse().unwrap_or(min), min, max, is_forward).to_string()
        }
    };
    settings.set(key, &next).ok();
}

/// By ones in a short range, and through 1, 2, 5, 10... in a long one.
fn step_number(current: u64, min: u64, max: u64, is_forward: bool) -> u64 {
    let mut stops: Vec<u64> = match max {
        ..=100 => (min..=max).collect(),
        _ => (0..10)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)))
            .chain([max])
            .collect(),
    };
    stops.retain(|stop| (min..=max).contains(stop));
    let next = if is_forward {
        stops.iter().find(|&&stop| stop > current)
    } else {
        stops.iter().rfind(|&&stop| stop < current)
    };
    next.copied().unwrap_or(current)
}
