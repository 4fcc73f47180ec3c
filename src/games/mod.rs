//! The rules, the strategies and the solvers. Nothing here touches a terminal, a file or a clock.

pub mod chocolate;
pub mod dice;
pub mod matches;
pub mod number;

pub(crate) mod heaps;
pub(crate) mod keyword;
pub(crate) mod typed;

mod coach;
mod editable;
mod game;
mod invalid;
mod lesson;
mod list;
mod mode;
mod notation;
mod options;
mod playable;
mod position;
mod random;
mod scheme;
mod stop;
mod strategy;

#[cfg(test)]
pub(crate) mod tests;

pub use game::{Game, IllegalMove, Outcome, Seat, Turn};
pub use invalid::Invalid;

pub(crate) use coach::{Coachable, Grade, Need, Situation, Solution, Stake};
pub(crate) use editable::{Editable, Shape};
pub(crate) use invalid::{Expected, whole_number};
pub(crate) use lesson::{Lesson, Teachable};
pub(crate) use mode::{Mode, SEEKER, Seating};
pub(crate) use playable::{Guesses, Mind, Playable, Points};
pub(crate) use random::{Random, Stream};
pub(crate) use scheme::{Asked, Gradable, MarkScheme, Mistake, Mistakes, ScoreRange, Ungradable};
pub(crate) use stop::Stop;
pub(crate) use strategy::{Computer, Level, STANDARD_SLIP, Strategy};

list::games! { $
    Number: number::Number,
    Chocolate: chocolate::Chocolate,
    Matches: matches::Matches,
    Dice: dice::Dice,

    [coached] Number, Chocolate, Matches, Dice;
    [taught] Number, Chocolate, Matches, Dice;
    [graded] Number, Chocolate, Matches, Dice;
}
