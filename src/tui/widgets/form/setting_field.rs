//! A setting as a field of a form.

use super::field::{Field, FieldKind, neighbour};
use crate::games::Shape;
use crate::store::settings::{Key, Settings};
use crate::text::Text;

pub(crate) fn field<Id>(id: Id, key: Key, settings: &Settings, text: &Text) -> Field<Id> {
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

pub(crate) fn step(settings: &mut Settings, key: Key, is_forward: bool) {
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
