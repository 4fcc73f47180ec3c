//! The key that a character or a sequence stands for, in the dialects of common terminals.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::sequence::{Introducer, Numbers, Sequence};

pub(super) const ESC: u8 = 0x1b;

/// Bits of a sequence's modifiers, which are sent plus one.
const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
const CAPS_LOCK: u32 = 64;
/// In kitty's protocol, the kind of event that follows the modifiers.
const RELEASE: u32 = 3;

/// kitty numbers the keys of the keypad from here, in this order.
const FIRST_OF_KEYPAD: u32 = 57399;
const KEYPAD_CHARACTERS: &[u8] = b"0123456789./*-+\r=,";
const KEYPAD_MOVES: [KeyCode; 10] = [
    KeyCode::Left,
    KeyCode::Right,
    KeyCode::Up,
    KeyCode::Down,
    KeyCode::PageUp,
    KeyCode::PageDown,
    KeyCode::Home,
    KeyCode::End,
    KeyCode::Insert,
    KeyCode::Delete,
];

fn plain(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn with_control(character: char) -> Event {
    let code = KeyCode::Char(character);
    Event::Key(KeyEvent::new(code, KeyModifiers::CONTROL))
}

pub(super) fn of_character(character: char) -> Option<Event> {
    Some(match character {
        '\r' | '\n' => plain(KeyCode::Enter),
        '\t' => plain(KeyCode::Tab),
        '\x08' | '\x7f' => plain(KeyCode::Backspace),
        '\x1b' => plain(KeyCode::Esc),
        ..' ' => with_control(char::from(character as u8 + b'@').to_ascii_lowercase()),
        _ if character.is_control() => return None,
        _ => plain(KeyCode::Char(character)),
    })
}

pub(super) fn of_sequence(sequence: &Sequence) -> Option<Event> {
    // The Linux console's F1 to F5.
    if let Some(&[b'[', letter @ b'A'..=b'E']) = sequence.csi() {
        return Some(plain(KeyCode::F(letter - b'A' + 1)));
    }
    let (numbers, last) = sequence.parts()?;
    if numbers.part(1, 1) == Some(RELEASE) {
        return None;
    }
    let modifiers = numbers.field(1).unwrap_or(1).saturating_sub(1);
    match (sequence.introducer, numbers.field(0), last) {
        // The keypad in application mode sends its characters 64 places up.
        (Introducer::Ss3, _, b'j'..=b'y' | b'M' | b'I') => of_character((last - 64).into()),
        (Introducer::Ss3, _, b'X') => of_character('='),
        (Introducer::Ss3, _, b' ') => of_character(' '),
        (Introducer::Csi, Some(_), b'u') => of_kitty(&numbers, modifiers),
        // xterm's modifyOtherKeys.
        (Introducer::Csi, Some(27), b'~') => of_code(numbers.field(2)?, modifiers),
        (Introducer::Csi, Some(number), b'~' | b'$' | b'^' | b'@') => numbered(number).map(plain),
        // Replies about the cursor and the device, which end as keys do.
        (Introducer::Csi, _, b'R') | (Introducer::Csi, Some(_), b'a'..=b'd') => None,
        _ => lettered(last).map(plain),
    }
}

/// rxvt sends an arrow in lower case when Shift or Ctrl is down.
fn lettered(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' | b'a' => KeyCode::Up,
        b'B' | b'b' => KeyCode::Down,
        b'C' | b'c' => KeyCode::Right,
        b'D' | b'd' => KeyCode::Left,
        b'H' => KeyCode::Home,
        b'F' => KeyCode::End,
        b'Z' => KeyCode::BackTab,
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        _ => return None,
    })
}

fn numbered(number: u32) -> Option<KeyCode> {
    Some(match u8::try_from(number).ok()? {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        number @ 11..=15 => KeyCode::F(number - 10),
        number @ 17..=21 => KeyCode::F(number - 11),
        number @ 23..=26 => KeyCode::F(number - 12),
        _ => return None,
    })
}

/// `CSI key:shifted:on a US keyboard ; modifiers:kind ; text u`
fn of_kitty(numbers: &Numbers, modifiers: u32) -> Option<Event> {
    let key = numbers.field(0)?;
    let code = if modifiers & CONTROL != 0 {
        // Ctrl-C is the same key on a Cyrillic keyboard.
        numbers.part(0, 2).filter(|_| key > 0x7f)
    } else {
        let shifted = numbers.part(0, 1).filter(|_| modifiers & SHIFT != 0);
        let is_capital = (modifiers & SHIFT != 0) != (modifiers & CAPS_LOCK != 0);
        let capital = capital(key).filter(|_| is_capital);
        numbers.field(2).or(shifted).or(capital)
    };
    of_code(code.unwrap_or(key), modifiers)
}

fn capital(code: u32) -> Option<u32> {
    let mut capitals = char::from_u32(code)?.to_uppercase();
    let first = capitals.next()?;
    capitals.next().is_none().then_some(first.into())
}

/// A key that is given by its code point.
fn of_code(code: u32, modifiers: u32) -> Option<Event> {
    match char::from_u32(code)? {
        '\t' if modifiers & SHIFT != 0 => Some(plain(KeyCode::BackTab)),
        '\u{e000}'..='\u{f8ff}' => of_keypad(code),
        // X's numbers for keys that type nothing.
        '\u{fe00}'..='\u{ffff}' => None,
        character if modifiers & CONTROL == 0 || character.is_control() => of_character(character),
        // As the same keys are sent in the usual mode, where Ctrl-M is Enter.
        character @ ('@'..='_' | 'a'..='z') => of_character((character as u8 & 0x1f).into()),
        character => Some(with_control(character)),
    }
}

/// kitty's other private codes are such keys as Shift itself.
fn of_keypad(code: u32) -> Option<Event> {
    let index = code.checked_sub(FIRST_OF_KEYPAD)? as usize;
    match index.checked_sub(KEYPAD_CHARACTERS.len()) {
        None => of_character(KEYPAD_CHARACTERS[index].into()),
        Some(index) => KEYPAD_MOVES.get(index).copied().map(plain),
    }
}
