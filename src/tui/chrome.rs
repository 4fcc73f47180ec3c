//! What surrounds every screen: the title bar, the key bar, warnings, and the notice of a small window.

use ratatui::layout::Alignment;

use super::keys::{Binding, Chord};
use super::paint::{Area, Painter, width};
use crate::text::Tone;
use crate::text::layout::wrap;

/// A little under 80x24, so that a status line of tmux or a tab bar costs nothing.
pub(crate) const SMALLEST: (i32, i32) = (78, 23);

/// A screen's name and, on the right, who plays whom.
pub(crate) struct Heading {
    pub title: String,
    pub detail: String,
}

impl Heading {
    pub(crate) fn titled(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            detail: String::new(),
        }
    }
}

pub(crate) fn title_bar(p: &mut Painter, row: Area, heading: &Heading) {
    p.fill(row, p.theme.bar);
    let mut rest = row.inset(1, 0);
    p.left(
        rest.cut_left(8),
        " jeux ",
        p.theme.on_accent.on(p.theme.accent),
    );
    // Long names matter more than the game's, which the board makes plain: its last part may stand alone.
    let titles = [
        heading.title.as_str(),
        heading.title.rsplit(" · ").next().unwrap_or_default(),
    ];
    if let Some(title) = titles
        .into_iter()
        .find(|title| width(title) + 2 + width(&heading.detail) <= rest.w)
    {
        p.left(rest, title, p.theme.text.bold());
    }
    p.right(rest, &heading.detail, p.theme.muted);
}

/// As many bindings as fit. Help and Esc always do, and the help lists the rest.
pub(crate) fn key_bar(p: &mut Painter, row: Area, bindings: &[Binding]) {
    let mut entries: Vec<(String, &Binding)> = bindings
        .iter()
        .filter(|binding| binding.is_in_bar)
        .map(|binding| (binding.chord.cap(p.text), binding))
        .collect();
    let length = |entries: &[(String, &Binding)], gap: i32| {
        entries
            .iter()
            .map(|(cap, binding)| width(cap) + 1 + width(&binding.label) + gap)
            .sum::<i32>()
            - gap
    };
    while length(&entries, 2) > row.w {
        let optional = entries
            .iter()
            .rposition(|(_, binding)| !matches!(binding.chord, Chord::Help | Chord::Escape));
        entries.remove(optional.unwrap_or(0));
    }
    let gap = if length(&entries, 3) <= row.w { 3 } else { 2 };
    let mut x = row.x;
    for (cap, binding) in entries {
        let after_cap = p.put(x, row.y, &cap, p.theme.accent.bold());
        let end = p.put(after_cap + 1, row.y, &binding.label, p.theme.muted);
        p.hotspot(Area::new(x, row.y, end - x, 1), None, binding.chord.click());
        x = end + gap;
    }
}

pub(crate) fn warnings(
    p: &mut Painter,
    mut area: Area,
    warnings: &[(String, std::time::Duration)],
) {
    const MOST_LINES: usize = 6;
    area = area.centred(area.w.min(120) - 2, area.h);
    let columns = (area.w - 6).max(1) as usize;
    let mut lines: Vec<String> = warnings
        .iter()
        .flat_map(|(warning, _)| wrap(warning, columns))
        .take(MOST_LINES + 1)
        .collect();
    if lines.len() > MOST_LINES {
        lines[MOST_LINES] = "…".to_owned();
    }
    let inside = p.panel(
        area.cut_top(lines.len() as i32 + 2),
        &p.text.warning_title(),
        Tone::Bad,
    );
    (0..)
        .zip(&lines)
        .for_each(|(row, line)| p.left(inside.row(row), line, p.theme.text));
}

pub(crate) fn too_small(p: &mut Painter) {
    let screen = p.screen();
    let notice = p
        .text
        .window_too_small(screen.w, screen.h, SMALLEST.0, SMALLEST.1);
    let rows = wrap(&notice, screen.w as usize).len() as i32;
    p.paragraph(
        &mut screen.centred(screen.w, rows),
        Alignment::Center,
        &notice,
        p.theme.accent.bold(),
    );
}
