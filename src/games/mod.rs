//! The rules, the strategies and the solvers. Nothing here touches a terminal, a file or a clock.

pub mod chocolate;
pub mod dice;
pub mod matches;
pub mod number;

pub(crate) mod coach;
pub(crate) mod heaps;
pub(crate) mod keyword;
pub(crate) mod puzzle;

mod game;
mod invalid;
mod position;
mod random;
mod rules;
mod strategy;

#[cfg(test)]
mod tests;

pub use game::{Game, IllegalMove, Outcome, Seat, Turn};
pub use invalid::Invalid;

pub(crate) use game::Playable;
pub(crate) use invalid::{Expected, whole_number};
pub(crate) use position::{Move, Position};
pub(crate) use random::{Random, Stream};
pub(crate) use rules::{GameKind, Rules};
pub(crate) use strategy::{Computer, Level, Mind, Stop, Strategy};
