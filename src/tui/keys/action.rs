//! What a key or the mouse asks of a screen.

use crate::games::Move;

/// The items that Page Up and Page Down move by.
const PAGE: usize = 10;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Confirm,
    Back,
    Toggle,
    Next,
    Previous,
    Type(char),
    Erase,
    Delete,
    Help,
    Hint,
    Lens,
    Undo,
    Redo,
    Review,
    Rename,
    Train,
    Reset,
    Stop,
    Fill,
    Unfill,
    NextView,
    MakeMove,
    /// The mouse is over this tool of the Explorer.
    Tool(usize),
    UseTool,
    /// The Explorer is to show the position at this column and row of its page.
    Show(u8, u8),
    /// A question in a pop-up was answered with yes.
    Agreed,
    /// The mouse is over this move.
    Aim(Move),
    /// The mouse is over this card of the set-up.
    Card(usize),
    /// The mouse is over this item.
    Focus(usize),
}

impl Action {
    /// For a list that lies sideways, or that Tab goes through: as if it were upright.
    pub(crate) fn as_vertical(&self) -> &Self {
        match self {
            Self::Left | Self::Previous => &Self::Up,
            Self::Right | Self::Next => &Self::Down,
            other => other,
        }
    }

    /// As [`Self::in_list`], but the arrows stop at the ends.
    pub(crate) fn along_list(&self, focus: usize, len: usize) -> Option<usize> {
        match self {
            Self::Up => Self::Focus(focus.saturating_sub(1)).in_list(focus, len),
            Self::Down => Self::Focus(focus + 1).in_list(focus, len),
            _ => self.in_list(focus, len),
        }
    }

    /// Where this action takes the focus in a list. The arrows wrap round.
    pub(crate) fn in_list(&self, focus: usize, len: usize) -> Option<usize> {
        let last = len.checked_sub(1)?;
        Some(match *self {
            Self::Up => (focus + last) % len,
            Self::Down => (focus + 1) % len,
            Self::PageUp => focus.saturating_sub(PAGE),
            Self::PageDown => (focus + PAGE).min(last),
            Self::Home => 0,
            Self::End => last,
            Self::Focus(index) => index.min(last),
            _ => return None,
        })
    }
}
