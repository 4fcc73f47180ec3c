//! The codes that put a cell on the screen, in as few bytes as every terminal understands.
//!
//! crossterm writes the sixteen basic colours as 256-colour codes, which a bare console may lack,
//! and under `NO_COLOR` drops bold and reverse. So the few codes that are needed are written here.

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::look::{Colour, Look, Style, Width};
use crate::text::Encoding;

/// The first of the codes that set the colour of the ink, and of the paper.
const INK_CODES: u16 = 30;
const PAPER_CODES: u16 = 40;

/// What the terminal was last told, so that no code is sent twice. `None` is unknown.
#[derive(Default)]
pub(super) struct Pen {
    encoding: Encoding,
    position: Option<Position>,
    style: Option<Style>,
}

impl Pen {
    pub(super) fn new(encoding: Encoding) -> Self {
        Self {
            encoding,
            ..Self::default()
        }
    }

    /// Writes cells side by side from `start`. The colours of `style` must do for them all.
    pub(super) fn write_run<'a>(
        &mut self,
        out: &mut Vec<u8>,
        start: Position,
        style: Style,
        cells: impl Iterator<Item = (&'a Look, &'a Cell)>,
    ) {
        self.move_to(out, start);
        self.set_style(out, style);
        for (x, (look, cell)) in (start.x..).zip(cells) {
            let at = Position::new(x, start.y);
            if self.position.is_none() {
                self.move_to(out, at);
            }
            if look.width == Width::Wide {
                // A terminal that takes it for narrow would leave the cell beside it as it was.
                out.extend(b"  ");
                self.position = None;
                self.move_to(out, at);
            }
            if look.is_space() {
                out.push(b' ');
            } else {
                out.extend_from_slice(&self.encoding.encode(cell.symbol()));
            }
            let is_sure = look.width == Width::SurelyNarrow;
            self.position = is_sure.then_some(Position::new(x + 1, start.y));
        }
    }

    fn move_to(&mut self, out: &mut Vec<u8>, to: Position) {
        match self.position.replace(to) {
            Some(from) if from == to => {}
            Some(from) if from.y == to.y && from.x < to.x => {
                Code::begin(out).number(to.x - from.x).end(b'C');
            }
            _ => Code::begin(out).number(to.y + 1).number(to.x + 1).end(b'H'),
        }
    }

    fn set_style(&mut self, out: &mut Vec<u8>, wanted: Style) {
        let mut code = Code::begin(out);
        let style = match &mut self.style {
            Some(style) if style.modifier == wanted.modifier => style,
            other => {
                code.number(0);
                for (modifier, number) in [(Modifier::BOLD, 1), (Modifier::REVERSED, 7)] {
                    if wanted.modifier.contains(modifier) {
                        code.number(number);
                    }
                }
                other.insert(Style::after_reset(wanted.modifier))
            }
        };
        if wanted.ink != style.ink && wanted.ink != Colour::ANY {
            style.ink = wanted.ink;
            code.colour(wanted.ink, INK_CODES);
        }
        if wanted.paper != style.paper {
            style.paper = wanted.paper;
            code.colour(wanted.paper, PAPER_CODES);
        }
        code.end(b'm');
    }

    /// About how many bytes of codes it takes to write runs in this order. Each is given by its
    /// first column, the one after its last, and its style.
    pub(super) fn codes_needed(&self, runs: impl Iterator<Item = (u16, u16, Style)>) -> usize {
        const JUMP_FORWARD: usize = "\x1b[5C".len();
        const JUMP_BACK: usize = "\x1b[12;34H".len();
        let length = |colour: Colour| match colour.unpacked() {
            Color::Rgb(..) => "\x1b[38;2;123;45;67m".len(),
            Color::Indexed(16..) => "\x1b[38;5;123m".len(),
            _ => "\x1b[31m".len(),
        };
        let (mut bytes, mut x, mut pen) = (0, 0, self.style);
        for (start, end, wanted) in runs {
            bytes += JUMP_FORWARD * usize::from(start > x) + JUMP_BACK * usize::from(start < x);
            x = end;
            pen.take_if(|style| style.modifier != wanted.modifier);
            let style = pen.get_or_insert(Style::after_reset(wanted.modifier));
            for (current, wanted) in [
                (&mut style.ink, wanted.ink),
                (&mut style.paper, wanted.paper),
            ] {
                if wanted != *current && wanted != Colour::ANY {
                    *current = wanted;
                    bytes += length(wanted);
                }
            }
        }
        bytes
    }
}

/// A control sequence being written. With no number, nothing is.
struct Code<'a> {
    out: &'a mut Vec<u8>,
    is_begun: bool,
}

impl<'a> Code<'a> {
    fn begin(out: &'a mut Vec<u8>) -> Self {
        let is_begun = false;
        Self { out, is_begun }
    }

    #[inline]
    fn number(&mut self, number: u16) -> &mut Self {
        let separator = if self.is_begun {
            b';'
        } else {
            self.out.push(b'\x1b');
            b'['
        };
        self.is_begun = true;
        let digit = |unit: u16| b'0' + (number / unit % 10) as u8;
        let out = &mut *self.out;
        match number {
            0..10 => out.extend_from_slice(&[separator, digit(1)]),
            10..100 => out.extend_from_slice(&[separator, digit(10), digit(1)]),
            100..1000 => out.extend_from_slice(&[separator, digit(100), digit(10), digit(1)]),
            _ => out.extend([separator].into_iter().chain(number.to_string().bytes())),
        }
        self
    }

    /// `codes` is `INK_CODES` or `PAPER_CODES`.
    fn colour(&mut self, colour: Colour, codes: u16) {
        let extended = codes + 8;
        let default = codes + 9;
        let bright = codes + 60;
        match colour.unpacked() {
            Color::Rgb(red, green, blue) => {
                let true_colour = self.number(extended).number(2);
                (true_colour.number(red.into()).number(green.into())).number(blue.into())
            }
            Color::Indexed(index @ 0..8) => self.number(codes + u16::from(index)),
            Color::Indexed(index @ 8..16) => self.number(bright + u16::from(index) - 8),
            Color::Indexed(index) => self.number(extended).number(5).number(index.into()),
            _ => self.number(default),
        };
    }

    fn end(&mut self, last: u8) {
        if self.is_begun {
            self.out.push(last);
        }
    }
}
