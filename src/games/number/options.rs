//! The options of the secret number.

use crate::games::Seating;
use crate::games::keyword::keywords;

keywords! {
    pub(crate) enum OptionKey {
        Max = "max" | "maximum",
        Devil = "devil" | "diable",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Options {
    pub max: u32,
    /// It means nothing when a person keeps the number.
    pub devil: bool,
    pub seating: Seating,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            max: 100,
            devil: false,
            seating: Seating::Seeking,
        }
    }
}
