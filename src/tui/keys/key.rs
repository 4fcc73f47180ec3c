//! A key press, freed of the differences between keyboards.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

impl Key {
    pub(crate) fn of(event: KeyEvent) -> Option<Self> {
        // Windows reports releases too.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        // Windows reports AltGr as Ctrl+Alt. Shift is ignored: it is how AZERTY types digits.
        let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL)
            && !event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            KeyCode::Char('j' | 'm') if is_ctrl => Self::Plain(KeyCode::Enter),
            KeyCode::Char('h') if is_ctrl => Self::Plain(KeyCode::Backspace),
            KeyCode::Char(letter) if is_ctrl => Self::Ctrl(letter.to_ascii_lowercase()),
            code => Self::Plain(code),
        })
    }
}
