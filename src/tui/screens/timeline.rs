//! Who was winning before each move: bars above the line for one seat, below for the other.

use crate::session::review::Review;
use crate::text::Text;
use crate::text::layout::shorten;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, window};

/// `area` has an odd number of rows: the middle one holds each move's mark.
pub(super) fn draw(
    p: &mut Painter,
    mut area: Area,
    review: &Review,
    ply: usize,
    names: &[String; 2],
    go_to: impl Fn(usize) -> Action,
) {
    let (theme, half) = (p.theme, area.h / 2);
    let labels = area.cut_left(area.w / 7 + 1);
    for (name, row, colour) in [
        (&names[0], half - 1, theme.accent),
        (&names[1], half + 1, theme.info),
    ] {
        p.left(
            labels.row(row),
            &shorten(name, (labels.w - 1).max(0) as usize),
            colour,
        );
    }
    p.put(
        area.x,
        area.y + half,
        &"─".repeat(area.w as usize),
        theme.border,
    );
    let pitch = (area.w / review.notes.len().max(1) as i32).clamp(3, 14);
    let current = review
        .notes
        .iter()
        .rposition(|note| note.ply <= ply)
        .unwrap_or(0);
    for note in &review.notes[window(current, review.notes.len(), area.w / pitch)] {
        let column = area.cut_left(pitch);
        let height = (note.lead.abs() * f64::from(2 * half)).ceil() as i32;
        let (y, colour) = if note.lead > 0.0 {
            (2 * (column.y + half) - height, theme.accent)
        } else {
            (2 * (column.y + half + 1), theme.info)
        };
        p.pixels(column, theme.background, |canvas| {
            canvas.rect(column.x + 1, y, pitch - 1, height, colour)
        });
        let (mark, tone) = Text::mark(note.grade);
        let pointer = if note.ply == ply { "▶" } else { " " };
        let after_pointer = p.put(
            column.x + (pitch - 2) / 2,
            column.y + half,
            pointer,
            theme.text.bold(),
        );
        p.put(
            after_pointer,
            column.y + half,
            &format!("{mark} ")[..mark.len() + usize::from(pitch > 3)],
            p.tone(tone),
        );
        p.hotspot(column, None, Some(go_to(note.ply)));
    }
}
