//! A setting as a field of a form.

use super::field::{Field, FieldKind, neighbour};
use crate::games::keyword::Keyword;
use crate::store::settings::{Key, Settings, Shape};
use crate::text::Text;

pub(crate) fn field<Id>(id: Id, key: Key, settings: &Settings, text: &Text) -> Field<Id> {
    let kind = if matches!(key.shape(), Shape::Switch | Shape::Words(_)) {
        FieldKind::Choice
    } else {
        FieldKind::Entry
    };
    let typed = settings.get(key);
    let label = text.setting_label(wording_id(key).as_str());
    Field {
        typed: typed.clone(),
        ..Field::new(id, kind, &label, &shown_value(key, &typed, text))
    }
}

/// A setting's name in the wording, where the games share `level` and `first`.
pub(crate) fn wording_id(key: Key) -> String {
    key.id()
        .rsplit('.')
        .next()
        .unwrap_or_default()
        .replace('_', "-")
}

fn shown_value(key: Key, typed: &str, text: &Text) -> String {
    match (wording_id(key).as_str(), key.shape(), typed) {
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

pub(crate) fn step(settings: &mut Settings, key: Key, is_forward: bool) {
    let current = settings.get(key);
    let next = match key.shape() {
        Shape::Switch => neighbour(&["false", "true"], &current.as_str(), is_forward).to_owned(),
        Shape::Words(words) => neighbour(&words, &current.as_str(), is_forward).to_owned(),
        Shape::List(suggestions) => {
            neighbour(suggestions, &current.as_str(), is_forward).to_owned()
        }
        Shape::Number { min, max } => {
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
