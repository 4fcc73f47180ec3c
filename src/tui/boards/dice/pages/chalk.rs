//! Figures, formulas and dice, drawn large on the felt. At scale 0, letters are ordinary text.

use crate::games::Seat;
use crate::tui::art::letters::Lettering;
use crate::tui::boards::dice::die::{PixelDie, side_within, thickness};
use crate::tui::paint::{Area, Painter, Point, Size, rows_for, width};
use crate::tui::theme::Rgb;

const LETTER_HEIGHT: i32 = 7;
const LARGEST_SCALE: i32 = 3;

/// Those that the display can draw, the largest first, without 0.
pub(super) fn scales(p: &Painter) -> impl Iterator<Item = i32> + use<> {
    let is_even_only = p.lacks_half_blocks;
    (1..=LARGEST_SCALE)
        .rev()
        .filter(move |scale| !is_even_only || scale % 2 == 0)
}

pub(super) fn rows(scale: i32) -> i32 {
    rows_for(LETTER_HEIGHT * scale).max(1)
}

pub(super) fn columns(text: &str, scale: i32) -> i32 {
    match Lettering::of(text) {
        Some(letters) if scale > 0 => letters.width(scale),
        _ => width(text),
    }
}

/// In the middle of `area`.
pub(super) fn write(p: &mut Painter, area: Area, text: &str, scale: i32, colour: Rgb) {
    if scale == 0 || !p.large_text(area, text, scale, (colour, colour)) {
        p.centre(area.centred(area.w, 1), text, colour.bold());
    }
}

/// Returns whether there was room for one.
pub(super) fn die(p: &mut Painter, area: Area, face: u8, seat: Seat) -> bool {
    let side = side_within(Size::new(area.w, area.h));
    let Some(side) = side.filter(|_| !p.lacks_half_blocks) else {
        return false;
    };
    let theme = p.theme;
    let spare = Size::new(area.w - side, 2 * area.h - side - thickness(side));
    let die = PixelDie {
        corner: Point::new(area.x, area.y)
            .to_pixel()
            .moved(spare.w / 2, spare.h / 2),
        side,
        face,
        colours: theme.die_of_seat[seat],
        angle: 0.0,
    };
    p.pixels(area, theme.felt, |canvas| die.draw(canvas, theme));
    true
}

struct Piece {
    text: String,
    is_exponent: bool,
}

/// A polynomial and what follows it, at one scale.
pub(super) struct Formula {
    pieces: Vec<Piece>,
    scale: i32,
    exponent_scale: i32,
}

impl Formula {
    /// The largest that fits, if any does. `terms` are as `Tally::polynomial` gives them.
    pub(super) fn fitting(
        p: &Painter,
        area: Area,
        [before, after]: [&str; 2],
        terms: &[(u8, u8)],
    ) -> Option<Self> {
        let at_scale = |scale| Self {
            pieces: pieces(before, terms, after),
            scale,
            exponent_scale: scales(p).find(|&smaller| smaller < scale).unwrap_or(scale),
        };
        scales(p)
            .map(at_scale)
            .find(|formula| formula.width() <= area.w && formula.height() <= area.h)
    }

    fn scale_of(&self, piece: &Piece) -> i32 {
        if piece.is_exponent {
            self.exponent_scale
        } else {
            self.scale
        }
    }

    /// With the gap after it.
    fn width_of(&self, piece: &Piece) -> i32 {
        columns(&piece.text, self.scale_of(piece)) + self.scale
    }

    fn width(&self) -> i32 {
        self.pieces.iter().map(|piece| self.width_of(piece)).sum()
    }

    /// An exponent rises above the line by half its height.
    fn height(&self) -> i32 {
        rows(self.scale) + rows(self.exponent_scale) / 2
    }

    pub(super) fn draw(&self, p: &mut Painter, area: Area, colour: Rgb) {
        let mut rest = area.centred(self.width(), self.height());
        for piece in &self.pieces {
            let scale = self.scale_of(piece);
            let mut column = rest.cut_left(self.width_of(piece));
            let place = if piece.is_exponent {
                column.cut_top(rows(scale))
            } else {
                column.cut_bottom(rows(scale))
            };
            write(p, place, &piece.text, scale, colour);
        }
    }
}

fn pieces(before: &str, terms: &[(u8, u8)], after: &str) -> Vec<Piece> {
    let piece = |text: String, is_exponent| Piece { text, is_exponent };
    let mut pieces = Vec::new();
    let mut lead = before;
    for &(power, coefficient) in terms {
        let base = match coefficient {
            1 => format!("{lead}X"),
            _ => format!("{lead}{coefficient}X"),
        };
        pieces.extend([piece(base, false), piece(power.to_string(), true)]);
        lead = " + ";
    }
    if terms.is_empty() {
        pieces.push(piece(format!("{before}0"), false));
    }
    if !after.is_empty() {
        pieces.push(piece(after.to_owned(), false));
    }
    pieces
}
