//! The keys on screen, and a cursor that wraps round so that none is far away.

use crate::tui::keys::Action;

pub(super) const LETTERS: [&str; 4] = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZÉÈÊË", "ÀÂÇÎÏÔÜÛ-'"];
pub(super) const ROWS: usize = LETTERS.len();
/// The letters, and a last column for the other keys.
pub(super) const COLUMNS: usize = 11;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cap {
    Letter(char),
    Space,
    Erase,
    /// Two rows high.
    Done,
}

/// Keys are numbered row after row, and the known names come after them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cursor {
    Key { row: usize, column: usize },
    Known(usize),
}

pub(super) fn cap(row: usize, column: usize) -> Cap {
    match (LETTERS[row].chars().nth(column), row) {
        (Some(letter), _) => Cap::Letter(letter),
        (None, 0) => Cap::Erase,
        (None, 1) => Cap::Space,
        (None, _) => Cap::Done,
    }
}

impl Cursor {
    pub(super) const FIRST: Self = Self::Key { row: 0, column: 0 };
    pub(super) const DONE: Self = Self::Key {
        row: 2,
        column: COLUMNS - 1,
    };

    /// What the mouse does to bring the cursor here.
    pub(super) fn focus(self) -> Action {
        Action::Focus(match self {
            Self::Key { row, column } => row * COLUMNS + column,
            Self::Known(index) => ROWS * COLUMNS + index,
        })
    }

    /// The `known` names make one more row, under the keys and so also just above them.
    pub(super) fn after(self, action: &Action, known: usize) -> Self {
        match (self, action) {
            (_, &Action::Focus(index)) => match index.checked_sub(ROWS * COLUMNS) {
                None => Self::Key {
                    row: index / COLUMNS,
                    column: index % COLUMNS,
                },
                Some(index) if index < known => Self::Known(index),
                Some(_) => self,
            },
            (Self::Known(_), Action::Up) => Self::Key {
                row: ROWS - 1,
                column: 0,
            },
            (Self::Known(_), Action::Down) => Self::FIRST,
            (Self::Known(index), _) => action
                .as_vertical()
                .in_list(index, known)
                .map_or(self, Self::Known),
            (Self::Key { mut row, column }, Action::Up | Action::Down) => {
                if cap(row, column) == Cap::Done {
                    row = if *action == Action::Up {
                        ROWS - 2
                    } else {
                        ROWS - 1
                    };
                }
                match action.in_list(row, ROWS + known.min(1)) {
                    Some(row) if row < ROWS => Self::Key { row, column },
                    _ => Self::Known(0),
                }
            }
            (Self::Key { row, column }, _) => {
                let column = action
                    .as_vertical()
                    .in_list(column, COLUMNS)
                    .unwrap_or(column);
                Self::Key { row, column }
            }
        }
    }
}
