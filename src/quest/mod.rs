//! The quest: for each game, five steps by which a player finds its secret. The steps are data, in
//! `assets/quest/`, and one engine runs them all. It touches no terminal, file or clock.
//!
//! A `Step` is a list of `Trial`s. An `Attempt` goes through them, drawing a `Puzzle` for each.

mod attempt;
mod path;
mod puzzle;
mod question;
mod start;
mod trial;
mod words;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::attempt::Attempt;
pub(crate) use self::path::Path;
pub(crate) use self::puzzle::{Puzzle, ROBOT, State, Verdict};
pub(crate) use self::question::{Choice, Question};
pub(crate) use self::trial::{Ask, Task};
