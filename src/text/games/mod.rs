//! The list of games: each module implements `Wording` for one.

pub(crate) mod chocolate;
pub(crate) mod dice;
mod heaps;
pub(crate) mod matches;
pub(crate) mod number;
