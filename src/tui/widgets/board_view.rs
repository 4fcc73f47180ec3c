//! A board, with a column at its side for its legend or a panel.

use super::companion::Companion;
use crate::tui::boards::{Board, Scene};
use crate::tui::paint::{Area, Painter};

/// Beyond this width, the side column keeps off the edge of the window.
const WIDTH_WITH_NO_MARGIN: i32 = 90;
/// The side of the face that stands over a legend in a tall window.
const LARGE_FACE: i32 = 32;
/// The rows of a face over a legend in any other, from the finer to the smaller.
const STRIP_ROWS: [i32; 2] = [12, 8];

/// Draws the board, and its legend if there is room and no lens.
pub(crate) fn draw(p: &mut Painter, mut area: Area, board: &dyn Board, scene: &Scene) {
    if scene.lens.is_some() || !(1..=area.h).contains(&board.legend_rows()) {
        return board.draw(p, area, scene);
    }
    let columns = legend_columns(area);
    let legend = cut_side_column(&mut area, columns);
    board.draw(p, area, scene);
    board.draw_legend(p, legend, scene);
}

/// The same with an opponent above the legend, if both fit.
pub(crate) fn draw_with_legend_under(
    p: &mut Painter,
    mut area: Area,
    board: &dyn Board,
    scene: &Scene,
    companion: &Companion,
) {
    let spare_rows = area.h - board.legend_rows();
    let strip_columns = |rows| Companion::strip_columns(2 * rows);
    // The column may grow by one, which costs the board nothing.
    let fits = |&rows: &i32| rows <= spare_rows && strip_columns(rows) <= legend_columns(area) + 1;
    let Some(strip_rows) = STRIP_ROWS.into_iter().find(fits) else {
        return draw(p, area, board, scene);
    };
    let columns = legend_columns(area).max(strip_columns(strip_rows));
    let mut side = cut_side_column(&mut area, columns);
    board.draw(p, area, scene);
    let large = Companion::size_for(LARGE_FACE);
    if side.w >= large.w && side.h >= 2 * large.h {
        companion.draw_in(p, side.cut_top(large.h));
    } else {
        companion.draw_in_strip(p, side.cut_top(strip_rows));
    }
    board.draw_legend(p, side, scene);
}

fn legend_columns(page: Area) -> i32 {
    (page.w / 5 + 10).clamp(26, 40)
}

/// Draws the board, and returns the room for a panel beside it.
pub(crate) fn draw_beside_panel(
    p: &mut Painter,
    mut area: Area,
    board: &dyn Board,
    scene: &Scene,
) -> Area {
    let panel_columns = (area.w / 3).clamp(34, 48);
    let panel = cut_side_column(&mut area, panel_columns);
    board.draw(p, area, scene);
    panel
}

fn cut_side_column(area: &mut Area, columns: i32) -> Area {
    if area.w > WIDTH_WITH_NO_MARGIN {
        area.cut_right(1);
    }
    area.cut_right(columns)
}
