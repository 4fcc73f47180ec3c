//! What is written around a bar: the line of the chosen break, and the size under it.

use super::bar::BarLayout;
use super::breaking::COLUMN_GAP;
use super::layout::POINTER_ROOM;
use crate::games::chocolate::{Break, Cut};
use crate::text::games::chocolate::piece;
use crate::tui::paint::{Area, Ink, Painter, rows_for, width};

/// Columns that a long label leaves free on each side of its slot.
const LABEL_MARGIN: i32 = 1;

pub(super) fn draw(p: &mut Painter, bar: &BarLayout, preview: Option<Break>, is_numbered: bool) {
    let number = if is_numbered {
        format!("#{} · ", bar.index + 1)
    } else {
        String::new()
    };
    let Some(chosen) = preview else {
        let label = format!("{number}{} × {}", bar.columns, bar.rows);
        write_under(p, bar, &label, p.theme.muted.into());
        return;
    };
    draw_break_line(p, bar, chosen);
    let kept = bar.kept_by(chosen);
    let piece = piece(p.text, chosen);
    let sentence = p.text.break_preview(piece, kept.w, kept.h);
    let mut label = format!("{number}{sentence}");
    if !fits_under(bar, &label) {
        label = format!("→ {} × {}", kept.w, kept.h);
    }
    write_under(p, bar, &label, p.theme.accent.bold());
}

pub(super) fn draw_break_line(p: &mut Painter, bar: &BarLayout, chosen: Break) {
    let area = bar.area();
    match chosen.cut {
        Cut::Columns => {
            let x = break_line_x(bar, chosen);
            p.put(x, area.y - POINTER_ROOM.h, "▼", p.theme.accent);
            p.vertical_line(Area { x, ..area }, "┊", p.theme.accent);
        }
        Cut::Rows => {
            let y = break_line_y(bar, chosen);
            // The line sticks out by a cell at each end.
            let line = format!("▶{}", "┈".repeat(area.w as usize + 2));
            p.put(area.x - POINTER_ROOM.w, y, &line, p.theme.accent);
        }
    }
}

/// For a break between columns.
pub(super) fn break_line_x(bar: &BarLayout, chosen: Break) -> i32 {
    bar.origin.x + bar.kept_by(chosen).w * bar.side + COLUMN_GAP / 2
}

/// For a break between rows.
pub(super) fn break_line_y(bar: &BarLayout, chosen: Break) -> i32 {
    bar.origin.y + rows_for(bar.kept_by(chosen).h * bar.side)
}

pub(super) fn fits_under(bar: &BarLayout, label: &str) -> bool {
    width(label) + 2 * LABEL_MARGIN <= bar.slot.w
}

/// Centred under the bar, as far as its slot allows.
pub(super) fn write_under(p: &mut Painter, bar: &BarLayout, label: &str, ink: Ink) {
    let length = width(label);
    let centred = bar.origin.x + (bar.area().w - length) / 2;
    let x = centred.min(bar.slot.right() - length).max(bar.slot.x);
    let y = bar.label_y();
    p.fill(Area::new(x, y, length, 1), p.theme.background);
    p.put(x, y, label, ink);
}
