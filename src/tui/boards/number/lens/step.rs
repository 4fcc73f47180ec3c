//! Draws one step of a staircase: the numbers that are left, cut in two by a guess.

use super::layout::{Scale, crossing};
use crate::games::number::Split;
use crate::tui::boards::number::digits;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;

/// From this height, a step's figures are drawn in pixels.
const TALL: i32 = 4;

pub(super) struct Step {
    pub scale: Scale,
    pub rows: Area,
    pub split: Split,
    /// Whether it comes after the last guess that can win.
    pub is_late: bool,
    /// Whether the next step lies under its right part.
    pub keeps_right: bool,
}

/// The row of a step that is written on.
pub(super) fn label_row(rows: Area) -> Area {
    rows.row(rows.h / 2)
}

/// Leaves a pixel free above, or a row if there are no half blocks, unless it is too thin.
pub(super) fn fill(p: &mut Painter, area: Area, colour: Rgb) {
    let gap = match p.lacks_half_blocks {
        true => 2 * i32::from(area.h > 2),
        false => i32::from(area.h > 1),
    };
    p.pixels(area, p.theme.background, |canvas| {
        canvas.rect(area.x, 2 * area.y + gap, area.w, 2 * area.h - gap, colour);
    });
}

/// The rows in which digits of pixels lie in the middle of a step.
fn under_the_gap(mut area: Area) -> Area {
    area.cut_top(1);
    area
}

impl Step {
    pub(super) fn draw(&self, p: &mut Painter, has_labels: bool) {
        let (theme, split) = (p.theme, self.split);
        let bar = self
            .scale
            .span(split.possible.low(), split.possible.high(), self.rows);
        fill(p, bar, if self.is_late { theme.bad } else { theme.info });
        let (mut kept, mut ruled_out) = (bar, Area::default());
        if split.possible.contains(split.guess) {
            let cut = self.scale.span(split.guess, split.guess, self.rows);
            let left = Area::new(bar.x, bar.y, cut.x - bar.x, bar.h);
            let right = Area::new(cut.right(), bar.y, bar.right() - cut.right(), bar.h);
            (kept, ruled_out) = if self.keeps_right {
                (right, left)
            } else {
                (left, right)
            };
            fill(p, ruled_out, theme.discarded);
            let cut_colour = match split.most_left() {
                _ if self.is_late && cut == bar => theme.bad,
                0 => theme.good,
                _ => theme.accent,
            };
            fill(p, cut, cut_colour);
        }
        if !has_labels {
            return;
        }
        let is_counted = self.write_beside(p, bar);
        if self.has_room_for_each_number() {
            self.write_each_number(p, ruled_out);
        } else if !is_counted {
            write_count(p, kept, split.most_left(), theme.on_accent);
            write_count(p, ruled_out, split.smaller.min(split.larger), theme.text);
        }
    }

    fn has_room_for_each_number(&self) -> bool {
        let numbers = self.scale.numbers;
        let columns = self.scale.cells.w as u32 / numbers.count();
        columns as i32 > width(&numbers.high().to_string())
    }

    /// Few numbers are drawn as tiles again.
    fn write_each_number(&self, p: &mut Painter, ruled_out: Area) {
        let (theme, numbers) = (p.theme, self.scale.numbers);
        let widest = digits::most_width(numbers.high());
        let is_roomy =
            self.rows.h >= TALL && widest + 3 <= self.scale.cells.w / numbers.count() as i32;
        for number in self.split.possible.low()..=self.split.possible.high() {
            let mut tile = self.scale.span(number, number, self.rows);
            p.fill(tile.cut_right(1), theme.background);
            let is_out = ruled_out.contains(tile.x, tile.y);
            let colour = if is_out { theme.text } else { theme.on_accent };
            if !(is_roomy && digits::draw(p, under_the_gap(tile), number, colour)) {
                p.centre(label_row(tile), &number.to_string(), colour.bold());
            }
        }
    }

    /// How many numbers the step has, on its open side. Returns whether there was room.
    fn write_beside(&self, p: &mut Painter, bar: Area) -> bool {
        let cells = crossing(self.rows, self.scale.cells);
        let mut room = match self.keeps_right {
            true => Area::new(cells.x, bar.y, bar.x - cells.x, bar.h),
            false => Area::new(bar.right(), bar.y, cells.right() - bar.right(), bar.h),
        };
        // With a column on either side.
        let mut next_to_bar = |columns: i32| {
            (columns + 2 <= room.w).then(|| match self.keeps_right {
                true => room.cut_right(columns + 2),
                false => room.cut_left(columns + 2),
            })
        };
        let count = self.split.possible.count();
        let colour = if self.is_late {
            p.theme.bad
        } else {
            p.theme.text
        };
        let mut forms = Form::all(p, count, bar.h).into_iter();
        // Beside tiles, a bare count would pass for one of them.
        if self.has_room_for_each_number() {
            forms.next_back();
        }
        let Some((place, form)) = forms.find_map(|form| Some((next_to_bar(form.width())?, form)))
        else {
            return false;
        };
        form.draw(p, place, colour);
        let too_late = p.text.number_too_late();
        if self.is_late
            && let Some(place) = next_to_bar(width(&too_late))
        {
            p.centre(label_row(place), &too_late, colour.bold());
        }
        true
    }
}

/// A way of writing how many numbers there are.
struct Form {
    in_pixels: Option<u32>,
    words: String,
}

impl Form {
    /// For a step of so many rows, from the largest to the bare count.
    fn all(p: &Painter, count: u32, rows: i32) -> Vec<Self> {
        let unit = format!(" {}", p.text.number_unit(count));
        let form = |in_pixels, words| Self { in_pixels, words };
        let is_tall = rows >= TALL && !p.lacks_half_blocks;
        let large = is_tall.then(|| form(Some(count), unit.clone()));
        let small = [format!("{count}{unit}"), count.to_string()].map(|words| form(None, words));
        large.into_iter().chain(small).collect()
    }

    fn width(&self) -> i32 {
        self.in_pixels.map_or(0, digits::width) + width(&self.words)
    }

    fn draw(&self, p: &mut Painter, area: Area, colour: Rgb) {
        let mut place = area.centred(self.width(), area.h);
        if let Some(count) = self.in_pixels {
            let figures = place.cut_left(digits::width(count));
            digits::draw(p, under_the_gap(figures), count, colour);
        }
        p.left(label_row(place), &self.words, colour.bold());
    }
}

/// On one of the two parts of a step, as large as fits.
fn write_count(p: &mut Painter, part: Area, count: u32, colour: Rgb) {
    let forms = Form::all(p, count, part.h);
    if let Some(form) = forms.iter().find(|form| form.width() < part.w) {
        form.draw(p, part, colour);
    }
}
