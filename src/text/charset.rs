//! Stand-ins for characters that a poor font lacks. Each is one column wide, so layouts hold.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// What code page 437 has beyond ASCII, of the characters that jeux or a Western name may use.
const CONSOLE: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß«»░▒▓│┤┐└┴┬├─┼┘┌█▄▌▐▀±≈·√²■•►◄▲▼↑↓→←";

/// A character, then its stand-ins on a console and in ASCII.
const STAND_INS: &[[char; 3]] = &[
    ['╭', '┌', '+'],
    ['╮', '┐', '+'],
    ['╰', '└', '+'],
    ['╯', '┘', '+'],
    ['─', '─', '-'],
    ['│', '│', '|'],
    ['┊', '│', ':'],
    ['┈', '─', '-'],
    ['┃', '│', '|'],
    ['▶', '►', '>'],
    ['◀', '◄', '<'],
    ['▲', '▲', '^'],
    ['▼', '▼', 'v'],
    ['↑', '↑', '^'],
    ['↓', '↓', 'v'],
    ['→', '→', '>'],
    ['←', '←', '<'],
    ['✓', '√', '+'],
    ['✗', 'x', 'x'],
    ['●', '■', 'O'],
    ['■', '■', '#'],
    ['□', '·', '.'],
    ['·', '·', '.'],
    ['…', '.', '.'],
    ['×', 'x', 'x'],
    ['−', '-', '-'],
    ['–', '-', '-'],
    ['≈', '≈', '~'],
    ['±', '±', '~'],
    ['«', '«', '"'],
    ['»', '»', '"'],
    ['█', '█', '#'],
    ['▒', '▒', ':'],
    ['░', '░', '.'],
    ['▀', '▀', '"'],
    ['▄', '▄', '_'],
    ['œ', 'o', 'o'],
];

pub(crate) fn for_console(c: char) -> char {
    if c.is_ascii() || CONSOLE.contains(c) {
        c
    } else {
        stand_in(c, 1)
    }
}

pub(crate) fn for_ascii(c: char) -> char {
    if c.is_ascii() { c } else { stand_in(c, 2) }
}

pub(crate) fn ascii_text(text: &str) -> String {
    text.chars()
        .flat_map(|c| std::iter::repeat_n(for_ascii(c), c.width().unwrap_or(1)))
        .collect()
}

fn stand_in(c: char, column: usize) -> char {
    let listed = STAND_INS
        .iter()
        .find(|row| row[0] == c)
        .map(|row| row[column]);
    listed
        .or_else(|| {
            c.nfkd()
                .find(|&part| !is_combining_mark(part))
                .filter(char::is_ascii)
        })
        .unwrap_or('?')
}
