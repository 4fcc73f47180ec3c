//! Words on a rounded plate: a button, a row of buttons, a name.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::label::{Label, columns};
use crate::tui::art::Canvas;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;

/// Before whatever is selected, so that colour never tells it alone.
pub(crate) const POINTER: &str = "▶ ";

/// A patch of colour. From three rows up, it is rounded and keeps half a row clear above and below.
pub(crate) struct Plate<'a> {
    pub colour: Rgb,
    pub look: Look<'a>,
}

impl Plate<'_> {
    /// The rows of a plate that holds one line.
    pub(crate) fn rows(look: Look) -> u16 {
        look.size.pick(1, 3, 3)
    }
}

impl Widget for Plate<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::new(area, buf, self.look.theme);
        let (width, height) = canvas.size();
        match area.height {
            ..3 => canvas.fill(self.colour),
            _ if self.look.has_pixels => canvas.rounded((0, 1), (width, height - 2), self.colour),
            _ => canvas.rect((0, 2), (width, height - 4), self.colour),
        }
    }
}

/// One line on a plate, lit and pointed at when it is selected.
pub(crate) struct Button<'a> {
    label: &'a str,
    is_selected: bool,
    look: Look<'a>,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str, is_selected: bool, look: Look<'a>) -> Self {
        Self {
            label,
            is_selected,
            look,
        }
    }

    /// The paper of something that can be selected, and the style of its words.
    pub(crate) fn colours(is_selected: bool, look: Look) -> (Rgb, Style) {
        let theme = look.theme;
        if is_selected {
            (theme.accent, theme.on_accent.style().bold())
        } else {
            (theme.bar, theme.text.style().bold())
        }
    }

    /// At rest it stands out from a panel, on which it may lie.
    pub(crate) fn plate(is_selected: bool, look: Look<'a>) -> Plate<'a> {
        let theme = look.theme;
        let resting = theme.between(theme.bar, theme.border, 0.45);
        let colour = if is_selected { theme.accent } else { resting };
        Plate { colour, look }
    }
}

impl Widget for Button<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let (_, style) = Self::colours(self.is_selected, look);
        Self::plate(self.is_selected, look).render(area, buf);
        let pointer = if self.is_selected { POINTER } else { "" };
        let row = area.centered_vertically(Length(1));
        Label::new(&format!("{pointer}{}", self.label), style).render(row, buf);
    }
}

/// A row of buttons, in the first [`Plate::rows`] rows of its area. The mouse selects one with `Action::Focus`.
pub(crate) struct Buttons<'a> {
    labels: &'a [String],
    selected: usize,
    first: usize,
    look: Look<'a>,
}

impl<'a> Buttons<'a> {
    pub(crate) fn new(labels: &'a [String], selected: usize, look: Look<'a>) -> Self {
        Self {
            labels,
            selected,
            first: 0,
            look,
        }
    }

    /// For a row that continues another list.
    pub(crate) fn numbered_from(self, first: usize) -> Self {
        Self { first, ..self }
    }
}

impl StatefulWidget for Buttons<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let look = self.look;
        let height = area.height.min(Plate::rows(look));
        let area = Rect {
            height,
            ..area.inner(Margin::new(1, 0))
        };
        let widths = self
            .labels
            .iter()
            .map(|label| columns(label) + columns(POINTER));
        // What is spare goes to the gaps first, and then to padding.
        let spare = area.width.saturating_sub(widths.clone().sum());
        let spare_each = spare / self.labels.len().max(1) as u16;
        let gap = spare_each.min(1);
        let padding = (spare_each - gap).min(look.size.pick(2, 6, 12));
        let places = Layout::horizontal(widths.map(|width| width + padding))
            .flex(Flex::Center)
            .spacing(gap)
            .split(area);
        for ((index, label), &place) in (self.first..).zip(self.labels).zip(&*places) {
            let is_selected = index == self.selected;
            Button::new(label, is_selected, look).render(place, buf);
            targets.item(place, Action::Focus(index), is_selected);
        }
    }
}
