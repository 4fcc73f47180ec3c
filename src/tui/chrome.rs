//! What surrounds every screen: a title if it has one, its sentence, its keys, and warnings.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Alignment, Flex, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::keys::{Binding, KeyGroup};
use super::look::Look;
use super::targets::Targets;
use super::widgets::{Label, Panel, columns, span};

/// A little under 80x24, so that a status line of tmux or a tab bar costs nothing.
pub(crate) const SMALLEST: (i32, i32) = (78, 23);
/// What a screen may put in the key line. The help lists the rest.
const MOST_KEYS: usize = 4;
const KEY_GAP: u16 = 2;

/// A screen's name and, on the right, a detail such as who plays whom.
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

pub(crate) struct TitleLine<'a> {
    pub heading: &'a Heading,
    pub look: Look<'a>,
}

impl Widget for TitleLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Heading { title, detail }, theme) = (self.heading, self.look.theme);
        let parts = Layout::horizontal([Fill(1), Length(columns(detail))]);
        let [left, right] = area.layout(&parts.horizontal_margin(1).spacing(2));
        // Long names matter more than the game's, which the board makes plain.
        let last_part = title.rsplit(" · ").next().unwrap_or_default();
        let fits = |title: &&str| columns(title) <= left.width;
        if let Some(title) = [title, last_part].into_iter().find(fits) {
            Label::new(title, theme.accent.style().bold())
                .alignment(Alignment::Left)
                .render(left, buf);
        }
        Label::new(detail, theme.muted.style()).render(right, buf);
    }
}

/// The keys that work now, as far as they fit. A click on one presses it.
pub(crate) struct KeyLine<'a> {
    pub bindings: &'a [Binding],
    pub look: Look<'a>,
}

struct KeyEntry<'a> {
    cap: String,
    label: &'a str,
    binding: &'a Binding,
}

impl KeyEntry<'_> {
    fn width(&self) -> u16 {
        columns(&self.cap) + 1 + columns(self.label)
    }
}

impl KeyLine<'_> {
    fn entries(&self, width: u16) -> Vec<KeyEntry<'_>> {
        let mut entries: Vec<KeyEntry> = Vec::new();
        for binding in self.bindings.iter().filter(|binding| binding.is_in_bar) {
            let (cap, label) = (binding.keys.cap(self.look.text), binding.label.as_str());
            match entries.last_mut() {
                // Arrows that do the same are one entry.
                Some(last) if last.label == label && binding.keys.click().is_none() => {
                    last.cap += &cap;
                }
                _ => entries.push(KeyEntry {
                    cap,
                    label,
                    binding,
                }),
            }
        }
        if entries.len() > MOST_KEYS {
            entries.retain(|entry| entry.binding.keys != KeyGroup::Help);
        }
        let overflows = |entries: &[KeyEntry]| {
            let total: u16 = entries.iter().map(|entry| entry.width() + KEY_GAP).sum();
            entries.len() > MOST_KEYS || total > width + KEY_GAP
        };
        let always = [KeyGroup::Help, KeyGroup::Escape, KeyGroup::Interrupt];
        let is_optional = |entry: &KeyEntry| !always.contains(&entry.binding.keys);
        while overflows(&entries) {
            entries.remove(entries.iter().rposition(is_optional).unwrap_or(0));
        }
        entries
    }
}

impl StatefulWidget for KeyLine<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let theme = self.look.theme;
        let entries = self.entries(area.width);
        let spare = area.width - entries.iter().map(KeyEntry::width).sum::<u16>();
        let gap = (spare / entries.len().max(1) as u16).clamp(KEY_GAP, 2 * KEY_GAP);
        let places = Layout::horizontal(entries.iter().map(KeyEntry::width))
            .flex(Flex::Center)
            .spacing(gap)
            .split(area);
        for (entry, &place) in entries.iter().zip(&*places) {
            let cap = span(&entry.cap, theme.text.style());
            let label = span(&format!(" {}", entry.label), theme.muted.style());
            Line::from_iter([cap, label]).render(place, buf);
            targets.add(place, None, entry.binding.keys.click());
        }
    }
}

/// A panel over the top of its area.
pub(crate) struct WarningPanel<'a> {
    pub warnings: Vec<&'a str>,
    pub look: Look<'a>,
}

impl Widget for WarningPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const MOST_ROWS: u16 = 7;
        const WIDEST: u16 = 118;
        let Self { warnings, look } = self;
        let area = area
            .inner(Margin::new(1, 0))
            .centered_horizontally(Max(WIDEST));
        let width = area.inner(Panel::MARGIN).width;
        let rows = |warning: &&str| Label::rows(warning, width).min(MOST_ROWS);
        let height = warnings
            .iter()
            .take(MOST_ROWS.into())
            .map(rows)
            .sum::<u16>();
        let panel = Rect {
            height: height.min(MOST_ROWS) + 3,
            ..area
        };
        Panel(look).render(panel, buf);

        let title = look.text.warning_title();
        let mut rest = panel.inner(Panel::MARGIN);
        let warnings = warnings
            .into_iter()
            .map(|warning| (warning, look.theme.text.style()));
        for (words, style) in [(&*title, look.theme.bad.style().bold())]
            .into_iter()
            .chain(warnings)
        {
            let place;
            [place, rest] = rest.layout(&Layout::vertical([Length(rows(&words)), Fill(1)]));
            Label::new(words, style)
                .alignment(Alignment::Left)
                .render(place, buf);
        }
    }
}

/// All that a window under [`SMALLEST`] shows.
pub(crate) struct TooSmall<'a>(pub Look<'a>);

impl Widget for TooSmall<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Look { text, theme, .. } = self.0;
        let (least_columns, least_rows) = SMALLEST;
        let notice = text.window_too_small(area.width, area.height, least_columns, least_rows);
        let rows = Length(Label::rows(&notice, area.width));
        Label::new(&notice, theme.accent.style().bold())
            .render(area.centered_vertically(rows), buf);
    }
}
