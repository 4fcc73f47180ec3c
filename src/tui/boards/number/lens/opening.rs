//! The first half of the lens's opening: the lit tiles leave the field and line up in one bar.

use tachyonfx::Interpolation;

use super::layout::{Layout, Scale};
use crate::tui::boards::Scene;
use crate::tui::boards::number::state::NumberBoard;
use crate::tui::boards::number::{layout as plain, tiles};
use crate::tui::paint::{Area, Painter};

/// `share` of the way, from 0 to 1, to the first step of the staircase that has this scale.
pub(super) fn line_up(
    board: &NumberBoard,
    p: &mut Painter,
    area: Area,
    scene: &Scene,
    (layout, scale): (&Layout, Scale),
    share: f32,
) {
    let Some(&(_, first_step)) = layout.steps.first() else {
        return;
    };
    let grid = tiles::grid(
        board,
        plain::Layout::of(board, area, scene.is_picture).field,
        scene,
    );
    let (field, theme) = (grid.field, p.theme);
    let eased = Interpolation::SmoothStep.alpha(share);
    let between = |from: i32, to: i32| from + ((to - from) as f32 * eased).round() as i32;
    let is_lit = |&tile: &u64| tiles::holds_possible(board, field, tile);
    p.pixels(area, theme.background, |canvas| {
        for tile in field.tiles().filter(is_lit) {
            let (from, numbers) = (grid.place_of(tile), field.numbers_of(tile));
            let to = scale.span(*numbers.start(), *numbers.end(), first_step);
            canvas.rect(
                between(from.x, to.x),
                between(2 * from.y, 2 * to.y),
                between(from.w - 1, to.w),
                between(2 * from.h - 1, 2 * to.h - 1),
                tiles::lit_colour(board, theme, field.height_of(tile)),
            );
        }
    });
}
