//! Where the guess, the prompt and the bars lie, and which column stands for which number.

use super::NumberBoard;
use crate::games::number::Interval;
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter};

/// Columns that a bar's label takes besides the digits of its guess.
const LABEL_PADDING: i32 = 4;
/// The row above the bars and the row under them, on which the ends of intervals are written.
const AXIS_ROWS: i32 = 2;

pub(super) struct Layout {
    /// For the guess, in large digits.
    pub headline: Area,
    pub prompt: Option<Prompt>,
    pub bars: BarsLayout,
}

/// What stands between the guess and the bars.
pub(super) enum Prompt {
    /// The three answers, for the player who holds the secret.
    Answers(Area),
    /// The numbers that are still possible, for the player who guesses.
    StillPossible(Area),
}

impl Layout {
    pub(super) fn of(board: &NumberBoard, p: &Painter, area: Area, scene: &Scene) -> Self {
        let side_margin = if area.w > 60 { area.w / 14 } else { 2 };
        let mut rest = area.inset(side_margin, 0);
        skip_row_if_taller(&mut rest, 14);
        let headline = rest.cut_top((rest.h * 2 / 5).clamp(4, 18));
        skip_row_if_taller(&mut rest, 9);
        let prompt = if scene.is_picture || board.is_over() {
            None
        } else if board.is_answering() {
            let rows = if p.is_large() { 6 } else { 3 };
            Some(Prompt::Answers(rest.cut_top(rows)))
        } else {
            Some(Prompt::StillPossible(rest.cut_top(1)))
        };
        skip_row_if_taller(&mut rest, 8);
        let bars = BarsLayout::of(board, rest);
        Self {
            headline,
            prompt,
            bars,
        }
    }
}

/// Leaves a blank row at the top of an area that has more than so many.
fn skip_row_if_taller(area: &mut Area, rows: i32) {
    if area.h > rows {
        area.cut_top(1);
    }
}

pub(super) struct BarsLayout {
    pub scale: Scale,
    /// The row for the two ends of the scale.
    pub axis: Area,
    /// The rows of the latest attempts, oldest first: as many as there is room for.
    pub past: Vec<Area>,
    /// The rows of the interval that is still possible.
    pub current: Area,
    /// What is left under that, perhaps nothing.
    pub below: Area,
    /// The column on the right, for the guesses.
    labels: Area,
}

impl BarsLayout {
    fn of(board: &NumberBoard, mut area: Area) -> Self {
        let (thickness, gap) = match area.h {
            18.. => (2, 1),
            6.. => (1, 1),
            _ => (1, 0),
        };
        let pitch = thickness + gap;
        // The last bar needs no gap after it.
        let room = (area.h - AXIS_ROWS + gap) / pitch;
        let room_for_past = if board.is_over() { room } else { room - 1 };
        let in_sight = board.latest_attempts(room_for_past.max(0) as usize);

        let digits = board.game.max().to_string().len() as i32;
        let labels = area.cut_right(digits + LABEL_PADDING);
        // The scale zooms to the oldest bar in sight, so that a large interval never shrinks to
        // nothing.
        let scale = Scale {
            numbers: in_sight
                .first()
                .map_or(board.game.possible(), |oldest| oldest.possible),
            cells: area,
        };
        let axis = area.cut_top(1);
        let past = in_sight
            .iter()
            .map(|_| Area {
                h: thickness,
                ..area.cut_top(pitch)
            })
            .collect();
        let current = area.cut_top(thickness);
        Self {
            scale,
            axis,
            past,
            current,
            below: area,
            labels,
        }
    }

    /// The line beside the bar that lies in `rows`.
    pub(super) fn label_beside(&self, rows: Area) -> Area {
        Area {
            y: rows.y + rows.h / 2,
            h: 1,
            ..self.labels
        }
    }
}

/// The ends of an interval, both included. They lie between whole numbers while it closes in.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub low: f64,
    pub high: f64,
}

impl From<Interval> for Ends {
    fn from(interval: Interval) -> Self {
        Self {
            low: interval.low().into(),
            high: interval.high().into(),
        }
    }
}

/// Numbers along a row of cells, each with an equal share of it.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub numbers: Interval,
    pub cells: Area,
}

impl Scale {
    /// The column at which a number's share begins.
    fn start_of(self, number: f64) -> i32 {
        let share = (number - f64::from(self.numbers.low())) / f64::from(self.numbers.count());
        self.cells.x + (share.clamp(0.0, 1.0) * f64::from(self.cells.w)) as i32
    }

    fn last_column(self) -> i32 {
        self.cells.right() - 1
    }

    /// The column in the middle of a number's share.
    pub(super) fn column_of(self, number: u32) -> i32 {
        self.start_of(f64::from(number) + 0.5)
            .min(self.last_column())
    }

    /// The number in the middle of a column.
    pub(super) fn number_at(self, x: i32) -> u32 {
        let share = (f64::from(x - self.cells.x) + 0.5) / f64::from(self.cells.w);
        self.numbers.low() + (share * f64::from(self.numbers.count())) as u32
    }

    /// The part of `rows` that an interval covers: at least a column.
    pub(super) fn bar_of(self, ends: Ends, rows: Area) -> Area {
        let x = self.start_of(ends.low).min(self.last_column());
        let width = (self.start_of(ends.high + 1.0) - x).max(1);
        Area::new(x, rows.y, width, rows.h)
    }
}
