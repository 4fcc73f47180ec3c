//! The codes that put a cell on the screen, in as few bytes as every terminal understands.
//!
//! crossterm writes the sixteen basic colours as 256-colour codes, which a bare console may lack,
//! and under `NO_COLOR` drops bold and reverse. So the few codes that are needed are written here.

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use crate::text::Encoding;
use crate::text::layout::width;

/// The first of the codes that set the colour of the ink, and of the paper.
const INK_CODES: u16 = 30;
const PAPER_CODES: u16 = 40;

/// What can be seen of a cell.
#[derive(PartialEq)]
pub(super) struct Look<'a> {
    pub symbol: &'a str,
    /// `None` if any will do.
    pub ink: Option<Color>,
    pub paper: Color,
    modifier: Modifier,
}

impl Look<'_> {
    /// Whether one setting of the pen does for both.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        (self.paper, self.modifier) == (other.paper, other.modifier)
            && self.ink.zip(other.ink).is_none_or(|(a, b)| a == b)
    }

    /// Sorting by it brings together the looks that share colours.
    pub(super) fn colour_order(&self) -> (u16, u32, Option<u32>) {
        (
            self.modifier.bits(),
            colour_number(self.paper),
            self.ink.map(colour_number),
        )
    }
}

/// Equal for colours that are written with the same code.
#[inline]
pub(super) fn colour_number(colour: Color) -> u32 {
    match colour {
        Color::Rgb(red, green, blue) => u32::from_le_bytes([red, green, blue, 2]),
        Color::Indexed(index) => u32::from_le_bytes([index, 0, 0, 1]),
        _ => 0,
    }
}

#[inline]
pub(super) fn look(cell: &Cell) -> Look<'_> {
    let symbol = cell.symbol();
    let is_flat = symbol == "▄" && cell.fg == cell.bg && cell.bg != Color::Reset;
    let is_blank = (is_flat || symbol == " ") && !cell.modifier.contains(Modifier::REVERSED);
    Look {
        symbol: if is_blank { " " } else { symbol },
        ink: (!is_blank).then_some(cell.fg),
        paper: cell.bg,
        modifier: cell.modifier,
    }
}

/// What the terminal was last told, so that no code is sent twice. `None` is unknown.
#[derive(Default, Clone)]
pub(super) struct Pen {
    encoding: Encoding,
    position: Option<Position>,
    modifier: Option<Modifier>,
    ink: Color,
    paper: Color,
}

impl Pen {
    pub(super) fn new(encoding: Encoding) -> Self {
        Self {
            encoding,
            ..Self::default()
        }
    }

    /// Writes cells side by side from `start`. The colours of `style` must do for them all.
    pub(super) fn write_run(
        &mut self,
        out: &mut Vec<u8>,
        start: Position,
        style: &Look,
        cells: &[Cell],
    ) {
        self.move_to(out, start);
        self.position = Some(start);
        self.set_style(out, style);
        for (x, cell) in (start.x..).zip(cells) {
            self.write(out, Position::new(x, start.y), look(cell).symbol);
        }
    }

    fn write(&mut self, out: &mut Vec<u8>, at: Position, symbol: &str) {
        self.move_to(out, at);
        if let &[ascii] = symbol.as_bytes() {
            out.push(ascii);
            self.position = Some(Position::new(at.x + 1, at.y));
            return;
        }
        if is_wide(symbol) {
            // A terminal that takes it for narrow would leave the cell beside it as it was.
            out.extend(b"  ");
            self.position = None;
            self.move_to(out, at);
        }
        out.extend_from_slice(&self.encoding.encode(symbol));
        self.position = is_surely_narrow(symbol).then_some(Position::new(at.x + 1, at.y));
    }

    #[inline]
    fn move_to(&self, out: &mut Vec<u8>, to: Position) {
        match self.position {
            Some(from) if from == to => {}
            Some(from) if from.y == to.y && from.x < to.x => {
                write_code(out, &[to.x - from.x], b'C');
            }
            _ => write_code(out, &[to.y + 1, to.x + 1], b'H'),
        }
    }

    fn set_style(&mut self, out: &mut Vec<u8>, look: &Look) {
        let mut numbers = Numbers::new();
        if self.modifier.replace(look.modifier) != Some(look.modifier) {
            numbers.push(0);
            numbers.extend(look.modifier.contains(Modifier::BOLD).then_some(1));
            numbers.extend(look.modifier.contains(Modifier::REVERSED).then_some(7));
            (self.ink, self.paper) = (Color::Reset, Color::Reset);
        }
        if let Some(ink) = look.ink.filter(|&ink| ink != self.ink) {
            self.ink = ink;
            add_colour(&mut numbers, ink, INK_CODES);
        }
        if look.paper != self.paper {
            self.paper = look.paper;
            add_colour(&mut numbers, look.paper, PAPER_CODES);
        }
        if !numbers.is_empty() {
            write_code(out, &numbers, b'm');
        }
    }
}

/// Room for a reset, two modifiers and two true colours. Terminals take at least sixteen.
type Numbers = arrayvec::ArrayVec<u16, 13>;

#[inline]
pub(super) fn is_wide(symbol: &str) -> bool {
    !is_surely_narrow(symbol) && width(symbol) > 1
}

/// Terminals disagree on the width of rarer characters, so the cell after one is placed afresh.
fn is_surely_narrow(symbol: &str) -> bool {
    let is_line_or_block = |c| ('─'..='▟').contains(&c);
    symbol.len() <= 2 || symbol.starts_with(is_line_or_block)
}

/// `codes` is `INK_CODES` or `PAPER_CODES`.
fn add_colour(numbers: &mut Numbers, colour: Color, codes: u16) {
    let extended = codes + 8;
    let default = codes + 9;
    let bright = codes + 60;
    match colour {
        Color::Rgb(red, green, blue) => {
            numbers.extend([extended, 2, red.into(), green.into(), blue.into()]);
        }
        Color::Indexed(index @ 0..8) => numbers.push(codes + u16::from(index)),
        Color::Indexed(index @ 8..16) => numbers.push(bright + u16::from(index) - 8),
        Color::Indexed(index) => numbers.extend([extended, 5, index.into()]),
        _ => numbers.push(default),
    }
}

fn write_code(out: &mut Vec<u8>, numbers: &[u16], last: u8) {
    out.push(b'\x1b');
    for (index, &number) in numbers.iter().enumerate() {
        out.push(if index == 0 { b'[' } else { b';' });
        write_number(out, number);
    }
    out.push(last);
}

fn write_number(out: &mut Vec<u8>, number: u16) {
    let digit = |unit: u16| b'0' + (number / unit % 10) as u8;
    match number {
        0..10 => out.push(digit(1)),
        10..100 => out.extend_from_slice(&[digit(10), digit(1)]),
        100..1000 => out.extend_from_slice(&[digit(100), digit(10), digit(1)]),
        _ => out.extend(number.to_string().bytes()),
    }
}
