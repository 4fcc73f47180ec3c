//! Stand-ins for characters that a poor font lacks. Each is one column wide, so layouts hold.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// What code page 437 has beyond ASCII, of the characters that jeux or a Western name may use.
const CONSOLE_CHARACTERS: &str =
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß«»░▒▓│┤┐└┴┬├─┼┘┌█▄▌▐▀±≈°·√²■•►◄▲▼↑↓→←";

/// For a character that has no stand-in.
const UNKNOWN: char = '?';

/// What replaces a character on a console, and in ASCII.
struct StandIn {
    original: char,
    console: char,
    ascii: char,
}

impl StandIn {
    const fn new(original: char, console: char, ascii: char) -> Self {
        Self {
            original,
            console,
            ascii,
        }
    }

    fn find(c: char) -> Option<&'static Self> {
        STAND_INS.iter().find(|stand_in| stand_in.original == c)
    }
}

const STAND_INS: &[StandIn] = &[
    StandIn::new('╭', '┌', '+'),
    StandIn::new('╮', '┐', '+'),
    StandIn::new('╰', '└', '+'),
    StandIn::new('╯', '┘', '+'),
    StandIn::new('─', '─', '-'),
    StandIn::new('│', '│', '|'),
    StandIn::new('┊', '│', ':'),
    StandIn::new('┈', '─', '-'),
    StandIn::new('━', '─', '-'),
    StandIn::new('┃', '│', '|'),
    StandIn::new('▶', '►', '>'),
    StandIn::new('◀', '◄', '<'),
    StandIn::new('▲', '▲', '^'),
    StandIn::new('▼', '▼', 'v'),
    StandIn::new('↑', '↑', '^'),
    StandIn::new('↓', '↓', 'v'),
    StandIn::new('→', '→', '>'),
    StandIn::new('←', '←', '<'),
    StandIn::new('°', '°', 'o'),
    StandIn::new('✓', '√', '+'),
    StandIn::new('✗', 'x', 'x'),
    StandIn::new('●', '■', 'O'),
    StandIn::new('■', '■', '#'),
    StandIn::new('□', '·', '.'),
    StandIn::new('·', '·', '.'),
    StandIn::new('…', '.', '.'),
    StandIn::new('×', 'x', 'x'),
    StandIn::new('−', '-', '-'),
    StandIn::new('–', '-', '-'),
    StandIn::new('★', '*', '*'),
    StandIn::new('≈', '≈', '~'),
    StandIn::new('±', '±', '~'),
    StandIn::new('‹', '<', '<'),
    StandIn::new('›', '>', '>'),
    StandIn::new('«', '«', '"'),
    StandIn::new('»', '»', '"'),
    StandIn::new('█', '█', '#'),
    StandIn::new('▇', '■', '#'),
    StandIn::new('▒', '▒', ':'),
    StandIn::new('░', '░', '.'),
    StandIn::new('▀', '▀', '"'),
    StandIn::new('▄', '▄', '_'),
    StandIn::new('¡', '¡', 'i'),
    StandIn::new('œ', 'o', 'o'),
];

pub(crate) fn for_console(c: char) -> char {
    if c.is_ascii() || CONSOLE_CHARACTERS.contains(c) {
        return c;
    }
    match StandIn::find(c) {
        Some(stand_in) => stand_in.console,
        None => without_accents(c).unwrap_or(UNKNOWN),
    }
}

pub(crate) fn for_ascii(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    match StandIn::find(c) {
        Some(stand_in) => stand_in.ascii,
        None => without_accents(c).unwrap_or(UNKNOWN),
    }
}

/// Each stand-in is repeated over as many columns as its character took.
pub(crate) fn ascii_text(text: &str) -> String {
    text.chars()
        .flat_map(|c| std::iter::repeat_n(for_ascii(c), c.width().unwrap_or(1)))
        .collect()
}

/// The ASCII character on which `c` is built, if there is one: `e` for `é`.
fn without_accents(c: char) -> Option<char> {
    let base = c.nfkd().find(|&part| !is_combining_mark(part))?;
    base.is_ascii().then_some(base)
}
