//! One way for the dice to fall: its colour, and a mark that says the same.

use std::cmp::Ordering;

use crate::games::Need;
use crate::games::dice::Odds;
use crate::tui::paint::{Area, Painter, Point, width};
use crate::tui::theme::{Rgb, Theme};

const BLACK: Rgb = Rgb(0, 0, 0);
const WHITE: Rgb = Rgb(255, 255, 255);
/// How much of the colour of a loss a lost cell has. It is dark, so that the won cells stand out.
const LOSS_TINT: f32 = 0.3;
/// Cells too flat for a gap between them are told apart by so much shading, as on a chessboard.
const CHEQUER: f32 = 0.14;
/// A narrower cell gives a chance in tenths.
pub(super) const COLUMNS_FOR_PERCENT: i32 = 3;
/// A mark is magnified once for each so many pixels of its cell's height.
const PIXELS_PER_MARK: i32 = 9;

const TICK: [&str; 5] = ["......#", ".....##", "#...##.", "##.##..", ".###..."];
const EQUALS: [&str; 5] = [".......", ".#####.", ".......", ".#####.", "......."];
const CROSS: [&str; 5] = [".#...#.", "..#.#..", "...#...", "..#.#..", ".#...#."];

/// A draw has the colour of what it counts as, and keeps its own mark.
pub(super) fn paper(theme: &Theme, result: Ordering, need: Need) -> Rgb {
    let counted = need.counted(Odds::certain(result)).result();
    match counted.unwrap_or(result) {
        Ordering::Greater => theme.good,
        Ordering::Equal if theme.mixes => theme.muted,
        Ordering::Equal => theme.past,
        Ordering::Less if theme.mixes => theme.background.mix(theme.bad, LOSS_TINT),
        Ordering::Less => theme.ace,
    }
}

pub(super) fn mark(result: Ordering) -> &'static str {
    match result {
        Ordering::Greater => "✓",
        Ordering::Equal => "=",
        Ordering::Less => "·",
    }
}

/// On any colour, one of black and white has a contrast above 4.5.
pub(super) fn ink_on(Rgb(red, green, blue): Rgb) -> Rgb {
    const EQUAL_CONTRAST: f32 = 0.179;
    let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    let luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    if luminance > EQUAL_CONTRAST {
        BLACK
    } else {
        WHITE
    }
}

pub(super) struct Cell {
    /// With the gaps on its right and under it.
    pub slot: Area,
    /// `None` while it is not known.
    pub odds: Option<Odds>,
    pub need: Need,
    pub is_exact: bool,
    pub is_on_dark_square: bool,
    pub has_landed: bool,
}

impl Cell {
    pub(super) fn draw(&self, p: &mut Painter) {
        let paper = self.paper(p.theme);
        let face = self.draw_face(p, paper);
        let Some(odds) = self.odds else { return };
        let ink = ink_on(paper);
        let middle = self.slot.row((self.slot.h - 1) / 2);
        let middle = Area {
            w: face.w,
            ..middle
        };
        let scale = (2 * self.slot.h - 1) / PIXELS_PER_MARK;
        match odds.result() {
            Some(result) if scale > 0 && !p.lacks_half_blocks => {
                self.draw_large_mark(p, result, scale, paper)
            }
            Some(result) => p.centre(middle, mark(result), ink.bold()),
            None => {
                let figure = self.figure(p, self.need.counted(odds), face.w);
                let is_large =
                    scale > 1 && p.large_text(face.inset(1, 0), &figure, scale, (ink, ink));
                if !is_large {
                    p.centre(middle, &figure, ink.bold());
                }
            }
        }
        if self.has_landed {
            p.put(middle.x, middle.y, "▶", ink.on(paper));
        }
    }

    fn paper(&self, theme: &Theme) -> Rgb {
        let paper = match self
            .odds
            .map(|odds| (odds.result(), self.need.chance(odds)))
        {
            None => theme.bar,
            Some(_) if self.has_landed => return theme.accent,
            Some((Some(result), _)) => paper(theme, result, self.need),
            Some((None, win)) => {
                let lost = paper(theme, Ordering::Less, self.need);
                theme.between(lost, theme.good, win as f32)
            }
        };
        if self.slot.h == 1 && self.is_on_dark_square {
            theme.between(paper, theme.background, CHEQUER)
        } else {
            paper
        }
    }

    /// Returns the whole rows that it covers. The gap under it is half a row, where that can be.
    fn draw_face(&self, p: &mut Painter, paper: Rgb) -> Area {
        let Area { x, y, w, h } = self.slot;
        let gap = i32::from(h > 1);
        let face = Area::new(x, y, w - gap, h - gap);
        p.fill(face, paper);
        if gap > 0 && !p.lacks_half_blocks {
            let last_row = self.slot.row(face.h);
            p.pixels(last_row, p.theme.background, |canvas| {
                canvas.rect(x, 2 * last_row.y, face.w, 1, paper)
            });
        }
        face
    }

    /// Never 0 or 100 for what is not certain.
    fn figure(&self, p: &Painter, odds: Odds, columns: i32) -> String {
        let is_certain = odds.result().is_some();
        let out_of = |most: f64| {
            let least = if odds.win > 0.0 { 1.0 } else { 0.0 };
            let highest = if is_certain { most } else { most - 1.0 };
            (odds.win * most).round().clamp(least, highest).to_string()
        };
        if columns < COLUMNS_FOR_PERCENT {
            return out_of(10.0);
        }
        let mark = if self.is_exact { "" } else { "≈" };
        let figure = out_of(100.0);
        let in_full = p.text.percent_of(format!("{mark}{figure}")).to_string();
        if width(&in_full) + 2 <= columns {
            in_full
        } else {
            figure
        }
    }

    fn draw_large_mark(&self, p: &mut Painter, result: Ordering, scale: i32, paper: Rgb) {
        let (rows, ink) = match result {
            Ordering::Greater => (TICK, ink_on(paper)),
            Ordering::Equal => (EQUALS, ink_on(paper)),
            Ordering::Less if self.has_landed || !p.theme.mixes => (CROSS, ink_on(paper)),
            Ordering::Less => (CROSS, paper.mix(p.theme.bad, 0.5)),
        };
        let Area { x, y, w, h } = self.slot;
        let corner = Point::new(x, y).to_pixel().moved(
            (w - 1 - rows[0].len() as i32 * scale) / 2,
            (2 * h - 1 - rows.len() as i32 * scale) / 2,
        );
        p.pixels(self.slot, paper, |canvas| {
            for (down, row) in (0..).zip(rows) {
                for (across, _) in row.match_indices('#') {
                    let at = corner.moved(across as i32 * scale, down * scale);
                    canvas.rect(at.x, at.y, scale, scale, ink);
                }
            }
        });
    }
}
