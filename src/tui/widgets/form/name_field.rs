//! A player's name in a form: one of the known ones, or a new one.

use super::field::{Field, Stepped, neighbour};
use crate::session::Name;
use crate::text::Text;
use crate::tui::context::Context;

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
