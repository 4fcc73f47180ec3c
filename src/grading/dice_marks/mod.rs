//! The marks of the dice exercise's two functions, from what they answer on every hand.

mod ranks;
mod remark;
mod rerolls;

pub(crate) use self::ranks::Ranks;
pub(crate) use self::remark::Remark;
pub(super) use self::rerolls::grade_rerolls;
