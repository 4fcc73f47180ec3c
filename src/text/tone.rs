//! The roles of words, which a theme turns into colours.

use crate::games::Grade;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Muted,
    Accent,
    Good,
    Bad,
    Info,
}

impl Grade {
    /// Its mark, so that it never relies on its colour.
    pub(crate) fn mark(self) -> (&'static str, Tone) {
        match self {
            Self::Best => ("✓", Tone::Good),
            Self::Safe | Self::Costly(_) => ("?", Tone::Accent),
            Self::Blunder => ("✗", Tone::Bad),
            Self::AlreadyLost => ("·", Tone::Muted),
        }
    }
}
