//! Sends the cells that changed, and nothing at all if none did.
//!
//! crossterm writes the sixteen basic colours as 256-colour codes, which a bare console may lack,
//! and under `NO_COLOR` drops bold and reverse. So the few codes that are needed are written here.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use crate::text::Encoding;

const RESET_AND_CLEAR: &[u8] = b"\x1b[0m\x1b[2J";
/// The first of the codes that set the colour of the ink, and of the paper.
const INK_CODES: u8 = 30;
const PAPER_CODES: u8 = 40;

#[derive(Default)]
pub(in crate::tui) struct Output {
    /// What the terminal shows; `None` when that is not known.
    shown: Option<Buffer>,
    bytes: Vec<u8>,
    pub(super) encoding: Encoding,
}

impl Output {
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    pub(in crate::tui) fn show(
        &mut self,
        cells: &Buffer,
        terminal: &mut impl Write,
    ) -> io::Result<()> {
        let out = &mut self.bytes;
        out.clear();
        let mut shown = match self.shown.take() {
            Some(shown) if shown.area == cells.area => shown,
            _ => {
                out.extend(RESET_AND_CLEAR);
                Buffer::empty(cells.area)
            }
        };
        let mut pen = Pen {
            encoding: self.encoding,
            ..Pen::default()
        };
        for (x, y, cell) in shown.diff_iter(cells) {
            pen.write(out, Position::new(x, y), cell)?;
        }
        shown.content.clone_from(&cells.content);
        self.shown = Some(shown);
        terminal.write_all(out)?;
        terminal.flush()
    }
}

/// What the terminal was last told, so that no code is sent twice. `None` is unknown.
#[derive(Default)]
struct Pen {
    encoding: Encoding,
    position: Option<Position>,
    modifier: Option<Modifier>,
    ink: Color,
    paper: Color,
}

impl Pen {
    fn write(&mut self, out: &mut Vec<u8>, at: Position, cell: &Cell) -> io::Result<()> {
        if self.position != Some(at) {
            write!(out, "\x1b[{};{}H", at.y + 1, at.x + 1)?;
        }
        if self.modifier != Some(cell.modifier) {
            self.set_modifier(out, cell.modifier);
        }
        if cell.fg != self.ink && cell.symbol() != " " {
            self.ink = cell.fg;
            write_colour(out, cell.fg, INK_CODES)?;
        }
        if cell.bg != self.paper {
            self.paper = cell.bg;
            write_colour(out, cell.bg, PAPER_CODES)?;
        }
        out.extend_from_slice(&self.encoding.encode(cell.symbol()));
        self.position = is_surely_narrow(cell.symbol()).then_some(Position::new(at.x + 1, at.y));
        Ok(())
    }

    /// This resets the colours too.
    fn set_modifier(&mut self, out: &mut Vec<u8>, modifier: Modifier) {
        out.extend(b"\x1b[0");
        if modifier.contains(Modifier::BOLD) {
            out.extend(b";1");
        }
        if modifier.contains(Modifier::REVERSED) {
            out.extend(b";7");
        }
        out.push(b'm');
        self.modifier = Some(modifier);
        self.ink = Color::Reset;
        self.paper = Color::Reset;
    }
}

/// Terminals disagree on the width of rarer characters, so the cell after one is placed afresh.
fn is_surely_narrow(symbol: &str) -> bool {
    let is_line_or_block = |c| ('─'..='▟').contains(&c);
    symbol.len() <= 2 || symbol.starts_with(is_line_or_block)
}

/// `codes` is `INK_CODES` or `PAPER_CODES`.
fn write_colour(out: &mut Vec<u8>, colour: Color, codes: u8) -> io::Result<()> {
    let extended = codes + 8;
    let default = codes + 9;
    let bright = codes + 60;
    match colour {
        Color::Rgb(red, green, blue) => write!(out, "\x1b[{extended};2;{red};{green};{blue}m"),
        Color::Indexed(index @ 0..8) => write!(out, "\x1b[{}m", codes + index),
        Color::Indexed(index @ 8..16) => write!(out, "\x1b[{}m", bright + index - 8),
        Color::Indexed(index) => write!(out, "\x1b[{extended};5;{index}m"),
        _ => write!(out, "\x1b[{default}m"),
    }
}
