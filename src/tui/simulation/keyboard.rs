//! Keys written as words.

use crossterm::event::KeyCode;

use crate::tui::keys::Key;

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
pub(super) fn keys_of(word: &str) -> Vec<Key> {
    if let Some((repeated, times)) = word.split_once('*')
        && let Ok(times) = times.parse()
    {
        return keys_of(repeated).repeat(times);
    }
    if let Some(&(_, code)) = NAMED_KEYS.iter().find(|(name, _)| *name == word) {
        return vec![Key::Plain(code)];
    }
    match word.strip_prefix("Ctrl-") {
        Some(letter) => letter.chars().map(Key::Ctrl).collect(),
        None => word.chars().map(|c| Key::Plain(KeyCode::Char(c))).collect(),
    }
}
