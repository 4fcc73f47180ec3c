//! What the guesser learns from an answer.

use crate::games::keyword::keywords;

keywords! {
    /// How the guess compares with the secret: for guess 12 and secret 20 it is `Less`.
    pub enum Sign {
        /// The secret is larger.
        Less = "<",
        /// The guess is right.
        Equal = "=",
        /// The secret is smaller.
        Greater = ">",
    }
}

/// A guess and its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clue {
    pub guess: u32,
    pub sign: Sign,
}
