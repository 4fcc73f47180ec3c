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
    /// Something that was in the way has gone: bytes that had to wait, or a job.
    Ready,
    /// The terminal has answered a request for its status.
    Answered,
    Resized,
    Suspend,
    /// The process runs again after a stop.
    Continued,
    End(Ending),
}
