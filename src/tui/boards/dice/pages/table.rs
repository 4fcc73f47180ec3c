//! A table of two rows on the blackboard.

use super::chalk;
use crate::games::Seat;
use crate::games::dice::Hand;
use crate::text::games::dice::hands::term;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;

/// The two labels, the rule between the halves, and the line of terms underneath.
const SMALL_ROWS: i32 = 4;
/// A line, and a column to spare.
const GAP_BETWEEN_FIGURES: i32 = 2;
/// How far what does not count fades into the board.
const FADING: f32 = 0.3;

struct Column {
    above: u8,
    below: u8,
    colours: [Rgb; 2],
    /// What it adds to the polynomial.
    note: String,
}

pub(super) struct Table {
    labels: [String; 2],
    columns: Vec<Column>,
    is_headed_by_dice: bool,
    /// How many of the first columns are left out of the polynomial.
    left_out: i32,
}

impl Table {
    pub(super) fn of_faces(p: &Painter, hand: &Hand) -> Self {
        let column = |face| Column {
            above: face,
            below: hand.tally().count(face),
            colours: [p.theme.on_felt; 2],
            note: String::new(),
        };
        Self {
            labels: [p.text.dice_table_face(), p.text.dice_table_frequency()]
                .map(|l| l.to_string()),
            columns: (1..=6).map(column).collect(),
            is_headed_by_dice: true,
            left_out: 0,
        }
    }

    pub(super) fn of_frequencies(p: &Painter, hand: &Hand) -> Self {
        let theme = p.theme;
        let faded = theme.between(theme.on_felt, theme.felt, FADING);
        let column = |(frequency, faces)| {
            let (colours, note) = match (frequency, faces) {
                (0 | 1, _) => ([faded; 2], String::new()),
                (_, 0) => ([theme.on_felt, faded], String::new()),
                _ => ([theme.felt_accent; 2], term(frequency, faces)),
            };
            Column {
                above: frequency,
                below: faces,
                colours,
                note,
            }
        };
        let frequencies = hand.tally().frequencies_of_frequencies();
        Self {
            labels: [p.text.dice_table_frequency(), p.text.dice_table_faces()]
                .map(|l| l.to_string()),
            columns: frequencies.into_iter().map(column).collect(),
            is_headed_by_dice: false,
            left_out: 2,
        }
    }

    pub(super) fn height(scale: i32) -> i32 {
        2 * figure_rows(scale) + SMALL_ROWS
    }

    pub(super) fn least_width(&self, scale: i32) -> i32 {
        let figure = |number: u8| chalk::columns(&number.to_string(), scale);
        let widths =
            (self.columns.iter()).flat_map(|column| [column.above, column.below].map(figure));
        (widths.max().unwrap_or(0) + GAP_BETWEEN_FIGURES) * self.columns.len() as i32
    }

    pub(super) fn draw(&self, p: &mut Painter, area: Area, scale: i32) {
        let theme = p.theme;
        let pitch = area.w / self.columns.len() as i32;
        let mut rest = area.centred(pitch * self.columns.len() as i32, area.h);
        p.centre(rest.cut_top(1), &self.labels[0], theme.on_felt);
        let mut above = rest.cut_top(figure_rows(scale));
        let rule = rest.cut_top(1);
        p.left(rule, &"─".repeat(rule.w as usize), theme.on_felt);
        p.centre(rest.cut_top(1), &self.labels[1], theme.on_felt);
        let mut below = rest.cut_top(figure_rows(scale));
        let mut notes = rest.cut_top(1);
        let left_out = p.text.dice_table_left_out();
        if width(&left_out) <= pitch * self.left_out {
            p.centre(
                Area {
                    w: pitch * self.left_out,
                    ..notes
                },
                &left_out,
                theme.on_felt,
            );
        }
        // Without lines between them, large figures read as one long number.
        for index in 1..self.columns.len() as i32 {
            for row in [above, below] {
                let line = Area {
                    x: row.x + index * pitch - 1,
                    ..row
                };
                p.vertical_line(line, "│", theme.between(theme.on_felt, theme.felt, FADING));
            }
        }
        for column in &self.columns {
            let [upper, lower] = column.colours;
            let heading = cut_column(&mut above, pitch);
            if !(self.is_headed_by_dice && chalk::die(p, heading, column.above, Seat::First)) {
                chalk::write(p, heading, &column.above.to_string(), scale, upper);
            }
            chalk::write(
                p,
                cut_column(&mut below, pitch),
                &column.below.to_string(),
                scale,
                lower,
            );
            p.centre(
                cut_column(&mut notes, pitch),
                &column.note,
                theme.felt_accent.bold(),
            );
        }
    }
}

/// Without the line on its right.
fn cut_column(row: &mut Area, pitch: i32) -> Area {
    row.cut_left(pitch).cut_left(pitch - 1)
}

/// The largest figures keep a row clear of their labels and rules.
fn figure_rows(scale: i32) -> i32 {
    chalk::rows(scale) + if scale > 1 { 2 } else { 0 }
}
