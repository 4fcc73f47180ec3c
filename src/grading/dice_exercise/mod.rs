//! The dice exercise's two functions, `identifie` and `rejoue`, under a harness of ours.

mod answers;
mod failure;

pub(crate) use self::answers::{HANDS, Rerolls, Style, hand_at};
pub(crate) use self::failure::{Cause, Failure, Function};
