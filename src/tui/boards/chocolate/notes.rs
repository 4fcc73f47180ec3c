//! What the lens writes on a bar and around it.

use super::bar::{BarLayout, Square};
use super::breaking::Breaking;
use super::labels;
use super::layout::POINTER_ROOM;
use super::tracing::{Tracing, light_of};
use crate::games::chocolate::{Break, Cut};
use crate::tui::paint::{Area, Ink, Painter, Point, rows_for, width};

/// `apart` is the break whose piece stands apart.
pub(super) fn draw(p: &mut Painter, bar: &BarLayout, apart: Option<Break>, tracing: &Tracing) {
    let breaking = apart.map(|chosen| Breaking::new(bar, chosen, 0.0, 0));
    let corner_of = |square| {
        breaking
            .as_ref()
            .map_or(bar.corner_of(square), |piece| piece.corner_of(square))
    };
    match apart {
        Some(chosen) if tracing.is_of_a_lone_bar() => say_what_is_left(p, bar, chosen, tracing),
        _ => labels::draw(p, bar, apart, !tracing.is_of_a_lone_bar()),
    }
    if tracing.is_of_a_lone_bar() {
        name_squares(p, bar, tracing, &corner_of);
        if tracing.tells_the_secret {
            name_overhang(p, bar, tracing, &corner_of);
        }
    }
    for &win in tracing.wins.iter().filter(|_| tracing.is_traced()) {
        mark_win(p, bar, win, Some(win) == apart, &corner_of);
    }
}

fn say_what_is_left(p: &mut Painter, bar: &BarLayout, chosen: Break, tracing: &Tracing) {
    labels::draw_break_line(p, bar, chosen);
    let kept = bar.kept_by(chosen);
    let size = format!("{} × {}", kept.w, kept.h);
    let (mark, words, colour) = if kept.w == kept.h {
        ("✓", p.text.bar_lens_leaves_square(&size), p.theme.good)
    } else {
        ("✗", p.text.bar_lens_leaves_oblong(&size), p.theme.bad)
    };
    let mut label = format!("{mark} {words}");
    if !tracing.tells_the_secret || !labels::fits_under(bar, &label) {
        label = format!("{mark} {size}");
    }
    labels::write_under(p, bar, &label, colour.bold());
}

/// Each nested square bears its size in its far corner. If those are too small, the largest bears
/// it in its middle.
fn name_squares(
    p: &mut Painter,
    bar: &BarLayout,
    tracing: &Tracing,
    corner_of: &dyn Fn(Square) -> Point,
) {
    let largest = i32::from(tracing.bar.square_side());
    let name = |size: i32| format!("{size}×{size}");
    let bright = p.theme.pip.on(light_of(p.theme));
    if width(&name(largest)) >= bar.side {
        let middle = Square {
            column: largest / 2,
            row: largest / 2,
        };
        let name = format!(" {} ", name(largest));
        if tracing.is_traced() && width(&name) < (largest - 2) * bar.side {
            write_across(p, cells_at(corner_of(middle), bar.side), &name, bright);
        }
        return;
    }
    for size in 2..=tracing.squares_traced() as i32 {
        let corner = corner_of(Square {
            column: size - 1,
            row: size - 1,
        });
        write_across(p, cells_at(corner, bar.side - 1), &name(size), bright);
    }
}

fn name_overhang(
    p: &mut Painter,
    bar: &BarLayout,
    tracing: &Tracing,
    corner_of: &dyn Fn(Square) -> Point,
) {
    let Some((cut, count)) = tracing.bar.overhang().filter(|_| tracing.is_traced()) else {
        return;
    };
    let square = i32::from(tracing.bar.square_side());
    let first = corner_of(match cut {
        Cut::Columns => Square {
            column: square,
            row: 0,
        },
        Cut::Rows => Square {
            column: 0,
            row: square,
        },
    });
    let last = corner_of(Square {
        column: bar.columns - 1,
        row: bar.rows - 1,
    });
    let height = rows_for(last.y + bar.side) - first.y / 2;
    let cells = Area::new(first.x, first.y / 2, last.x + bar.side - first.x, height);
    let in_full = match cut {
        Cut::Columns => p.text.bar_lens_extra_columns(count),
        Cut::Rows => p.text.bar_lens_extra_rows(count),
    };
    let names = [
        format!(" {in_full} "),
        format!(" {} ", p.text.bar_lens_too_many(count)),
        format!(" +{count} "),
        format!("+{count}"),
    ];
    if let Some(name) = names.iter().find(|name| width(name) <= cells.w) {
        write_across(p, cells, name, p.theme.text.on(p.theme.background));
    }
}

/// A check at the start of the line, in place of the cursor's pointer if that is on it.
fn mark_win(
    p: &mut Painter,
    bar: &BarLayout,
    win: Break,
    is_apart: bool,
    corner_of: &dyn Fn(Square) -> Point,
) {
    let kept = bar.kept_by(win);
    let ink = p.theme.on_accent.on(p.theme.good);
    match win.cut {
        Cut::Columns => {
            let groove = corner_of(Square {
                column: kept.w - 1,
                row: 0,
            })
            .x + bar.side
                - 1;
            let x = if is_apart {
                labels::break_line_x(bar, win)
            } else {
                groove
            };
            p.put(x - 1, bar.origin.y - POINTER_ROOM.h, "✓▼", ink);
        }
        Cut::Rows => {
            let groove = corner_of(Square {
                column: 0,
                row: kept.h - 1,
            })
            .y + bar.side
                - 1;
            let y = if is_apart {
                labels::break_line_y(bar, win)
            } else {
                groove / 2
            };
            p.put(bar.origin.x - POINTER_ROOM.w, y, "✓▶", ink);
        }
    }
}

/// The cells of the square of pixels that begins at `corner`.
fn cells_at(corner: Point, side: i32) -> Area {
    let top = rows_for(corner.y);
    Area::new(corner.x, top, side, ((corner.y + side) / 2 - top).max(1))
}

fn write_across(p: &mut Painter, cells: Area, words: &str, ink: Ink) {
    p.put(
        cells.x + (cells.w - width(words)) / 2,
        cells.y + (cells.h - 1) / 2,
        words,
        ink,
    );
}
