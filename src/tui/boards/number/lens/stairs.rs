//! Draws one staircase: its guess, its steps, and how many guesses they come to.

use super::layout::{Layout, SMALL_HEAD, Scale, crossing};
use super::step::{self, Step};
use crate::games::number::{Sign, Split, Staircase};
use crate::tui::art::letters::Lettering;
use crate::tui::boards::number::digits;
use crate::tui::boards::number::fold::Line;
use crate::tui::paint::{Area, Ink, Painter, width};

/// Pixels to a point of the font, at most.
const LARGEST_DIGITS: i32 = 2;

pub(super) struct Stairs<'a> {
    pub layout: &'a Layout,
    pub scale: Scale,
    /// Any later step is too late to win.
    pub guesses_left: u32,
    /// How far the steps have come down, from 0 to 1.
    pub descent: f32,
    pub has_labels: bool,
}

impl Stairs<'_> {
    fn within(&self, rows: Area) -> Area {
        crossing(rows, self.scale.cells)
    }

    /// In the middle of some rows, if there is room.
    fn write(&self, p: &mut Painter, rows: Area, text: &str, ink: impl Into<Ink>) {
        if self.has_labels && rows.h > 0 {
            // The scale may be narrower than its column, which the words may fill.
            let overhang = (width(text) - self.scale.cells.w + 1).max(0) / 2;
            p.centre(self.within(rows).inset(-overhang, 0), text, ink);
        }
    }

    pub(super) fn write_title(&self, p: &mut Painter, title: &str) {
        self.write(p, self.layout.title, title, p.theme.text.bold());
    }

    /// The possible numbers, while there is no guess to cut them.
    pub(super) fn draw_uncut(&self, p: &mut Painter) {
        let head = self.within(self.layout.head);
        p.headline(head, &["?"], LARGEST_DIGITS, p.headline_colours());
        if let Some(&(_, rows)) = self.layout.steps.first() {
            step::fill(p, self.within(rows), p.theme.info);
        }
    }

    pub(super) fn draw(&self, p: &mut Painter, staircase: &Staircase) {
        let steps = &staircase.steps;
        self.draw_head(p, steps[0]);
        let lines = &self.layout.steps;
        let landed = 1 + (self.descent * lines.len() as f32) as usize;
        let mut foot = self.layout.foot;
        for &(line, rows) in lines.iter().take(landed) {
            match line {
                Line::Folded(count) => {
                    self.write(p, rows, &p.text.number_folded(count), p.theme.muted);
                }
                Line::Guess(number) => match steps.get(number as usize - 1) {
                    Some(&split) => Step {
                        scale: self.scale,
                        rows,
                        split,
                        is_late: number > self.guesses_left,
                        keeps_right: staircase.answer != Sign::Greater,
                    }
                    .draw(p, self.has_labels),
                    None => foot = rows,
                },
            }
        }
        if self.descent >= 1.0 {
            self.write_total(p, foot, steps[0]);
        }
    }

    /// The guess over its cut, between the two ends.
    fn draw_head(&self, p: &mut Painter, first: Split) {
        let head = self.within(self.layout.head);
        let written = first.guess.to_string();
        let large = Lettering::of(&written).map_or(0, |letters| letters.width(head.h / SMALL_HEAD));
        let is_large = head.h >= SMALL_HEAD;
        let columns = if is_large { large } else { width(&written) }.min(head.w);
        let cut = self.scale.span(first.guess, first.guess, head);
        let x = (cut.x + cut.w / 2 - columns / 2).clamp(head.x, head.right() - columns);
        let bottom = head.row(head.h - 1);
        let place = crossing(
            if is_large { head } else { bottom },
            Area::new(x, 0, columns, 0),
        );
        let colours = match first.is_best() {
            true => (p.theme.good, p.theme.good),
            false => p.headline_colours(),
        };
        digits::draw_largest(p, place, first.guess, LARGEST_DIGITS, colours);
        if !self.has_labels || first.possible.count() == 1 {
            return;
        }
        let [low, high] = [first.possible.low(), first.possible.high()].map(|end| end.to_string());
        if head.x + width(&low) < place.x {
            p.left(bottom, &low, p.theme.muted);
        }
        if place.right() < head.right() - width(&high) {
            p.right(bottom, &high, p.theme.muted);
        }
    }

    fn write_total(&self, p: &mut Painter, rows: Area, first: Split) {
        let total = p.text.number_at_worst(first.worst_case());
        let is_sure = first.worst_case() <= self.guesses_left;
        let (mark, colour) = match (is_sure, first.is_best()) {
            (true, true) => ("✓", p.theme.good),
            (true, false) => ("?", p.theme.accent),
            (false, _) => ("✗", p.theme.bad),
        };
        let words = format!("{mark} {total}");
        self.write(p, rows.row(0), &words, colour.bold());
    }

    /// A bracket over every guess that is as good as the middle.
    pub(super) fn mark_best_guesses(&self, p: &mut Painter) {
        let (best, row) = (self.scale.numbers.best_guesses(), self.layout.best);
        let span = self.scale.span(best.low(), best.high(), row);
        let line = match span.w {
            ..3 => "▼".repeat(span.w as usize),
            columns => format!("╭{}╮", "─".repeat(columns as usize - 2)),
        };
        p.put(span.x, row.y, &line, p.theme.good);
        if best.count() == 1 {
            return;
        }
        let words = format!(" ✓ {} ", p.text.number_as_safe(best.low(), best.high()));
        let short_words = format!(" ✓ {}", p.text.number_safe(best.low(), best.high()));
        let beside = Area::new(
            span.right(),
            row.y,
            self.scale.cells.right() - span.right(),
            1,
        );
        let inside = span.inset(1, 0);
        // Two bare numbers would explain nothing, so without room for a word they are left out.
        for label in [words, short_words] {
            if width(&label) <= inside.w {
                return p.centre(inside, &label, p.theme.good.bold());
            } else if width(&label) <= beside.w {
                return p.left(beside, &label, p.theme.good.bold());
            }
        }
    }
}
