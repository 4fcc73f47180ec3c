//! How the lens shares its room.

use crate::tui::boards::dice::layout::least_table_rows;
use crate::tui::paint::Area;

/// Three blocks of six cells side by side, at two columns a cell.
const NARROWEST_GRID: i32 = 38;
const WIDE: i32 = 100;
const VERY_WIDE: i32 = 170;
/// Two hands of dice that are large enough for the words under them.
const ROWS_FOR_FINE_DICE: i32 = 16;
const COLUMNS_FOR_FINE_DICE: i32 = 52;
/// Two hands of the smallest dice in pixels.
const ROWS_FOR_SMALL_DICE: i32 = 14;
const FEWEST_CHOICES: i32 = 3;

pub(super) struct Regions {
    table: Area,
    pub grid: Area,
    pub choices: Area,
}

impl Regions {
    pub(super) fn of(area: Area, dice: i32) -> Self {
        let mut table = area;
        let grid_columns = match area.w {
            VERY_WIDE.. => area.w * 44 / 100,
            WIDE.. => area.w * 53 / 100,
            _ => NARROWEST_GRID,
        };
        let grid = table.cut_right(grid_columns);
        // A narrow table needs the margin that it would keep on its left.
        let overhang = i32::from(area.w < WIDE);
        let dice_rows = match table.w {
            COLUMNS_FOR_FINE_DICE.. => ROWS_FOR_FINE_DICE,
            _ => ROWS_FOR_SMALL_DICE,
        };
        // Three quarters, as an even number for the two hands to share.
        let usual_rows = (2 * ((area.h * 3 + 4) / 8))
            .max(dice_rows)
            .min(area.h - FEWEST_CHOICES);
        // No die may be hidden: the choices give way, and then the grid.
        let least_rows = least_table_rows(dice, table.w + overhang);
        if least_rows > area.h {
            return Self {
                table: area,
                grid: Area::default(),
                choices: Area::default(),
            };
        }
        let choices = table.cut_bottom(area.h - usual_rows.max(least_rows));
        Self {
            table: Area::new(table.x - overhang, table.y, table.w + overhang, table.h),
            grid,
            choices: choices.inset(1, 0),
        }
    }

    /// For a picture, which has no room for the table.
    pub(super) fn grid_alone(area: Area) -> Self {
        Self {
            table: Area::default(),
            grid: area,
            choices: Area::default(),
        }
    }

    /// Between the whole area and its own corner of it.
    pub(super) fn table_on_its_way(&self, whole: Area, progress: f32) -> Area {
        let between = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
        Area {
            w: between(whole.w, self.table.w),
            h: between(whole.h, self.table.h),
            ..self.table
        }
    }
}
