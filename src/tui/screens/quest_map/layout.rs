//! Where the paths lie. The chosen one is the tallest.

use super::stop::Stop;
use crate::session::STEPS_PER_PATH;
use crate::tui::boards;
use crate::tui::paint::Area;

/// The fewest rows by which the chosen path is taller than the others.
const CHOSEN_EXTRA_ROWS: i32 = 2;
/// Under each path, for the pointer and, in a narrow window, the game's name.
pub(super) const FOOT_ROWS: i32 = 1;
const TALLEST_PATH: i32 = 9;
const WIDEST_MAP: i32 = 200;
/// From this width, a game's name stands beside its picture instead of under it.
const WIDE: i32 = 110;
const NAME_COLUMNS: i32 = 12;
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
        let extra = chosen.map_or(0, |_| spare.min((rows / 2).max(CHOSEN_EXTRA_ROWS)));
        // What is left keeps the paths clear of the title bar, then of the chosen one's band.
        let gap = i32::from(chosen.is_some() && spare - extra >= 2);
        let mut paths = area.centred(WIDEST_MAP, area.h);
        paths.cut_top((spare - extra - gap + 1) / 2);
        let path = |row| {
            let is_chosen = chosen == Some(row);
            let whole = paths.cut_top(if is_chosen { rows + extra } else { rows });
            paths.cut_top(if is_chosen { gap } else { 0 });
            Self::of(whole, has_trophies)
        };
        (0..boards::MENU.len()).map(path).collect()
    }

    fn of(whole: Area, has_trophies: bool) -> Self {
        let is_wide = whole.w >= WIDE;
        let mut rest = whole.inset(if is_wide { 2 } else { 1 }, 0);
        let (picture, name) = if is_wide {
            let mut picture = rest.cut_left(whole.w * PICTURE_PERCENT / 100);
            picture.cut_bottom(FOOT_ROWS);
            (
                picture,
                rest.cut_left(NAME_COLUMNS).row((picture.h - 1) / 2),
            )
        } else {
            let mut column = rest.cut_left(NAME_COLUMNS);
            let name = column.cut_bottom(FOOT_ROWS);
            (column, name)
        };
        let trophy_columns = (whole.w * TROPHY_PERCENT / 100).max(NARROWEST_TROPHY);
        let trophy = rest.cut_right(if has_trophies { trophy_columns } else { 0 });
        let card = rest.cut_right((whole.w * CARD_PERCENT / 100).max(NARROWEST_CARD));
        Self {
            whole,
            picture,
            name,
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
