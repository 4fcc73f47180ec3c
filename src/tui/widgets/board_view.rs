//! A board, with a column at its side for its legend, a panel or both.

use crate::tui::boards::{Board, Scene};
use crate::tui::paint::{Area, Painter};

/// Beyond this width, the side column keeps off the edge of the window.
const WIDTH_WITH_NO_MARGIN: i32 = 90;

/// Draws the board, and its legend if there is room.
pub(crate) fn draw(p: &mut Painter, mut area: Area, board: &dyn Board, scene: &Scene) {
    if !(1..=area.h).contains(&board.legend_rows()) {
        return board.draw(p, area, scene);
    }
    let legend_columns = (area.w / 5 + 10).clamp(26, 40);
    let legend = cut_side_column(&mut area, legend_columns);
    board.draw(p, area, scene);
    board.draw_legend(p, legend, scene);
}

/// Draws the board, and returns the room for a panel. The legend goes under it if both fit.
pub(crate) fn draw_beside_panel(
    p: &mut Painter,
    mut area: Area,
    board: &dyn Board,
    scene: &Scene,
) -> Area {
    let panel_columns = (area.w * 28 / 100).clamp(34, 56);
    let mut panel = cut_side_column(&mut area, panel_columns);
    board.draw(p, area, scene);
    let legend_rows = board.legend_rows();
    if legend_rows > 0 && panel.h >= legend_rows + board.why_rows() {
        board.draw_legend(p, panel.cut_bottom(legend_rows), scene);
    }
    panel
}

fn cut_side_column(area: &mut Area, columns: i32) -> Area {
    if area.w > WIDTH_WITH_NO_MARGIN {
        area.cut_right(1);
    }
    area.cut_right(columns)
}
