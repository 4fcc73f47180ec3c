//! The fields that several forms share: a setting, and a player's name.

use super::{Field, Kind, Stepped};
use crate::games::keyword::Keyword;
use crate::session::Name;
use crate::store::settings::{Key, Settings, Shape};
use crate::text::Text;
use crate::tui::context::Context;

/// The item after or before `current`, going round. From a value that is not listed, the first.
pub(in crate::tui::screens) fn neighbour<T: PartialEq + Clone>(
    items: &[T],
    current: &T,
    is_forward: bool,
) -> T {
    let step = if is_forward {
        1
    } else {
        items.len().saturating_sub(1)
    };
    let index = items
        .iter()
        .position(|item| item == current)
        .map_or(0, |index| (index + step) % items.len());
    items.get(index).unwrap_or(current).clone()
}

pub(in crate::tui::screens) fn setting<Id>(
    id: Id,
    key: Key,
    settings: &Settings,
    text: &Text,
) -> Field<Id> {
    let kind = if matches!(key.shape(), Shape::Switch | Shape::Words(_)) {
        Kind::Choice
    } else {
        Kind::Entry
    };
    let (typed, name) = (settings.get(key), name(key));
    Field {
        typed: typed.clone(),
        ..Field::new(
            id,
            kind,
            &text.setting_label(name.as_str()),
            &value(key, &typed, text),
        )
    }
}

/// A setting's name in the wording, where the games share `level` and `first`.
pub(in crate::tui::screens) fn name(key: Key) -> String {
    key.id()
        .rsplit('.')
        .next()
        .unwrap_or_default()
        .replace('_', "-")
}

fn value(key: Key, typed: &str, text: &Text) -> String {
    match (name(key).as_str(), key.shape(), typed) {
        ("level", ..) => text.strategy_name(typed),
        ("colours", _, "true") => text.value_word("millions"),
        ("max-take", _, "0") => text.value_word("unlimited"),
        ("slip", ..) => text.percent_of(typed),
        ("bars", ..) if typed.starts_with("random") => text.value_random_bars(
            typed
                .rsplit(':')
                .next()
                .and_then(|n| n.parse().ok())
                .unwrap_or(1u8),
        ),
        (_, Shape::Switch, _) => text.value_word(if typed == "true" { "yes" } else { "no" }),
        _ => text.value_word(typed),
    }
    .to_string()
}

pub(in crate::tui::screens) fn step_setting(settings: &mut Settings, key: Key, is_forward: bool) {
    let current = settings.get(key);
    let next = match key.shape() {
        Shape::Switch => neighbour(&["false", "true"], &current.as_str(), is_forward).to_owned(),
        Shape::Words(words) => neighbour(&words, &current.as_str(), is_forward).to_owned(),
        Shape::List(suggestions) => {
            neighbour(suggestions, &current.as_str(), is_forward).to_owned()
        }
        Shape::Number { min, max } => {
            step_number(current.parse().unwrap_or(min), (min, max), is_forward).to_string()
        }
    };
    settings.set(key, &next).ok();
}

/// By ones in a short range, and through 1, 2, 5, 10... in a long one.
fn step_number(current: u64, (min, max): (u64, u64), is_forward: bool) -> u64 {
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

/// A player's name in a form: one of the known ones, or a new one.
pub(in crate::tui::screens) struct NameField(pub Option<Name>);

impl NameField {
    pub(in crate::tui::screens) fn field<Id>(&self, id: Id, label: &str) -> Field<Id> {
        Field::new(
            id,
            Kind::Entry,
            label,
            self.0.as_ref().map_or("", Name::as_str),
        )
    }

    /// Goes through the known names but `other`, then to a blank.
    pub(in crate::tui::screens) fn step(
        &mut self,
        other: Option<&Name>,
        is_forward: bool,
        cx: &Context,
    ) -> Stepped {
        let known = cx
            .known_names()
            .into_iter()
            .filter(|name| Some(name) != other);
        let choices: Vec<Option<Name>> = known.map(Some).chain([None]).collect();
        self.0 = neighbour(&choices, &self.0, is_forward);
        if self.0.is_some() {
            Stepped::Done
        } else {
            Stepped::ToBlank
        }
    }

    /// A known player keeps the spelling that they first gave.
    pub(in crate::tui::screens) fn enter(
        &mut self,
        typed: &str,
        other: Option<&Name>,
        cx: &Context,
    ) -> Result<(), String> {
        let name: Name = typed
            .parse()
            .map_err(|invalid| cx.text.reminder(&invalid))?;
        if Some(&name) == other {
            return Err(cx.text.name_taken(name.as_str()).to_string());
        }
        self.0 = Some(
            cx.known_names()
                .into_iter()
                .find(|known| *known == name)
                .unwrap_or(name),
        );
        Ok(())
    }

    pub(in crate::tui::screens) fn required(&self, text: &Text) -> Result<Name, String> {
        self.0
            .clone()
            .ok_or_else(|| text.please_enter(&*text.expected_name()).to_string())
    }
}
