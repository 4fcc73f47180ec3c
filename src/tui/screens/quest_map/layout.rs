//! Where the paths lie. The chosen one is the tallest.

use super::stop::Stop;
use crate::session::STEPS_PER_PATH;
use crate::tui::boards;
use crate::tui::paint::Area;

/// The fewest rows by which the chosen path is taller than the others.
const CHOSEN_EXTRA_ROWS: i32 = 2;
const MOST_EXTRA_ROWS: i32 = 4;
/// Above each path: a gap or, in a narrow window, the game's name on a line.
const HEAD_ROWS: i32 = 1;
/// From this height, the chosen path has as much room above it as its pointer takes below.
const PADDED_BAND: i32 = 8;
const TALLEST_PATH: i32 = 9;
const WIDEST_MAP: i32 = 200;
/// From this width, a game's name stands beside its picture instead of above it.
const WIDE: i32 = 110;
const NAME_COLUMNS: i32 = 12;
/// In a narrow window. One more column keeps it clear of the first star.
const PICTURE_COLUMNS: i32 = 11;
/// Enough for a motto on two lines.
const NARROWEST_CARD: i32 = 13;
// As shares of the map's width.
const PICTURE_PERCENT: i32 = 13;
const CARD_PERCENT: i32 = 12;
const TROPHY_PERCENT: i32 = 7;
const NARROWEST_TROPHY: i32 = 6;

pub(super) struct PathLayout {
    pub whole: Area,
    pub picture: Area,
    pub name: Area,
    /// Whether the name is on a line above the path, rather than beside the picture.
    pub has_heading: bool,
    /// The row of the pointer, which only the chosen path has.
    pub foot: Area,
    /// The five steps, side by side.
    steps: Area,
    card: Area,
    trophy: Area,
}

impl PathLayout {
    /// One for each game, from the top.
    pub(super) fn all(area: Area, chosen: Option<usize>, has_trophies: bool) -> Vec<Self> {
        let count = boards::MENU.len() as i32;
        let rows = ((area.h - CHOSEN_EXTRA_ROWS) / count).min(TALLEST_PATH);
        let spare = area.h - count * rows;
        let extra = chosen.map_or(0, |_| spare.min(MOST_EXTRA_ROWS));
        // What is left is shared evenly between the paths.
        let gap = (spare - extra) / count;
        let mut paths = area.centred(WIDEST_MAP, count * (gap + rows) + extra);
        let path = |row| {
            let is_chosen = chosen == Some(row);
            paths.cut_top(gap);
            let head = paths.cut_top(HEAD_ROWS);
            let whole = paths.cut_top(rows - HEAD_ROWS + if is_chosen { extra } else { 0 });
            Self::of(head, whole, is_chosen, has_trophies)
        };
        (0..boards::MENU.len()).map(path).collect()
    }

    fn of(head: Area, whole: Area, is_chosen: bool, has_trophies: bool) -> Self {
        let is_wide = whole.w >= WIDE;
        let mut rest = whole.inset(if is_wide { 2 } else { 1 }, 0);
        let foot = rest.cut_bottom(i32::from(is_chosen));
        rest.cut_top(i32::from(is_chosen && whole.h >= PADDED_BAND));
        let (picture, name) = if is_wide {
            let picture = rest.cut_left(whole.w * PICTURE_PERCENT / 100);
            (
                picture,
                rest.cut_left(NAME_COLUMNS).row((picture.h - 1) / 2),
            )
        } else {
            let picture = rest.cut_left(PICTURE_COLUMNS);
            rest.cut_left(1);
            (picture, head.inset(1, 0))
        };
        let trophy_columns = (whole.w * TROPHY_PERCENT / 100).max(NARROWEST_TROPHY);
        let trophy = rest.cut_right(if has_trophies { trophy_columns } else { 0 });
        let card = rest.cut_right((whole.w * CARD_PERCENT / 100).max(NARROWEST_CARD));
        Self {
            whole,
            picture,
            name,
            has_heading: !is_wide,
            foot,
            steps: rest,
            card,
            trophy,
        }
    }

    pub(super) fn place(&self, stop: Stop) -> Area {
        match stop {
            Stop::Step(index) => {
                let count = STEPS_PER_PATH as i32;
                let columns = self.steps.w / count;
                let mut steps = self.steps.centred(columns * count, self.steps.h);
                steps.cut_left(index as i32 * columns);
                steps.cut_left(columns)
            }
            Stop::Card => self.card,
            Stop::Challenges => self.trophy,
        }
    }
}
