//! How text is coloured.

use ratatui::buffer::Cell;
use ratatui::style::{Modifier, Style};

use crate::tui::theme::Rgb;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Ink {
    colour: Rgb,
    /// The colour behind the text; `None` keeps what is there.
    paper: Option<Rgb>,
    bold: bool,
}

impl Ink {
    pub(super) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// As setting its style would, in fewer steps.
    #[inline]
    pub(super) fn apply_to(self, cell: &mut Cell) {
        cell.fg = self.colour.into();
        if let Some(paper) = self.paper {
            cell.bg = paper.into();
        }
        cell.modifier.set(Modifier::BOLD, self.bold);
    }

    pub(super) fn style(self) -> Style {
        let mut style = Style::new().fg(self.colour.into());
        style.bg = self.paper.map(Into::into);
        if self.bold {
            style.add_modifier(Modifier::BOLD)
        } else {
            style.remove_modifier(Modifier::BOLD)
        }
    }
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Self {
        Self {
            colour,
            paper: None,
            bold: false,
        }
    }
}

impl Rgb {
    pub(crate) fn bold(self) -> Ink {
        Ink::from(self).bold()
    }

    /// Bold, on a colour of its own.
    pub(crate) fn on(self, paper: Self) -> Ink {
        Ink {
            paper: Some(paper),
            ..self.bold()
        }
    }
}
