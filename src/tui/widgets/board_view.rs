//! A board with a panel at its side.

use crate::tui::boards::{Board, Scene};
use crate::tui::paint::{Area, Painter};

/// Beyond this width, the side column keeps off the edge of the window.
const WIDTH_WITH_NO_MARGIN: i32 = 90;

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
