//! On Windows, a letter typed by its number, as Alt+144 for É, comes as a release with no press.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

#[derive(Default)]
pub(super) struct HeldKeys(Vec<char>);

impl HeldKeys {
    /// The same event, or a press in place of such a release.
    pub(super) fn read(&mut self, key: KeyEvent) -> KeyEvent {
        let KeyCode::Char(letter) = key.code else {
            return key;
        };
        let place = self.0.iter().position(|&held| held == letter);
        match (key.kind, place) {
            (KeyEventKind::Release, Some(place)) => drop(self.0.remove(place)),
            // With Shift let go first, a key goes down as one letter and comes up as another.
            (KeyEventKind::Release, None) => {
                if self.0.pop().is_none() && letter.is_alphabetic() && !letter.is_ascii() {
                    return KeyEvent::from(key.code);
                }
            }
            (_, Some(_)) => {}
            (_, None) => self.0.push(letter),
        }
        key
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    /// `+a` is a press and `-a` a release.
    fn typed(events: &str) -> String {
        let mut keys = HeldKeys::default();
        let read = |event: &str| {
            let kind = if event.starts_with('+') {
                KeyEventKind::Press
            } else {
                KeyEventKind::Release
            };
            let code = KeyCode::Char(event.chars().nth(1)?);
            let key = keys.read(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
            key.code.as_char().filter(|_| key.is_press())
        };
        events.split(' ').filter_map(read).collect()
    }

    #[test]
    fn each_letter_is_typed_once() {
        assert_eq!(typed("-É +l -l"), "Él");
        assert_eq!(typed("+a +é -a -é"), "aé");
        assert_eq!(typed("+é +é -é -É"), "ééÉ");
        assert_eq!(typed("+2 -é"), "2");
        assert_eq!(typed("-a -¨ +ë -e"), "ë");
    }
}
