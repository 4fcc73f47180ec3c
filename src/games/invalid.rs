//! A value that the rules do not allow, and what would have been allowed.

use std::ops::RangeInclusive;

use super::typed;

/// A rule or a position that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("invalid value `{value}`: expected {expected}")]
pub struct Invalid {
    pub(crate) value: String,
    pub(crate) expected: Expected,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Expected {
    #[error("a whole number from {0} to {1}")]
    Range(u64, u64),
    #[error("one of {}", .0.join(", "))]
    OneOf(Vec<&'static str>),
    #[error("1 to 6 bars with sides from 1 to 30")]
    Bars,
    #[error("1 to 6 bars with sides from 1 to 30, or random:N")]
    BarsOrRandom,
    #[error("a bar that can be broken")]
    SomethingToBreak,
    #[error("1 to 10 rows of 1 to 50 matches")]
    Rows,
    #[error("1 to 10 rows of 0 to 50 matches")]
    RowsLeft,
    #[error("1 to 100 dice, each from 1 to 6")]
    Faces,
    #[error("{0} dice")]
    HandSize(usize),
    #[error("a line such as `{0}`")]
    ProtocolLine(&'static str),
    #[error("a name of 1 to 16 characters")]
    Name,
    #[error("a command")]
    Command,
}

impl Expected {
    pub(crate) fn but_got(self, value: impl ToString) -> Invalid {
        Invalid {
            value: value.to_string(),
            expected: self,
        }
    }
}

/// Reads a whole number as people type it, which must lie in `range`.
pub(crate) fn whole_number<N>(text: &str, range: RangeInclusive<N>) -> Result<N, Invalid>
where
    N: std::str::FromStr + PartialOrd + Copy + Into<u64>,
{
    let number = typed::number(text).filter(|number| range.contains(number));
    number.ok_or_else(|| {
        Expected::Range((*range.start()).into(), (*range.end()).into()).but_got(text)
    })
}

pub(super) fn within(number: u32, range: RangeInclusive<u32>) -> Result<u32, Invalid> {
    if range.contains(&number) {
        return Ok(number);
    }
    Err(Expected::Range((*range.start()).into(), (*range.end()).into()).but_got(number))
}
