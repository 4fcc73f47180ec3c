//! The dice sheet's two functions, `identifie` and `rejoue`, under a harness of ours.

mod calls;
mod failure;
mod harness;
mod ranks;
mod rerolls;
mod transcript;

pub(super) use self::calls::CallPlan;
pub(crate) use self::failure::{Cause, Function, FunctionFailure};
pub(crate) use self::ranks::{Numbering, Ranks};
pub(crate) use self::rerolls::{Rerolls, Style};
use super::Failed;
use crate::games::GameKind;

pub(crate) const HANDS: usize = 7776;
const DICE: usize = 5;

/// Whether this game's hand-ins may be the sheet's functions.
pub(crate) fn is_asked(game: GameKind) -> bool {
    game == GameKind::Dice
}

pub(super) fn no_strategy() -> Failed {
    Failed::Function(Function::Rejoue.fails(Cause::Missing(None)))
}

/// In order: `1 1 1 1 1`, `1 1 1 1 2`, and so on to `6 6 6 6 6`.
pub(crate) fn hand_at(index: usize) -> [u8; DICE] {
    [1296, 216, 36, 6, 1].map(|weight| (index / weight % 6) as u8 + 1)
}
