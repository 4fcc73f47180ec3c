//! What the other threads tell the loop.

/// Why the loop stopped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Ending {
    Quit,
    Signal,
    TerminalGone,
}

#[cfg_attr(not(unix), allow(dead_code))]
pub(super) enum Message {
    Input(crossterm::event::Event),
    /// Time has passed, or work in the background has news.
    Wake,
    Resized,
    Suspend,
    /// The process runs again after a stop.
    Continued,
    End(Ending),
}
