//! Who was winning before each move: bars above the line for one seat, below for the other.

use crate::session::review::{Note, Review};
use crate::text::layout::shorten;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, visible_page};

const NARROWEST_COLUMN: i32 = 3;
const WIDEST_COLUMN: i32 = 14;
const PIXELS_PER_ROW: i32 = 2;

/// `area` has an odd number of rows: the middle one holds each move's mark. `ply` is the move on
/// the board, and `go_to` gives what a click on another one does.
pub(crate) fn draw(
    p: &mut Painter,
    mut area: Area,
    review: &Review,
    ply: usize,
    names: &[String; 2],
    go_to: impl Fn(usize) -> Action,
) {
    let notes = &review.notes;
    let label_columns = area.w / 7 + 2;
    area = area.centred(label_columns + notes.len() as i32 * WIDEST_COLUMN, area.h);
    let labels = area.cut_left(label_columns);
    let column_width = (area.w / notes.len().max(1) as i32).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
    let current = notes.iter().rposition(|note| note.ply <= ply).unwrap_or(0);
    let shown = visible_page(current, notes.len(), area.w / column_width);

    draw_names(p, labels, names);
    let line = "─".repeat(area.w as usize);
    p.put(area.x, area.y + area.h / 2, &line, p.theme.border);
    for note in &notes[shown] {
        let column = area.cut_left(column_width);
        draw_bar(p, column, note.lead);
        draw_mark(p, column, note, note.ply == ply);
        p.hotspot(column, None, Some(go_to(note.ply)));
    }
}

fn draw_names(p: &mut Painter, area: Area, names: &[String; 2]) {
    let middle = area.h / 2;
    let room = (area.w - 1).max(0) as usize;
    let [above, below] = names.each_ref().map(|name| shorten(name, room));
    p.left(area.row(middle - 1), &above, p.theme.accent);
    p.left(area.row(middle + 1), &below, p.theme.info);
}

fn draw_bar(p: &mut Painter, column: Area, lead: f64) {
    let rows_each_side = column.h / 2;
    let line_y = column.y + rows_each_side;
    let height = (lead.abs() * f64::from(PIXELS_PER_ROW * rows_each_side)).ceil() as i32;
    let (top, colour) = if lead > 0.0 {
        (PIXELS_PER_ROW * line_y - height, p.theme.accent)
    } else {
        (PIXELS_PER_ROW * (line_y + 1), p.theme.info)
    };
    p.pixels(column, p.theme.background, |canvas| {
        canvas.rect(column.x + 1, top, column.w - 1, height, colour)
    });
}

fn draw_mark(p: &mut Painter, column: Area, note: &Note, is_current: bool) {
    let y = column.y + column.h / 2;
    let pointer = if is_current { "▶" } else { " " };
    let pointer_x = column.x + (column.w - 2) / 2;
    let mark_x = p.put(pointer_x, y, pointer, p.theme.text.bold());
    let (mark, tone) = note.grade.mark();
    let padding = if column.w > NARROWEST_COLUMN { " " } else { "" };
    p.put(mark_x, y, &format!("{mark}{padding}"), p.tone(tone));
}
