//! Pictures for any game made of heaps.

mod lanes;
pub(super) mod lens;
mod map;
mod proof;
mod tiles;

pub(super) use map::{MapPage, Mapped};
pub(super) use proof::{ProofPage, Proved};
