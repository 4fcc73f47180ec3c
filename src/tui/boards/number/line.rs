//! The line of numbers: lit where the secret may still be, and hatched where it cannot.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::games::Move;
use crate::games::number::{self, Interval};
use crate::tui::art::Canvas;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;
use crate::tui::widgets::{Label, columns};

/// The line closes in once less than one part in so many is open.
const CLOSING_IN: u32 = 6;
/// So many numbers can each have a tile in the smallest window.
pub(super) const FEW: u32 = 15;

/// The numbers that the line shows, and those of them that are still possible.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    shown: Interval,
    open: Interval,
}

impl Stretch {
    pub(super) fn whole(max: u32) -> Self {
        let all = Interval::up_to(max);
        Self {
            shown: all,
            open: all,
        }
    }

    pub(super) fn narrowed_to(self, open: Interval) -> Self {
        let Self { shown, .. } = self;
        if shown.count() <= FEW || open.count() > shown.count() / CLOSING_IN {
            return Self { shown, open };
        }
        let margin = (open.count() / 8).max(1);
        let low = open.low().saturating_sub(margin).max(shown.low());
        let shown = Interval::new(low, (open.high() + margin).min(shown.high()));
        Self { shown, open }
    }

    /// `share` of the way, from 0 to 1, to `next`.
    pub(super) fn towards(self, next: Self, share: f32) -> Self {
        let end = |from: u32, to: u32| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(share)).round() as u32
        };
        let between = |from: Interval, to: Interval| {
            Interval::new(end(from.low(), to.low()), end(from.high(), to.high()))
        };
        Self {
            shown: between(self.shown, next.shown),
            open: between(self.open, next.open),
        }
    }
}

/// Numbers along some columns, each with an equal share of them.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub numbers: Interval,
    pub area: Rect,
    /// Whether each number has room to be written, and a gap. They then all have the same width.
    pub has_tiles: bool,
}

impl Scale {
    /// `area` must have a column.
    pub(super) fn new(numbers: Interval, area: Rect) -> Self {
        let each = u32::from(area.width) / numbers.count();
        let has_tiles = each > columns(&numbers.high().to_string()).into();
        let width = if has_tiles {
            (each * numbers.count()) as u16
        } else {
            area.width
        };
        Self {
            numbers,
            area: area.centered_horizontally(Length(width)),
            has_tiles,
        }
    }

    /// The part of `rows` that some numbers cover: at least a column.
    pub(super) fn span(self, numbers: Interval, rows: Rect) -> Rect {
        let start_of = |number: u32| {
            let before = u64::from(number.saturating_sub(self.numbers.low()));
            let share = before * u64::from(self.area.width) / u64::from(self.numbers.count());
            self.area.x + share.min(self.area.width.into()) as u16
        };
        let x = start_of(numbers.low()).min(self.area.right() - 1);
        let width = (start_of(numbers.high() + 1) - x).max(1);
        Rect { x, width, ..rows }
    }

    /// The part of `rows` that one number covers, less the gap after a tile.
    pub(super) fn place_of(self, number: u32, rows: Rect) -> Rect {
        let place = self.span(Interval::new(number, number), rows);
        let width = (place.width - u16::from(self.has_tiles)).max(1);
        Rect { width, ..place }
    }

    /// So many columns of `rows`, as nearly over a number as the ends allow.
    pub(super) fn over(self, number: u32, width: u16, rows: Rect) -> Rect {
        let place = self.place_of(number, rows);
        let x = (place.x + place.width / 2).saturating_sub(width / 2);
        Rect { x, width, ..rows }.clamp(rows)
    }

    /// Lets the mouse choose among `open`, a guess to a column.
    pub(super) fn offer(self, open: Interval, targets: &mut Targets) {
        for column in self.span(open, self.area).columns() {
            let share = (f64::from(column.x - self.area.x) + 0.5) / f64::from(self.area.width);
            let under = self.numbers.low() + (share * f64::from(self.numbers.count())) as u32;
            let guess = number::Move::Guess(under.clamp(open.low(), open.high()));
            targets.item(column, Action::Aim(Move::Number(guess)), false);
        }
    }

    /// Writes a guess on a tag over its place, with a point under it if there are two rows. Returns
    /// the tag.
    pub(super) fn pin(
        self,
        guess: u32,
        colour: Rgb,
        rows: Rect,
        buf: &mut Buffer,
        look: Look,
    ) -> Rect {
        let [label, point] = rows.layout(&Layout::vertical([Length(1), Fill(1)]));
        let words = format!(" {guess} ");
        let tag = self.over(guess, columns(&words), label);
        let style = look.theme.background.style().bg(colour.into()).bold();
        Label::new(&words, style).render(tag, buf);
        let tip = self.over(guess, 1, point);
        if look.has_pixels {
            let mut canvas = Canvas::new(point, buf, look.theme);
            let ((x, y), _) = canvas.pixels_of(tip);
            canvas.rect((x - 1, y), (3, 1), colour);
            canvas.dot((x, y + 1), colour);
        } else {
            Label::new("▼", colour.style()).render(tip, buf);
        }
        tag
    }
}

pub(super) struct NumberLine<'a> {
    pub stretch: Stretch,
    pub max: u32,
    pub guess: Option<u32>,
    pub has_labels: bool,
    pub is_interactive: bool,
    pub look: Look<'a>,
}

impl NumberLine<'_> {
    fn render_band(&self, scale: Scale, band: Rect, buf: &mut Buffer) {
        let (Stretch { shown, open }, theme) = (self.stretch, self.look.theme);
        let is_hatched = self.look.has_pixels && theme.mixes;
        let top = if theme.mixes {
            theme.series(3)
        } else {
            theme.good
        };
        let mut canvas = Canvas::new(band, buf, theme);
        let (_, height) = canvas.size();
        let lit = |_, y: i32| theme.between(top, theme.good, y as f32 / height as f32);
        let closed = |x: i32, y: i32| match (x + y) % 4 {
            0 if is_hatched => theme.discarded.mix(theme.past, 0.6),
            _ => theme.discarded,
        };
        let parts = if scale.has_tiles {
            let tile = |number| (scale.place_of(number, band), open.contains(number));
            (shown.low()..=shown.high()).map(tile).collect()
        } else {
            vec![
                (scale.span(shown, band), false),
                (scale.span(open, band), true),
            ]
        };
        // What is closed is thinner too, so that colour does not tell it alone.
        let inset = if self.look.has_pixels { 1 } else { 2 }.min((height - 2) / 2);
        for (part, is_open) in parts {
            let ((x, _), (width, _)) = canvas.pixels_of(part);
            if is_open {
                canvas.rect((x, 0), (width, height), lit);
            } else {
                canvas.rect((x, inset), (width, height - 2 * inset), closed);
            }
        }
        if let Some(guess) = self.guess.filter(|&guess| shown.contains(guess)) {
            let (place, colour) = match (scale.has_tiles, theme.has_scenery) {
                (true, _) => (scale.place_of(guess, band), theme.accent),
                (false, true) => (scale.over(guess, 1, band), theme.accent),
                (false, false) => (scale.over(guess, 1, band), theme.background),
            };
            let (corner, size) = canvas.pixels_of(place);
            canvas.rect(corner, size, colour);
        }
    }

    /// Every number if each has a tile, or else the ends of the open part and those of the line.
    fn render_labels(&self, scale: Scale, row: Rect, buf: &mut Buffer) {
        let (Stretch { shown, open }, theme) = (self.stretch, self.look.theme);
        let (lit, closed) = (theme.good.style().bold(), theme.muted.style());
        if scale.has_tiles {
            for number in shown.low()..=shown.high() {
                let style = if open.contains(number) { lit } else { closed };
                Label::new(&number.to_string(), style).render(scale.place_of(number, row), buf);
            }
            return;
        }
        let mut write = |words: &str, style: Style, place: Rect, alignment| {
            Label::new(words, style)
                .alignment(alignment)
                .render(place, buf);
        };
        let [low, high] = [open.low(), open.high()].map(|end| end.to_string());
        let part = scale.span(open, row);
        let width = part.width.max(columns(&low) + 1 + columns(&high));
        let x = part.x.saturating_sub((width - part.width) / 2);
        let ends = Rect { x, width, ..row }.clamp(row);
        write(&low, lit, ends, Alignment::Left);
        if open.count() > 1 {
            write(&high, lit, ends, Alignment::Right);
        }
        for (end, is_last, room, alignment) in [
            (
                shown.low(),
                shown.low() == 0,
                ends.x - row.x,
                Alignment::Left,
            ),
            (
                shown.high(),
                shown.high() == self.max,
                row.right() - ends.right(),
                Alignment::Right,
            ),
        ] {
            let words = if is_last {
                end.to_string()
            } else {
                "…".into()
            };
            if columns(&words) < room {
                write(&words, closed, row, alignment);
            }
        }
    }
}

impl StatefulWidget for NumberLine<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        if area.is_empty() {
            return;
        }
        let scale = Scale::new(self.stretch.shown, area);
        let label_rows = u16::from(self.has_labels);
        let [pin, band, labels] = area.layout(&Layout::vertical([
            Length(2 * label_rows),
            Fill(1),
            Length(label_rows),
        ]));
        self.render_band(scale, band, buf);
        self.render_labels(scale, labels, buf);
        if let Some(guess) = self.guess.filter(|_| self.has_labels) {
            let tag = scale.pin(guess, self.look.theme.accent, pin, buf, self.look);
            targets.cursor = Some(Position::new(tag.x + 1, tag.y));
        }
        if self.is_interactive {
            scale.offer(self.stretch.open, targets);
        }
    }
}
