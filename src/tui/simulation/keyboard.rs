//! Keys written as words.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The arrows come first.
pub(super) const NAMED_KEYS: [(&str, KeyCode); 15] = [
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Space", KeyCode::Char(' ')),
    ("Tab", KeyCode::Tab),
    ("BackTab", KeyCode::BackTab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];

/// The keys that a word stands for: `Enter`, `Down*3`, `Ctrl-c`, or characters to type.
pub(super) fn keys_of(word: &str) -> Vec<KeyEvent> {
    if let Some((repeated, times)) = word.split_once('*')
        && let Ok(times) = times.parse()
    {
        return keys_of(repeated).repeat(times);
    }
    if let Some(&(_, code)) = NAMED_KEYS.iter().find(|(name, _)| *name == word) {
        return vec![code.into()];
    }
    match word.strip_prefix("Ctrl-") {
        Some(letter) => letter
            .chars()
            .map(|c| KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL))
            .collect(),
        None => word.chars().map(|c| KeyCode::Char(c).into()).collect(),
    }
}
