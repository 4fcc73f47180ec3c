//! Sends the cells that changed, and nothing at all if none did.
//!
//! crossterm writes the sixteen basic colours as 256-colour codes, which a bare console may lack, and
//! under `NO_COLOR` drops bold and reverse. So the few codes that are needed are written here.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

#[derive(Default)]
pub(in crate::tui) struct Output {
    /// What the terminal shows; `None` when that is not known.
    shown: Option<Buffer>,
    bytes: Vec<u8>,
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
        let mut shown = self
            .shown
            .take()
            .filter(|shown| shown.area == cells.area)
            .unwrap_or_else(|| {
                out.extend(b"\x1b[0m\x1b[2J");
                Buffer::empty(cells.area)
            });
        let (mut ink, mut paper, mut modifier, mut cursor) =
            (Color::Reset, Color::Reset, None, None);
        for (x, y, cell) in shown.diff_iter(cells) {
            if cursor != Some((x, y)) {
                write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            if modifier != Some(cell.modifier) {
                let code = |wanted, code| {
                    if cell.modifier.contains(wanted) {
                        code
                    } else {
                        ""
                    }
                };
                write!(
                    out,
                    "\x1b[0{}{}m",
                    code(Modifier::BOLD, ";1"),
                    code(Modifier::REVERSED, ";7")
                )?;
                (ink, paper, modifier) = (Color::Reset, Color::Reset, Some(cell.modifier));
            }
            if cell.fg != ink && cell.symbol() != " " {
                ink = cell.fg;
                write_colour(out, ink, 30)?;
            }
            if cell.bg != paper {
                paper = cell.bg;
                write_colour(out, paper, 40)?;
            }
            out.extend(cell.symbol().as_bytes());
            // Terminals disagree on the width of rarer characters, so the next cell is placed afresh.
            let is_surely_narrow =
                cell.symbol().len() <= 2 || cell.symbol().starts_with(|c| ('─'..='▟').contains(&c));
            cursor = is_surely_narrow.then_some((x + 1, y));
        }
        shown.content.clone_from(&cells.content);
        self.shown = Some(shown);
        terminal.write_all(out)?;
        terminal.flush()
    }
}

/// `layer` is 30 for the ink and 40 for the paper.
fn write_colour(out: &mut Vec<u8>, colour: Color, layer: u8) -> io::Result<()> {
    match colour {
        Color::Rgb(red, green, blue) => write!(out, "\x1b[{};2;{red};{green};{blue}m", layer + 8),
        Color::Indexed(index @ 0..8) => write!(out, "\x1b[{}m", layer + index),
        Color::Indexed(index @ 8..16) => write!(out, "\x1b[{}m", layer + 52 + index),
        Color::Indexed(index) => write!(out, "\x1b[{};5;{index}m", layer + 8),
        _ => write!(out, "\x1b[{}m", layer + 9),
    }
}
