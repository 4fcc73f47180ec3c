//! One row of a form.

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
