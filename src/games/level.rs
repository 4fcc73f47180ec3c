//! The three strengths at which the computer plays every game.

use super::keyword::keywords;

/// The chance, in percent, of a deliberate mistake, unless the settings say otherwise.
pub(crate) const STANDARD_SLIP: u8 = 30;

keywords! {
    pub(crate) enum Level {
        Easy = "easy" | "facile",
        Medium = "medium" | "moyen",
        Perfect = "perfect" | "parfait",
    }
}
