//! What surrounds every screen: the title bar, the key bar, warnings, and the notice of a small
//! window.

use std::time::Duration;

use ratatui::layout::Alignment;

use super::keys::{Binding, KeyGroup};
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
    const LOGO: &str = " jeux ";
    const GAP: i32 = 2;
    p.fill(row, p.theme.bar);
    let mut rest = row.inset(1, 0);
    let logo = rest.cut_left(width(LOGO) + GAP);
    p.left(logo, LOGO, p.theme.on_accent.on(p.theme.accent));

    // Long names matter more than the game's, which the board makes plain: the last part of the
    // title may stand alone.
    let room = rest.w - GAP - width(&heading.detail);
    let whole = heading.title.as_str();
    let last_part = whole.rsplit(" · ").next().unwrap_or_default();
    if let Some(title) = [whole, last_part]
        .into_iter()
        .find(|title| width(title) <= room)
    {
        p.left(rest, title, p.theme.text.bold());
    }
    p.right(rest, &heading.detail, p.theme.muted);
}

/// A binding in the key bar.
struct KeyEntry<'a> {
    cap: String,
    label: &'a str,
    binding: &'a Binding,
}

impl KeyEntry<'_> {
    fn width(&self) -> i32 {
        width(&self.cap) + 1 + width(self.label)
    }

    fn is_essential(&self) -> bool {
        matches!(self.binding.keys, KeyGroup::Help | KeyGroup::Escape)
    }
}

fn total_width(entries: &[KeyEntry], gap: i32) -> i32 {
    let gaps = entries.len() as i32 - 1;
    entries.iter().map(KeyEntry::width).sum::<i32>() + gaps * gap
}

/// As many bindings as fit. Help and Esc always do, and the help lists the rest.
pub(crate) fn key_bar(p: &mut Painter, row: Area, bindings: &[Binding]) {
    const NARROW_GAP: i32 = 2;
    const WIDE_GAP: i32 = 3;
    let mut entries: Vec<KeyEntry> = bindings
        .iter()
        .filter(|binding| binding.is_in_bar)
        .map(|binding| KeyEntry {
            cap: binding.keys.cap(p.text),
            label: &binding.label,
            binding,
        })
        .collect();
    if total_width(&entries, NARROW_GAP) > row.w {
        for entry in &mut entries {
            entry.label = entry.binding.brief_label.as_deref().unwrap_or(entry.label);
        }
    }
    while total_width(&entries, NARROW_GAP) > row.w {
        let last_optional = entries.iter().rposition(|entry| !entry.is_essential());
        entries.remove(last_optional.unwrap_or(0));
    }
    let gap = if total_width(&entries, WIDE_GAP) <= row.w {
        WIDE_GAP
    } else {
        NARROW_GAP
    };
    let mut x = row.x;
    for KeyEntry {
        cap,
        label,
        binding,
    } in entries
    {
        let after_cap = p.put(x, row.y, &cap, p.theme.accent.bold());
        let end = p.put(after_cap + 1, row.y, label, p.theme.muted);
        p.hotspot(Area::new(x, row.y, end - x, 1), None, binding.keys.click());
        x = end + gap;
    }
}

/// A panel over the top of `area`.
pub(crate) fn warnings(p: &mut Painter, area: Area, warnings: &[(String, Duration)]) {
    const MOST_LINES: usize = 6;
    const WIDEST: i32 = 120;
    /// The border and the padding of a panel, on both sides together.
    const PANEL_COLUMNS: i32 = 6;
    const PANEL_ROWS: i32 = 2;
    let mut area = area.centred(area.w.min(WIDEST) - 2, area.h);
    let columns = (area.w - PANEL_COLUMNS).max(1) as usize;
    let mut lines: Vec<String> = warnings
        .iter()
        .flat_map(|(warning, _)| wrap(warning, columns))
        .take(MOST_LINES + 1)
        .collect();
    if lines.len() > MOST_LINES {
        lines[MOST_LINES] = "…".to_owned();
    }
    let panel = area.cut_top(lines.len() as i32 + PANEL_ROWS);
    let inside = p.panel(panel, &p.text.warning_title(), Tone::Bad);
    for (row, line) in (0..).zip(&lines) {
        p.left(inside.row(row), line, p.theme.text);
    }
}

pub(crate) fn too_small(p: &mut Painter) {
    let screen = p.screen();
    let (least_columns, least_rows) = SMALLEST;
    let notice = p
        .text
        .window_too_small(screen.w, screen.h, least_columns, least_rows);
    let rows = wrap(&notice, screen.w as usize).len() as i32;
    p.paragraph(
        &mut screen.centred(screen.w, rows),
        Alignment::Center,
        &notice,
        p.theme.accent.bold(),
    );
}
