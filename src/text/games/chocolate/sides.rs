//! The sides of the bars, which are the heaps of the game, and their names.

use crate::games::chocolate::{Chocolate, Cut};
use crate::text::Text;

#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub bar: usize,
    pub cut: Cut,
    /// In squares.
    pub length: u32,
}

/// In the order of the heaps.
pub(crate) fn of(game: &Chocolate) -> impl Iterator<Item = Side> {
    (game.bars().into_iter().enumerate()).flat_map(|(bar, size)| {
        [(Cut::Columns, size.columns), (Cut::Rows, size.rows)].map(|(cut, length)| Side {
            bar,
            cut,
            length: length.into(),
        })
    })
}

impl Side {
    /// The name of its heap: the grooves that run between its columns, or between its rows.
    pub(crate) fn grooves(self, text: &Text) -> String {
        match self.cut {
            Cut::Columns => text.grooves_upright(self.bar + 1),
            Cut::Rows => text.grooves_level(self.bar + 1),
        }
        .to_string()
    }

    /// The same, by the way in which they are counted.
    pub(crate) fn grooves_in_brief(self) -> String {
        format!("#{} {}", self.bar + 1, ['↔', '↕'][self.cut as usize])
    }

    /// `1 column`, for a label rather than a sentence.
    pub(crate) fn in_figures(self, text: &Text) -> String {
        match self.cut {
            Cut::Columns => text.figure_columns(self.length),
            Cut::Rows => text.figure_rows(self.length),
        }
        .to_string()
    }
}
