//! The text between the brackets of a paste, and the way out of one whose end never comes.

use std::mem;

use crossterm::event::Event;

use super::keys::ESC;
use crate::text::Encoding;

const CLOSING: &[u8] = b"\x1b[201~";
/// The rest is read and dropped: no field holds as much.
pub(super) const MOST_BYTES: usize = 4096;

#[derive(Debug, Default)]
pub(super) struct Paste {
    text: Vec<u8>,
    /// The last bytes, while they may be the closing bracket.
    held: Vec<u8>,
    /// They came after a pause, so if they are not that bracket, they are a key.
    may_hold_key: bool,
}

pub(super) enum Progress {
    Open,
    /// With the bytes that turned out to come after it.
    Closed {
        keys: Vec<u8>,
    },
}

impl Paste {
    pub(super) fn push(&mut self, byte: u8, follows_pause: bool) -> Progress {
        // Text that was only delayed hardly ever goes on with a control: someone has pressed it.
        let looks_pressed = follows_pause && byte < b' ' && !byte.is_ascii_whitespace();
        if CLOSING.get(self.held.len()) != Some(&byte) {
            if self.may_hold_key {
                self.held.push(byte);
                let keys = mem::take(&mut self.held);
                return Progress::Closed { keys };
            }
            let held = mem::take(&mut self.held);
            self.keep(&held);
            if byte != ESC && looks_pressed {
                return Progress::Closed { keys: vec![byte] };
            } else if byte != ESC {
                self.keep(&[byte]);
                return Progress::Open;
            }
        }
        self.may_hold_key |= looks_pressed;
        self.held.push(byte);
        if self.held == CLOSING {
            return Progress::Closed { keys: Vec::new() };
        }
        Progress::Open
    }

    fn keep(&mut self, bytes: &[u8]) {
        let room = MOST_BYTES - self.text.len();
        self.text.extend(bytes.iter().take(room));
    }

    pub(super) fn event(&self, encoding: Encoding) -> Event {
        Event::Paste(encoding.decode(&self.text).into_owned())
    }
}
