//! Turns a terminal's bytes into events, however they are cut. It is told of bytes and of
//! silences, and reads no clock.
//!
//! No crate that parses input keeps the key behind a broken sequence, bounds an endless one and
//! reads Latin-1.

mod keys;
mod mouse;
mod paste;
mod sequence;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::Duration;

use crossterm::event::Event;

use self::keys::ESC;
use self::paste::{Paste, Progress};
use self::sequence::{Introducer, Sequence};
use crate::text::Encoding;

/// Bytes closer than this were sent together. A lone Esc is known after this long.
const PAUSE: Duration = Duration::from_millis(60);
/// How long the rest of a sequence is waited for: enough for a lost packet to be sent again.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(250);
/// Longer, because the rest of a paste that was given up would act as keys.
const PASTE_PATIENCE: Duration = Duration::from_secs(2);

const BELL: u8 = 0x07;

#[derive(Debug, Default)]
enum State {
    #[default]
    Ground,
    /// A line feed or a NUL now would be part of the same Enter.
    AfterReturn,
    /// The first bytes of a UTF-8 character.
    Character(Vec<u8>),
    Escape,
    /// Two presses of Esc, unless a key's sequence follows: that is how rxvt sends it with Alt.
    TwoEscapes,
    Sequence(Sequence),
    /// A reply such as OSC or DCS, or else Alt with the character that opens one.
    ReplyOpened,
    Reply,
    /// An ESC in a reply, which should begin its terminator.
    ReplyClosing,
    Paste(Paste),
}

pub(super) struct Decoder {
    encoding: Encoding,
    state: State,
    /// Since the last byte.
    silence: Duration,
    events: Vec<Event>,
    status_reports: usize,
}

impl Decoder {
    pub(super) fn new(encoding: Encoding) -> Self {
        Self {
            encoding,
            state: State::Ground,
            silence: Duration::ZERO,
            events: Vec::new(),
            status_reports: 0,
        }
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        for &byte in bytes {
            self.take(byte);
            self.silence = Duration::ZERO;
        }
        mem::take(&mut self.events)
    }

    /// Tells it that no byte has come for this much longer.
    pub(super) fn wait(&mut self, time: Duration) -> Vec<Event> {
        self.silence = self.silence.saturating_add(time);
        if self.silence >= self.longest_silence() {
            match mem::take(&mut self.state) {
                State::Escape => self.press_escape(),
                State::TwoEscapes => {
                    self.press_escape();
                    self.press_escape();
                }
                State::Paste(paste) => self.events.push(paste.event(self.encoding)),
                _ => {}
            }
        }
        mem::take(&mut self.events)
    }

    /// How many times the terminal has said that it is well, since this was last asked.
    pub(super) fn take_status_reports(&mut self) -> usize {
        mem::take(&mut self.status_reports)
    }

    /// How much more silence it needs to be told of; `None` when silence changes nothing.
    pub(super) fn patience(&self) -> Option<Duration> {
        let next = match self.state {
            State::Ground => return None,
            _ if self.silence < PAUSE => PAUSE,
            _ => self.longest_silence(),
        };
        Some(next.saturating_sub(self.silence))
    }

    fn longest_silence(&self) -> Duration {
        match self.state {
            State::Paste(_) => PASTE_PATIENCE,
            State::Character(_) | State::Sequence(_) | State::Reply | State::ReplyClosing => {
                SEQUENCE_PATIENCE
            }
            _ => PAUSE,
        }
    }

    /// A byte that cannot continue what was begun ends it, and then counts for itself.
    fn take(&mut self, byte: u8) {
        match (mem::take(&mut self.state), byte) {
            (State::AfterReturn, b'\n' | 0) => {}
            (State::Character(bytes), 0x80..=0xbf) => self.extend_character(bytes, byte),
            (State::Ground | State::AfterReturn | State::Character(_), _) => self.begin(byte),

            (State::Escape, ESC) => self.state = State::TwoEscapes,
            (State::Escape, b'[') => self.open(Introducer::Csi, false),
            (State::Escape, b'O') => self.open(Introducer::Ss3, false),
            (State::Escape, b']' | b'P' | b'X' | b'^' | b'_') => self.state = State::ReplyOpened,
            // Alt changes no key's meaning.
            (State::Escape, _) => self.begin(byte),
            (State::TwoEscapes, b'[') => self.open(Introducer::Csi, true),
            (State::TwoEscapes, b'O') => self.open(Introducer::Ss3, true),
            (State::TwoEscapes, ESC | b']' | b'P' | b'X' | b'^' | b'_') => {
                self.press_escape();
                self.take_all(&[ESC, byte]);
            }
            (State::TwoEscapes, _) => {
                self.press_escape();
                self.press_escape();
                self.begin(byte);
            }
            (State::Sequence(sequence), _) => self.extend_sequence(sequence, byte),

            (State::ReplyOpened | State::Reply, BELL) | (State::ReplyClosing, b'\\') => {}
            (State::ReplyOpened | State::Reply, ESC) => self.state = State::ReplyClosing,
            (State::ReplyOpened | State::Reply, ..b' ') => self.begin(byte),
            (State::Reply, 0x9c) if self.has_8_bit_controls() => {}
            (State::ReplyOpened | State::Reply, _) => self.state = State::Reply,
            (State::ReplyClosing, _) => self.take_all(&[ESC, byte]),

            (State::Paste(paste), _) => self.extend_paste(paste, byte),
        }
    }

    fn take_all(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.take(byte);
        }
    }

    fn begin(&mut self, byte: u8) {
        match byte {
            ESC => self.state = State::Escape,
            0xc2..=0xf4 if self.encoding == Encoding::Utf8 => {
                self.state = State::Character(vec![byte]);
            }
            0x80..=0x9f if self.has_8_bit_controls() => self.type_character(byte.into()),
            _ => {
                if let Some(character) = self.encoding.decode_byte(byte) {
                    self.type_character(character);
                }
            }
        }
    }

    fn has_8_bit_controls(&self) -> bool {
        matches!(self.encoding, Encoding::Latin1 | Encoding::Latin9)
    }

    fn extend_character(&mut self, mut bytes: Vec<u8>, byte: u8) {
        bytes.push(byte);
        match str::from_utf8(&bytes) {
            Ok(text) => text.chars().for_each(|c| self.type_character(c)),
            Err(error) if error.error_len().is_none() => self.state = State::Character(bytes),
            Err(_) => {}
        }
    }

    fn type_character(&mut self, character: char) {
        match character {
            // The 8-bit forms of SS3, CSI, DCS and OSC.
            '\u{8f}' => self.open(Introducer::Ss3, false),
            '\u{9b}' => self.open(Introducer::Csi, false),
            '\u{90}' | '\u{9d}' => self.state = State::ReplyOpened,
            _ => self.events.extend(keys::of_character(character)),
        }
        if character == '\r' {
            self.state = State::AfterReturn;
        }
    }

    fn press_escape(&mut self) {
        self.events.extend(keys::of_character(ESC.into()));
    }

    fn open(&mut self, introducer: Introducer, follows_escape: bool) {
        self.state = State::Sequence(Sequence::new(introducer, follows_escape));
    }

    fn extend_sequence(&mut self, mut sequence: Sequence, byte: u8) {
        if !sequence.admits(byte) {
            return self.begin(byte);
        }
        if !sequence.ends_with(byte) {
            self.state = State::Sequence(sequence);
            return;
        }
        if sequence.follows_escape && sequence.is_report() {
            self.press_escape();
        }
        if sequence.opens_paste() {
            self.state = State::Paste(Paste::default());
        } else if sequence.csi() == Some(b"0n") {
            self.status_reports += 1;
        } else {
            let event = mouse::of_sequence(&sequence).or_else(|| keys::of_sequence(&sequence));
            self.events.extend(event);
        }
    }

    fn extend_paste(&mut self, mut paste: Paste, byte: u8) {
        match paste.push(byte, self.silence >= PAUSE) {
            Progress::Open => self.state = State::Paste(paste),
            Progress::Closed { keys } => {
                self.events.push(paste.event(self.encoding));
                self.take_all(&keys);
            }
        }
    }
}
