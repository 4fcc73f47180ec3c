//! The tree of guesses: a level for each guess, with the count of the numbers that it finds.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::lens::{Rung, rungs};
use crate::games::Position;
use crate::games::number::{Interval, Number, places_on, reach_of};
use crate::text::Text;
use crate::tui::boards::{Page, Steps, Subject};
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, Plate, columns, span};

/// A longer sum is written with an ellipsis.
const LONGEST_SUM: u32 = 4;
const TALLEST_LEVEL: u16 = 9;
const COLUMN_GAP: u16 = 2;

#[derive(Default)]
pub(super) struct Tree {
    /// The levels built so far; `None` shows them all.
    built: Option<u32>,
}

fn possible_in(position: &Position) -> Option<Interval> {
    position.of::<Number>().map(Number::possible)
}

/// `1 + 2 + 4`, a term for each level.
fn sum_of_levels(levels: u32) -> String {
    if levels > LONGEST_SUM {
        return format!("1 + 2 + 4 + … + {}", places_on(levels));
    }
    Vec::from_iter((1..=levels).map(|level| places_on(level).to_string())).join(" + ")
}

impl Tree {
    fn levels(&self, possible: Interval) -> u32 {
        self.built.unwrap_or(u32::MAX).min(possible.worst_case())
    }
}

impl Page for Tree {
    fn name(&self, text: &Text) -> String {
        text.number_tree().to_string()
    }

    fn sentence(&self, text: &Text, subject: &Subject) -> Option<String> {
        let possible = possible_in(subject.position)?;
        let (levels, count) = (self.levels(possible), possible.count());
        let reach = reach_of(levels);
        let growth = match levels {
            1 => text.number_tree_root(),
            _ => text.number_tree_sum(levels, sum_of_levels(levels), reach),
        };
        let outcome = match count.checked_sub(reach) {
            Some(0) => text.number_tree_full(),
            Some(unplaced) => text.number_tree_unplaced(unplaced),
            None => text.number_tree_spare(count),
        };
        Some(format!("{growth}{outcome}"))
    }

    fn render(&self, area: Rect, buf: &mut Buffer, subject: &Subject, look: Look, _: &mut Targets) {
        let Some(possible) = possible_in(subject.position) else {
            return;
        };
        let Look { text, theme, .. } = look;
        // The whole tree sets the measures, so that it holds still as it grows.
        let (all, levels) = (possible.worst_case() as u16, self.levels(possible));
        let pitch = (area.height.saturating_sub(1) / all).clamp(1, TALLEST_LEVEL);
        let gap = u16::from(pitch > 2);
        let height = Length(1 + gap + pitch * (all - 1) + 1 + gap);
        let area = area.inner(Margin::new(1, 0)).centered_vertically(height);
        let headings = [
            text.number_column_step(),
            text.number_tree_found(),
            text.number_tree_total(),
        ];
        let figure = columns(&format!("+ {}", possible.count()));
        let widths = [
            Length(columns(&headings[0])),
            Fill(1),
            Length(columns(&headings[1]).max(figure)),
            Length(columns(&headings[2]).max(figure)),
        ];
        let [_, tree, _, _] = area.layout(&Layout::horizontal(widths).spacing(COLUMN_GAP));
        let figures = |[level, found, total]: [&str; 3], style| {
            Row::new(
                [level, "", found, total]
                    .map(|words| Line::from(span(words, style)).right_aligned()),
            )
        };

        let mut rows = Vec::new();
        let tops = (area.y + 1 + gap..area.bottom()).step_by(pitch.into());
        for (rung, y) in rungs(levels, tops.len() as u16).into_iter().zip(tops) {
            let row = Rect {
                y,
                height: 1,
                ..tree
            };
            rows.push(match rung {
                Rung::Folded(count) => {
                    Label::new(&text.number_folded(count), theme.muted.style()).render(row, buf);
                    Row::new([""])
                }
                Rung::Guess(number) => {
                    let is_last = number == levels;
                    TreeLevel {
                        possible,
                        number,
                        pitch,
                        is_last,
                        look,
                    }
                    .render(row, buf);
                    let plus = if number > 1 { "+ " } else { "" };
                    let found = format!("{plus}{}", possible.found_on(number));
                    let total = reach_of(number).min(possible.count()).to_string();
                    let style = theme.series(number as usize).style().bold();
                    figures([&number.to_string(), &found, &total], style).bottom_margin(pitch - 1)
                }
            });
        }
        let header = figures(
            headings.each_ref().map(|words| &**words),
            theme.muted.style(),
        );
        Table::new(rows, widths)
            .header(header.bottom_margin(gap))
            .column_spacing(COLUMN_GAP)
            .render(area, buf);
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps::Filling)
    }

    fn is_stepping(&self) -> bool {
        self.built.is_some()
    }

    fn step(&mut self, position: &Position, is_forward: bool) {
        let Some(possible) = possible_in(position) else {
            return;
        };
        let next = match self.built {
            None if is_forward => 1,
            Some(built) if is_forward => built + 1,
            _ => (self.levels(possible) - 1).max(1),
        };
        self.built = (next < possible.worst_case()).then_some(next);
    }
}

/// The guesses of one level along a row, and the branches that hang from it.
struct TreeLevel<'a> {
    possible: Interval,
    number: u32,
    /// The rows from this level to the next.
    pitch: u16,
    is_last: bool,
    look: Look<'a>,
}

/// The column of a place on a level.
fn column_of(level: u32, place: u32, row: Rect) -> u16 {
    let share = (f64::from(place) + 0.5) / f64::from(places_on(level));
    row.x + (share * f64::from(row.width)) as u16
}

impl TreeLevel<'_> {
    fn render_fork(&self, place: u32, row: Rect, buf: &mut Buffer) {
        let style = self.look.theme.muted.style();
        let [left, right] = [0, 1].map(|side| column_of(self.number + 1, 2 * place + side, row));
        let fork = format!("╭{}╮", "─".repeat((right - left).saturating_sub(1).into()));
        buf.set_string(left, row.y, fork, style);
        for y in row.y + 1..(row.y + self.pitch).min(buf.area.bottom()) {
            buf.set_string(left, y, "│", style);
            buf.set_string(right, y, "│", style);
        }
    }
}

impl Widget for TreeLevel<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        let Self {
            possible,
            number,
            look,
            ..
        } = self;
        let (colour, places) = (look.theme.series(number as usize), places_on(number));
        let room = u32::from(row.width) / places;
        if room < 2 {
            // Too many places to draw: each column shows the one that falls in it.
            for (column, cell) in (0..).zip(row.intersection(buf.area).positions()) {
                let place = column * u64::from(places) / u64::from(row.width);
                let mark = possible.guess_at(number, place as u32).map_or("□", |_| "■");
                buf[cell].set_symbol(mark).set_style(colour.style());
            }
            return;
        }
        // The last number is always a leaf, and may spill into the margin.
        let digits = columns(&possible.high().saturating_sub(1).to_string());
        let spare = (room as u16).saturating_sub(digits);
        for place in 0..places {
            if !self.is_last {
                self.render_fork(place, row, buf);
            }
            let (words, style, padding) = match (possible.guess_at(number, place), spare) {
                (None, _) => ("□".to_owned(), look.theme.muted.style(), 0),
                (Some(_), 0) => ("■".to_owned(), colour.style(), 0),
                (Some(guess), ..6) => (guess.to_string(), colour.style().bold(), 0),
                (Some(guess), _) => (
                    guess.to_string(),
                    look.theme.on_accent.style().bold(),
                    (spare / 6).min(3),
                ),
            };
            let width = columns(&words) + 2 * padding;
            let x = column_of(number, place, row).saturating_sub(width / 2);
            let node = Rect { x, width, ..row };
            if padding > 0 {
                let margin = Margin::new(
                    0,
                    u16::from(self.pitch > 2 && padding > 1 && look.has_pixels),
                );
                Plate { colour, look }.render(node.outer(margin), buf);
            }
            Label::new(&words, style).render(node, buf);
        }
    }
}
