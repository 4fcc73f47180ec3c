//! What every widget needs to know, whatever it draws.

use std::time::Duration;

use ratatui::layout::Size;

use super::theme::Theme;
use crate::text::Text;

/// The window is classed once, so that no screen has thresholds of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WindowSize {
    /// Composed for 80x24.
    Small,
    /// Composed for 120x34.
    Medium,
    /// Composed for 200x55.
    Large,
}

impl WindowSize {
    pub(crate) fn of(window: Size) -> Self {
        match (window.width, window.height) {
            (170.., 46..) => Self::Large,
            (110.., 31..) => Self::Medium,
            _ => Self::Small,
        }
    }

    /// The first in a small window, the second in a medium one and the third in a large one.
    pub(crate) fn pick<T>(self, small: T, medium: T, large: T) -> T {
        match self {
            Self::Small => small,
            Self::Medium => medium,
            Self::Large => large,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    pub theme: &'a Theme,
    pub text: &'a Text,
    pub size: WindowSize,
    /// The time since launch, of which animations are functions.
    pub now: Duration,
    /// Whether a cell can show two pixels. If not, a board uses its drawing in characters.
    pub has_pixels: bool,
}
