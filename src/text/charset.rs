//! Stand-ins for characters that a poor font lacks. Each is one column wide, so layouts hold.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::games::typed::without_accents;
use crate::session::visible;
use crate::store::settings::Characters;

/// What code page 437 has beyond ASCII, of the characters that jeux or a Western name may use.
const CONSOLE_CHARACTERS: &str =
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß«»░▒▓│┤┐└┴┬├─┼┘┌█▄▌▐▀±≈°·√²■•►◄▲▼↑↓→←";

/// For a character that has no stand-in.
const UNKNOWN: char = '?';

/// A character, then what replaces it on a console, and in ASCII.
const STAND_INS: &[(char, char, char)] = &[
    ('╭', '┌', '+'),
    ('╮', '┐', '+'),
    ('╰', '└', '+'),
    ('╯', '┘', '+'),
    ('└', '└', '+'),
    ('─', '─', '-'),
    ('│', '│', '|'),
    ('┊', '│', ':'),
    ('┈', '─', '-'),
    ('━', '─', '-'),
    ('┃', '│', '|'),
    ('▶', '►', '>'),
    ('◀', '◄', '<'),
    ('▲', '▲', '^'),
    ('▼', '▼', 'v'),
    ('↑', '↑', '^'),
    ('↓', '↓', 'v'),
    ('→', '→', '>'),
    ('←', '←', '<'),
    ('↔', '↔', '-'),
    ('↕', '↕', '|'),
    ('°', '°', 'o'),
    ('✓', '√', '+'),
    ('✗', 'x', 'x'),
    ('●', '■', 'O'),
    ('■', '■', '#'),
    ('□', '·', '.'),
    ('·', '·', '.'),
    ('…', '.', '.'),
    ('×', 'x', 'x'),
    ('−', '-', '-'),
    ('–', '-', '-'),
    ('★', '*', '*'),
    ('☆', '·', '.'),
    ('≈', '≈', '~'),
    ('±', '±', '~'),
    ('‹', '<', '<'),
    ('›', '>', '>'),
    ('«', '«', '"'),
    ('»', '»', '"'),
    ('█', '█', '#'),
    ('▇', '■', '#'),
    ('▒', '▒', ':'),
    ('░', '░', '.'),
    ('▀', '▀', '"'),
    ('▄', '▄', '_'),
    ('¡', '¡', 'i'),
    ('œ', 'o', 'o'),
    ('Œ', 'O', 'O'),
];

impl Characters {
    /// The character itself, or its stand-in.
    pub(crate) fn fit(self, c: char) -> char {
        let listed = || STAND_INS.iter().find(|&&(original, ..)| original == c);
        let stand_in = match self {
            Self::Auto | Self::Unicode => return c,
            _ if c.is_ascii() => return c,
            Self::Console if CONSOLE_CHARACTERS.contains(c) => return c,
            Self::Console if cfg!(windows) && is_in_windows_fonts(c) => return c,
            Self::Console => listed().map(|&(_, console, _)| console),
            Self::Ascii => listed().map(|&(.., ascii)| ascii),
        };
        stand_in.or_else(|| base_letter(c)).unwrap_or(UNKNOWN)
    }

    /// The bytes that show these lines, with nothing in them that a terminal would obey. Each
    /// stand-in is repeated over as many columns as its character took.
    pub(crate) fn bytes(self, text: &str) -> Vec<u8> {
        let lines: Vec<_> = text.split('\n').map(visible).collect();
        let mut text = lines.join("\n");
        if self != Self::Unicode {
            let fit = |c: char| std::iter::repeat_n(self.fit(c), c.width().unwrap_or(1));
            text = text.nfc().flat_map(fit).collect();
        }
        text.into_bytes()
    }
}

/// Consolas and Lucida Console have these too. Other scripts are left to the user's own font.
fn is_in_windows_fonts(c: char) -> bool {
    c.is_alphabetic() || ('\u{a0}'..='ÿ').contains(&c) || "…–—‹›‘’“”€".contains(c)
}

/// The ASCII character on which `c` is built, if there is one: `e` for `é`.
fn base_letter(c: char) -> Option<char> {
    let base = without_accents(&c.to_string()).chars().next()?;
    base.is_ascii().then_some(base)
}
