//! Words on screen. All text that may come from a user, a file or a bot goes through [`span`].

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::session::visible;
use crate::text::layout::{shorten, width, wrap};

#[cfg(test)]
thread_local! {
    /// The texts that did not fit, for tests to complain about.
    pub(crate) static CUT: std::cell::RefCell<Vec<String>> = Default::default();
}

/// Text whose control characters are spelt out.
pub(crate) fn span(text: &str, style: Style) -> Span<'static> {
    Span::styled(visible(text).into_owned(), style)
}

/// The columns that a text takes.
pub(crate) fn columns(text: &str) -> u16 {
    u16::try_from(width(&visible(text))).unwrap_or(u16::MAX)
}

/// Lines that break as French typography wants, and end in `…` where they are cut. It styles only
/// its own cells, so that it can lie over pixels.
pub(crate) struct Label<'a> {
    text: &'a str,
    style: Style,
    alignment: Alignment,
}

impl<'a> Label<'a> {
    /// Centred, unless told otherwise.
    pub(crate) fn new(text: &'a str, style: Style) -> Self {
        Self {
            text,
            style,
            alignment: Alignment::Center,
        }
    }

    pub(crate) fn alignment(self, alignment: Alignment) -> Self {
        Self { alignment, ..self }
    }

    /// The rows that a text needs at this width.
    pub(crate) fn rows(text: &str, width: u16) -> u16 {
        if text.is_empty() {
            return 0;
        }
        u16::try_from(wrap(&visible(text), width.max(1).into()).len()).unwrap_or(u16::MAX)
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        if area.is_empty() {
            return;
        }
        let (text, room) = (visible(self.text), usize::from(area.width));
        let mut write = |line: &str, length: usize, y| {
            let indent = match self.alignment {
                Alignment::Left => 0,
                Alignment::Center => room.saturating_sub(length) / 2,
                Alignment::Right => room.saturating_sub(length),
            };
            buf.set_stringn(area.x + indent as u16, y, line, room - indent, self.style);
        };
        let length = width(&text);
        if length <= room {
            return write(&text, length, area.y);
        }
        let mut lines = wrap(&text, room);
        let rest = lines
            .split_off(lines.len().min(usize::from(area.height) - 1))
            .join(" ");
        #[cfg(test)]
        if width(&rest) > room {
            CUT.with_borrow_mut(|cut| cut.push(self.text.to_owned()));
        }
        lines.push(shorten(&rest, room));
        for (line, y) in lines.iter().zip(area.y..) {
            write(line, width(line), y);
        }
    }
}
