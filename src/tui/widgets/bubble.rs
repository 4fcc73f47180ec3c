//! A speech bubble.

use crate::text::Tone;
use crate::text::layout::wrap;
use crate::tui::paint::{Area, Painter, width};

/// A column on each side of the words.
const PADDING: i32 = 1;
/// A row above the words and one below, for the rim and the tail.
const RIM_ROWS: i32 = 1;
/// Even in a wide room, a line is broken here.
const LONGEST_LINE: i32 = 32;

/// Where the speaker is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tail {
    Down,
    Left,
}

/// At the bottom of `room`.
pub(super) fn draw(p: &mut Painter, mut room: Area, words: &str, tail: Tail) {
    let lines = wrap(
        words,
        (room.w - 2 * PADDING).clamp(1, LONGEST_LINE) as usize,
    );
    let columns = lines.iter().map(|line| width(line)).max().unwrap_or(0) + 2 * PADDING;
    let rows = lines.len() as i32 + 2 * RIM_ROWS;
    if rows > room.h {
        return;
    }
    let bubble = room.cut_bottom(rows).centred(columns, rows);
    let inside = bubble.inset(0, RIM_ROWS);
    let theme = p.theme;
    let foot = bubble.x + bubble.w / 3;
    // A console has no bright paper to write on.
    let ink = if p.lacks_half_blocks || theme.has_only_16 {
        p.panel(bubble, "", Tone::Plain);
        match tail {
            Tail::Down => p.put(foot, inside.bottom(), "▼", theme.muted),
            Tail::Left => p.put(bubble.x, inside.bottom() - 1, "◀", theme.muted),
        };
        theme.text.bold()
    } else {
        p.fill(inside, theme.text);
        p.pixels(bubble.inset(-1, 0), theme.background, |canvas| {
            let (above, below) = (2 * inside.y - 1, 2 * inside.bottom());
            for y in [above, below] {
                canvas.rect(bubble.x + 1, y, bubble.w - 2, 1, theme.text);
            }
            match tail {
                Tail::Down => canvas.rect(foot, below + 1, 2, 1, theme.text),
                // Level with the last line, like the arrow on a console.
                Tail::Left => canvas.rect(bubble.x - 1, below - 2, 1, 1, theme.text),
            }
        });
        theme.background.on(theme.text)
    };
    for (row, line) in (0..).zip(&lines) {
        p.centre(inside.inset(PADDING, 0).row(row), line, ink);
    }
}
