//! How good a move is.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Grade {
    Best,
    /// Not the best, but the win is still certain.
    Safe,
    /// Gives a certain win away.
    Blunder,
    /// No move kept a certain win, so none is blamed.
    AlreadyLost,
    /// In a game of chance, gives up so many expected points.
    Costly(f64),
}
