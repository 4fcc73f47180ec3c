//! The dice exercise's two functions, `identifie` and `rejoue`, under a harness of ours.

mod answers;
mod failure;
mod glue;
mod harness;
mod transcript;

pub(crate) use self::answers::{HANDS, Rerolls, Style, hand_at};
pub(crate) use self::failure::{Cause, Failure, Function};
pub(super) use self::harness::{Harnessed, Likeness, functions_of, likeness};
