//! Dice poker. In a round both sides roll, face up. The opener rerolls any of its dice once, then
//! the responder does, and the better hand takes the point. The opener alternates.

mod advice;
mod analysis;
mod estimate;
mod exact;
mod falls;
mod hand;
mod lessons;
mod memo;
mod moves;
mod need;
mod odds;
mod options;
mod paper;
mod position;
mod reply;
mod rules;
mod scoring;
mod strategy;
mod sweep;
mod tallies;
mod tally;
mod written;

pub use analysis::Analysis;
pub use hand::{Hand, Reroll};
pub use moves::{Move, Roll};
pub use odds::{Odds, Role};
pub use options::Rules;
pub use position::Dice;
pub use scoring::{Ranking, Scoring, Ties};

pub(crate) use super::Need;
pub(crate) use advice::Advice;
pub(crate) use falls::Falls;
pub(crate) use hand::MAX_DICE;
pub(crate) use lessons::Lesson;
pub(crate) use memo::Memo;
pub(crate) use odds::Choice;
pub(crate) use options::OptionKey;
pub(crate) use paper::{Flaw, Habit, Paper};
pub(crate) use position::Phase;
pub(crate) use scoring::{Combination, HandName};
pub(crate) use strategy::Strategy;
pub(crate) use tally::Tally;
