//! Turns a hand-in into a program that can be examined.

use super::candidate::Candidate;
use super::rejection::Rejection;
use super::trouble::Trouble;
use crate::arena::confinement::Confinement;
use crate::games::{GameKind, Stop};

/// What a whole class shares, such as the compiler and the compiled harness.
pub(crate) struct Workshop {
    pub game: GameKind,
}

// STUB
impl Workshop {
    pub(crate) fn new(game: GameKind) -> Self {
        Self { game }
    }

    /// The student's files lie in the confinement's folder, at any depth, as they were handed in.
    pub(crate) fn build(
        &self,
        _hand_in: &Confinement,
        _stop: &Stop,
    ) -> Result<Result<Candidate, Rejection>, Trouble> {
        Ok(Err(Rejection::NoSource(Vec::new())))
    }
}
