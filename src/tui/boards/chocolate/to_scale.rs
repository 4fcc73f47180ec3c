//! A lone bar at the same scale as others, so that their shapes can be compared.

use super::square;
use crate::games::Position;
use crate::games::chocolate::{Bar, Chocolate};
use crate::tui::paint::{Area, Painter, Point, rows_for};

const LARGEST_SIDE: i32 = 12;

pub(super) fn draw(p: &mut Painter, area: Area, bar: Bar, all: &[Position]) {
    let games = all.iter().filter_map(|position| position.of::<Chocolate>());
    let fitting_side =
        |bar: Bar| (area.w / i32::from(bar.columns)).min(2 * area.h / i32::from(bar.rows));
    let sides = games.flat_map(Chocolate::bars).map(fitting_side);
    let mut side = sides.fold(LARGEST_SIDE, i32::min).max(1);
    if p.lacks_half_blocks && side > 2 {
        side -= side % 2;
    }

    let (columns, rows) = (i32::from(bar.columns), i32::from(bar.rows));
    let cells = area.centred(columns * side, rows_for(rows * side));
    let origin = Point::new(cells.x, cells.y);
    let theme = p.theme;
    p.pixels(cells, theme.background, |canvas| {
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)))
        {
            let corner = origin.to_pixel().moved(column * side, row * side);
            let colours = if (column, row) == (0, 0) {
                theme.green_square
            } else {
                theme.chocolate
            };
            square::draw(canvas, corner, side, colours, (column + row) % 2 == 1);
        }
        square::draw_face(canvas, origin.to_pixel(), side, theme.pip);
    });
    square::mark_small_green(p, origin, side);
}
