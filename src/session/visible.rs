//! Text from outside, made safe for a terminal.

use std::borrow::Cow;

use super::name::Name;

/// Spells out what a terminal would obey or hide, as `\e` or `\u{202e}`. Doing it twice is harmless.
pub(crate) fn visible(text: &str) -> Cow<'_, str> {
    if text.chars().all(Name::allows) {
        return text.into();
    }
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\x1b' => shown.push_str("\\e"),
            c if Name::allows(c) => shown.push(c),
            c => shown.extend(c.escape_default()),
        }
    }
    shown.into()
}
