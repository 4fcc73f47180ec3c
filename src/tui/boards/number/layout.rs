//! Where the guess, the answer, the tokens and the field lie on the plain board.

use super::digits;
use super::field::LINE_ROWS;
use super::state::NumberBoard;
use crate::tui::paint::Area;

/// From this width, the field has the whole height and the rest stands beside it.
const WIDE: i32 = 100;
/// The fewest rows that hold a strip, a field and the tokens, one under the other.
const STACKED_ROWS: i32 = 16;
const STRIP_ROWS: i32 = 5;
/// The rows that the strip gains in a taller window, for an answer on two lines.
const STRIP_GAIN: i32 = 3;
/// The most rows for the strip above a line of tiles, and for the line.
const TALLEST_STRIP: i32 = 16;
const TALLEST_LINE: i32 = 9;
const WIDEST_PANEL: i32 = 64;
/// The tallest that the panel's parts may spread.
const TALLEST_PANEL: i32 = 38;
const MOST_SPACED_TOKENS: i32 = 18;
const MARGIN: i32 = 1;
/// Under this height, a panel holds only the guess and the answer.
const FULL_PANEL_ROWS: i32 = 14;

#[derive(Default)]
pub(super) struct Layout {
    pub guess: Area,
    /// The last answer or, for the player who holds the secret, the three to choose from.
    pub answer: Area,
    pub tokens: Area,
    /// The row that says what a tile stands for, or else what is still possible.
    pub legend: Area,
    pub field: Area,
}

impl Layout {
    pub(super) fn of(board: &NumberBoard, area: Area, is_picture: bool) -> Self {
        let area = area.inset(MARGIN, 0);
        if is_picture {
            Self::picture(area)
        } else if board.line.is_some() {
            Self::above_a_line(board, area)
        } else if area.w < WIDE && area.h >= STACKED_ROWS {
            Self::stacked(board, area)
        } else {
            Self::side_by_side(area)
        }
    }

    fn picture(mut area: Area) -> Self {
        let rows = if area.h >= STACKED_ROWS {
            area.h / 3
        } else {
            0
        };
        Self {
            guess: area.cut_top(rows),
            field: area,
            ..Self::default()
        }
    }

    fn stacked(board: &NumberBoard, mut area: Area) -> Self {
        let spare = area.h - STACKED_ROWS;
        area.cut_top(i32::from(spare > STRIP_GAIN + 1));
        let strip = area.cut_top(STRIP_ROWS + (spare - 1).clamp(0, STRIP_GAIN));
        area.cut_top(spare.min(1));
        let foot = area.cut_bottom(1);
        Self::of_bands(board, strip, area, foot)
    }

    fn above_a_line(board: &NumberBoard, area: Area) -> Self {
        let mut area = area.centred(area.w, TALLEST_STRIP + TALLEST_LINE + 1);
        let foot = area.cut_bottom(1);
        let field = area.cut_bottom((area.h * 2 / 5).clamp(LINE_ROWS, TALLEST_LINE));
        Self::of_bands(board, area, field, foot)
    }

    fn of_bands(board: &NumberBoard, mut strip: Area, field: Area, mut foot: Area) -> Self {
        // A long guess takes more of the strip, unless the three answers need it.
        let long_guess = if board.is_answering() {
            0
        } else {
            (digits::most_width(board.game.max()) + digits::QUESTION_COLUMNS).min(strip.w / 2)
        };
        // Many tokens are set close, and leave their words to the legend.
        let bound = board.game.bound() as i32;
        let token_columns = if bound > MOST_SPACED_TOKENS {
            bound + 2
        } else {
            foot.w / 2
        };
        // In the order in which they come: a guess and its answers, or an answer and the next guess.
        let guess = if board.is_answering() || board.is_over() {
            strip.cut_left((strip.w * 2 / 5).max(long_guess))
        } else {
            strip.cut_right((strip.w / 3).max(long_guess))
        };
        Self {
            guess,
            answer: strip,
            tokens: foot.cut_left(token_columns),
            legend: foot,
            field,
        }
    }

    fn side_by_side(mut area: Area) -> Self {
        let panel = area.cut_left((area.w * 2 / 5).min(WIDEST_PANEL));
        let mut panel = panel.centred(panel.w, TALLEST_PANEL);
        let is_full = panel.h >= FULL_PANEL_ROWS;
        let legend = panel.cut_bottom(if is_full { 2 } else { 0 }).row(0);
        let tokens = panel.cut_bottom(if is_full { panel.h / 5 } else { 1 });
        Self {
            guess: panel.cut_top((panel.h + 1) / 2),
            answer: panel,
            tokens,
            legend,
            field: area,
        }
    }
}
