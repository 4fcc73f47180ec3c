//! Dice poker. In a round both sides roll, face up. The opener rerolls any of its dice once, then
//! the responder does, and the better hand takes the point. The opener alternates.

mod advice;
mod analysis;
mod estimate;
mod exact;
mod hand;
mod memo;
mod odds;
mod position;
mod reply;
mod rules;
mod scheme;
mod scoring;
mod strategy;
mod tally;

pub use analysis::Analysis;
pub use hand::{Hand, Move, Reroll, Roll};
pub use odds::{Odds, Role};
pub use position::{Dice, Rules};
pub use scoring::{Ranking, Scoring, Ties};

pub(crate) use super::Need;
pub(crate) use advice::{Advice, RollOutcomes};
pub(crate) use hand::MAX_DICE;
pub(crate) use memo::Memo;
pub(crate) use odds::Choice;
pub(crate) use position::{OptionKey, Phase};
pub(crate) use rules::Lesson;
pub(crate) use scheme::{Flaw, Habit, MarkScheme};
pub(crate) use scoring::{Combination, HandName};
pub(crate) use strategy::Strategy;
pub(crate) use tally::Tally;
