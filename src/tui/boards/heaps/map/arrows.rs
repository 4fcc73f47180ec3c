//! The frame around the map's current cell, and an arrow from it for each winning move.

use super::layout::{ARROW_ROWS, Layout};
use crate::games::heaps::map::Cell;
use crate::tui::paint::{Area, Painter, Point};

/// From this pitch, in rows, an arrow is drawn instead of written.
const PITCH_FOR_PIXELS: i32 = 4;

pub(super) fn draw(p: &mut Painter, layout: &Layout, focus: Cell, targets: &[Cell]) {
    draw_frame(p, layout, focus);
    for &target in targets {
        if layout.is_strip {
            draw_hop(p, layout, focus, target);
        } else if layout.has_fine_gaps() && layout.pitch.h >= PITCH_FOR_PIXELS {
            draw_in_pixels(p, layout, focus, target);
        } else {
            draw_in_characters(p, layout, focus, target);
        }
    }
}

fn draw_frame(p: &mut Painter, layout: &Layout, focus: Cell) {
    let (tile, theme) = (layout.pixels_of(focus), p.theme);
    let frame = tile.inset(-1, -1);
    if !layout.has_fine_gaps() {
        for y in tile.y / 2..tile.bottom() / 2 {
            p.put(frame.x, y, "[", theme.accent.bold());
            p.put(frame.right() - 1, y, "]", theme.accent.bold());
        }
        return;
    }
    p.pixels(
        layout.area_of(focus).inset(-1, -1),
        theme.background,
        |canvas| {
            canvas.rect(frame.x, frame.y, frame.w, 1, theme.accent);
            canvas.rect(frame.x, frame.bottom() - 1, frame.w, 1, theme.accent);
            canvas.rect(frame.x, tile.y, 1, tile.h, theme.accent);
            canvas.rect(frame.right() - 1, tile.y, 1, tile.h, theme.accent);
        },
    );
}

/// Over the cells of a strip, and down onto the target.
fn draw_hop(p: &mut Painter, layout: &Layout, focus: Cell, target: Cell) {
    let ink = p.theme.accent.bold();
    let top = layout.labels.y - ARROW_ROWS;
    let from = layout.middle_of(focus).x;
    let to = layout.middle_of(target).x;
    p.put(to, top, &"─".repeat((from - to) as usize), ink);
    p.put(from, top, "╮", ink);
    p.put(from, top + 1, "│", ink);
    p.put(to, top, "╭", ink);
    p.put(to, top + 1, "▼", ink);
}

/// From the middle of the tile in focus to the edge of the target.
fn draw_in_pixels(p: &mut Painter, layout: &Layout, focus: Cell, target: Cell) {
    let (from, to) = (layout.pixels_of(focus), layout.pixels_of(target));
    let middle = |tile: Area| Point::new(tile.x + tile.w / 2, tile.y + tile.h / 2);
    let tail = middle(from);
    // `back` leads from the tip to the tail.
    let (tip, back) = if target.down == focus.down {
        (Point::new(to.right(), tail.y), Point::new(1, 0))
    } else {
        (Point::new(tail.x, to.bottom()), Point::new(0, 1))
    };
    let length = tail.x - tip.x + tail.y - tip.y;
    let head_length = (from.w.min(from.h) + 3) / 4 + 1;
    let theme = p.theme;
    p.pixels(layout.tiles, theme.background, |canvas| {
        for along in 0..=length {
            let spread = if along < head_length { along } else { 0 };
            for aside in -spread..=spread {
                let at = tip.moved(
                    along * back.x + aside * back.y,
                    along * back.y + aside * back.x,
                );
                canvas.dot(at.x, at.y, theme.text);
            }
        }
    });
}

fn draw_in_characters(p: &mut Painter, layout: &Layout, focus: Cell, target: Cell) {
    let ink = p.theme.text.bold();
    let tail = layout.middle_of(focus);
    let to = layout.area_of(target);
    if target.down == focus.down {
        let tip = to.right() - 1;
        let shaft = "━".repeat((tail.x - tip).max(0) as usize);
        p.put(tip, tail.y, &format!("◀{shaft}"), ink);
    } else {
        let tip = to.bottom();
        p.vertical_line(
            Area::new(tail.x, tip, 1, tail.y + 1 - tip),
            "┃",
            p.theme.text,
        );
        p.put(tail.x, tip, "▲", ink);
    }
}
