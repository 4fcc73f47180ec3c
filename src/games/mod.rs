//! The rules, the strategies and the solvers. Nothing here touches a terminal, a file or a clock.

pub mod chocolate;
pub mod dice;
pub mod matches;
pub mod number;

pub(crate) mod heaps;
pub(crate) mod keyword;
pub(crate) mod typed;

mod any_paper;
mod coach;
mod editable;
mod game;
mod grade;
mod invalid;
mod lesson;
mod level;
mod list;
mod mode;
mod notation;
mod options;
mod paper;
mod position;
mod random;
mod rules;
mod seating;
mod situation;
mod stop;
mod strategy;

#[cfg(test)]
pub(crate) mod tests;

pub use game::{Game, IllegalMove, Outcome, Seat, Turn};
pub use invalid::Invalid;

pub(crate) use editable::{Editable, Shape};
pub(crate) use grade::Grade;
pub(crate) use invalid::{Expected, whole_number};
pub(crate) use lesson::Lesson;
pub(crate) use level::{Level, STANDARD_SLIP};
pub(crate) use mode::Mode;
pub(crate) use paper::{Asked, Mistake, Paper, Review, Scale, Ungradable};
pub(crate) use random::{Random, Stream};
pub(crate) use rules::{Guesses, Mind, Points, Rules, Solution};
pub(crate) use seating::{SEEKER, Seating};
pub(crate) use situation::{Need, Situation, Stake};
pub(crate) use stop::Stop;
pub(crate) use strategy::{Computer, Strategy};

list::games! { $
    Number: number::Number,
    Chocolate: chocolate::Chocolate,
    Matches: matches::Matches,
    Dice: dice::Dice,
}
