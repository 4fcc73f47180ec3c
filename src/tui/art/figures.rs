//! Numbers five pixels high, for labels beside which the large letters would crowd.

use crate::tui::paint::{Area, Painter};
use crate::tui::theme::Rgb;

/// The digits from 0 to 9, each followed by a gap.
const DIGITS: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ### ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ",
    "#.# .#. ### .## ### ### ### ..# ### ### ",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ",
    "### ### ### ### ..# ### ### ..# ### ### ",
];
/// Columns from one digit to the next.
pub(crate) const FIGURE_PITCH: i32 = 4;
/// The rows that a figure needs.
pub(crate) const FIGURE_ROWS: i32 = 3;

impl Painter<'_> {
    /// Writes `number` in the middle of some pixels. Returns whether it could.
    pub(crate) fn figure(&mut self, pixels: Area, number: u32, colour: Rgb) -> bool {
        let digits = number.to_string();
        let width = digits.len() as i32 * FIGURE_PITCH - 1;
        let height = DIGITS.len() as i32;
        if self.lacks_half_blocks || pixels.h < height || pixels.w < width {
            return false;
        }
        let Area {
            x: left, y: top, ..
        } = pixels.centred(width, height);
        let area = Area::new(left, top / 2, width, FIGURE_ROWS);
        let pitch = FIGURE_PITCH as usize;
        self.pixels(area, self.theme.background, |canvas| {
            for (x, digit) in (left..).step_by(pitch).zip(digits.bytes()) {
                let start = usize::from(digit - b'0') * pitch;
                for (y, row) in (top..).zip(DIGITS) {
                    for (column, _) in row[start..start + pitch].match_indices('#') {
                        canvas.dot(x + column as i32, y, colour);
                    }
                }
            }
        });
        true
    }
}
