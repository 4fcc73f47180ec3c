//! The bindings that feed the dispatch, the key bar and the help alike.

use crossterm::event::KeyCode;

use super::action::Action;
use crate::games::typed::{list_items, plain_character};
use crate::text::Text;

/// Keys that go together.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum KeyGroup {
    Up,
    Down,
    Left,
    UpDown,
    LeftRight,
    Enter,
    Space,
    Tab,
    Delete,
    Escape,
    Help,
    /// Ctrl-C and Ctrl-Z, which the app takes before any screen.
    Interrupt,
    Suspend,
    Letter(char, Action),
    /// These characters, each of which plays at once.
    Among(&'static str),
    /// `0` and `1`, which fill in a row of choices.
    Flags,
    /// Any character that is not a shortcut, shown as `0-9`.
    Digits,
    /// Any character, even one that is a shortcut.
    Text,
}

impl KeyGroup {
    fn action(&self, code: KeyCode) -> Option<Action> {
        Some(match (self, code) {
            (Self::Up | Self::UpDown, KeyCode::Up) => Action::Up,
            (Self::Down | Self::UpDown, KeyCode::Down) => Action::Down,
            (Self::UpDown, KeyCode::PageUp) => Action::PageUp,
            (Self::UpDown, KeyCode::PageDown) => Action::PageDown,
            (Self::Left | Self::LeftRight, KeyCode::Left) => Action::Left,
            (Self::LeftRight, KeyCode::Right) => Action::Right,
            (Self::UpDown | Self::LeftRight, KeyCode::Home) => Action::Home,
            (Self::UpDown | Self::LeftRight, KeyCode::End) => Action::End,
            (Self::Enter, KeyCode::Enter) => Action::Confirm,
            (Self::Space, KeyCode::Char(' ')) => Action::Toggle,
            (Self::Tab, KeyCode::Tab) => Action::Next,
            (Self::Tab, KeyCode::BackTab) => Action::Previous,
            (Self::Delete, KeyCode::Delete | KeyCode::Backspace)
            | (Self::Text, KeyCode::Delete) => Action::Delete,
            (Self::Escape, KeyCode::Esc) => Action::Back,
            (Self::Help, KeyCode::Char('?') | KeyCode::F(1)) => Action::Help,
            // An arrow that comes in two pieces is Esc, `[` and one of these capitals.
            (Self::Letter(..), KeyCode::Char('A'..='D')) => return None,
            (Self::Letter(letter, action), KeyCode::Char(c)) if c.eq_ignore_ascii_case(letter) => {
                action.clone()
            }
            (Self::Among(accepted), KeyCode::Char(c))
                if accepted.contains(plain_character(c)) && !c.is_whitespace() =>
            {
                Action::Type(plain_character(c))
            }
            (Self::Flags, KeyCode::Char(c)) if matches!(plain_character(c), '0' | '1') => {
                Action::Type(plain_character(c))
            }
            (Self::Digits | Self::Text, KeyCode::Char(c)) => Action::Type(c),
            (Self::Digits | Self::Text, KeyCode::Backspace) => Action::Erase,
            _ => return None,
        })
    }

    /// What is printed on the keys.
    pub(crate) fn cap(&self, text: &Text) -> String {
        match self {
            Self::Up => "↑".to_owned(),
            Self::Down => "↓".to_owned(),
            Self::Left => "←".to_owned(),
            Self::UpDown => "↑↓".to_owned(),
            Self::LeftRight => "←→".to_owned(),
            Self::Enter => text.key_enter().to_string(),
            Self::Space => text.key_space().to_string(),
            Self::Tab => "Tab".to_owned(),
            Self::Delete => text.key_delete().to_string(),
            Self::Escape => text.key_escape().to_string(),
            Self::Interrupt => "Ctrl-C".to_owned(),
            Self::Suspend => "Ctrl-Z".to_owned(),
            Self::Help => "?".to_owned(),
            Self::Letter(letter, _) => letter.to_string(),
            Self::Among(accepted) => (*accepted).to_owned(),
            Self::Flags => "0 1".to_owned(),
            Self::Digits => "0-9".to_owned(),
            Self::Text => "abc".to_owned(),
        }
    }

    /// What a click on its entry in the key bar does.
    pub(crate) fn click(&self) -> Option<Action> {
        match self {
            Self::Up => Some(Action::Up),
            Self::Down => Some(Action::Down),
            Self::Left => Some(Action::Left),
            Self::Enter => Some(Action::Confirm),
            Self::Space => Some(Action::Toggle),
            Self::Tab => Some(Action::Next),
            Self::Delete => Some(Action::Delete),
            Self::Escape => Some(Action::Back),
            Self::Help => Some(Action::Help),
            Self::Letter(_, action) => Some(action.clone()),
            Self::Interrupt | Self::Suspend => None,
            // These stand for several keys, and a click cannot say which.
            Self::UpDown
            | Self::LeftRight
            | Self::Among(_)
            | Self::Flags
            | Self::Digits
            | Self::Text => None,
        }
    }

    pub(crate) fn does(self, label: &str) -> Binding {
        Binding {
            keys: self,
            label: label.to_owned(),
            is_in_bar: true,
        }
    }
}

/// Keys, and the words for what they do.
#[derive(Debug, Clone)]
pub(crate) struct Binding {
    pub keys: KeyGroup,
    pub label: String,
    pub is_in_bar: bool,
}

impl Binding {
    /// Listed in the help, but not in the key bar.
    pub(crate) fn for_help(self) -> Self {
        Self {
            is_in_bar: false,
            ..self
        }
    }
}

/// The first binding that takes the key decides, except that a field of digits comes last.
pub(crate) fn dispatch(bindings: &[Binding], code: KeyCode) -> Option<Action> {
    let (digits, others): (Vec<&Binding>, Vec<&Binding>) = bindings
        .iter()
        .partition(|binding| matches!(binding.keys, KeyGroup::Digits));
    others
        .into_iter()
        .chain(digits)
        .find_map(|binding| binding.keys.action(code))
}

/// A pasted line is only ever text for a field: never a shortcut, and never a move.
pub(crate) fn dispatch_pasted(bindings: &[Binding], line: &str) -> Vec<Action> {
    // The ones and zeros in a sentence were not meant as flags.
    let is_flags = list_items(line).concat().chars().all(|c| "01-".contains(c));
    let field = bindings
        .iter()
        .map(|binding| &binding.keys)
        .find(|keys| match keys {
            KeyGroup::Digits | KeyGroup::Text => true,
            KeyGroup::Flags => is_flags,
            _ => false,
        });
    line.chars()
        .filter_map(|c| field?.action(KeyCode::Char(c)))
        .collect()
}
