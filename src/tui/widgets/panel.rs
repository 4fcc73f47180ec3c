//! A box that lies over a screen, and the veil behind it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Scrollbar, Widget};

use crate::tui::art::{Canvas, HALF_BLOCK};
use crate::tui::look::Look;
use crate::tui::theme::Rgb;

/// How much of a veiled screen is lost in the background.
const VEILING: f32 = 0.72;

/// One pixel thick, with its corners cut.
const PIXEL_BORDER: border::Set = border::Set {
    horizontal_top: HALF_BLOCK,
    horizontal_bottom: "▀",
    vertical_left: "█",
    vertical_right: "█",
    ..border::EMPTY
};

pub(crate) struct Panel<'a>(pub Look<'a>);

impl Panel<'_> {
    /// From its edge to what it holds.
    pub(crate) const MARGIN: Margin = Margin::new(3, 1);
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Look {
            theme, has_pixels, ..
        } = self.0;
        let (border, filled) = if has_pixels && theme.mixes {
            (PIXEL_BORDER, area.inner(Margin::new(1, 1)))
        } else {
            (border::ROUNDED, area)
        };
        Canvas::new(filled, buf, theme).fill(theme.bar);
        Block::bordered()
            .border_set(border)
            .border_style(theme.border.style())
            .render(area, buf);
    }
}

/// Dims the pictures that are drawn and wipes the words, so that a panel is all there is to read.
pub(crate) struct Veil<'a>(pub Look<'a>);

impl Widget for Veil<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.0.theme;
        let dim = |colour| {
            let colour = Rgb::of(colour).unwrap_or(theme.background);
            theme.between(colour, theme.background, VEILING).into()
        };
        for position in area.intersection(buf.area).positions() {
            let cell = &mut buf[position];
            (cell.fg, cell.bg) = (dim(cell.fg), dim(cell.bg));
            if cell.symbol() != HALF_BLOCK || cell.fg == cell.bg {
                cell.set_symbol(" ");
            }
        }
    }
}

/// For the right edge of a panel.
pub(crate) fn scrollbar(look: Look) -> Scrollbar<'static> {
    let bar = Scrollbar::default().track_symbol(None);
    bar.style(look.theme.accent.style())
}
