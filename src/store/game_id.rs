//! The name of a stored game.

use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;

/// Without `l`, `o`, `0` and `1`, which are misread.
const SYMBOLS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// How many of them are letters.
const LETTERS: usize = 24;

/// Eight letters and digits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct GameId(pub String);

impl GameId {
    /// Unrelated to the game's seed, since two games may share one.
    pub(crate) fn fresh() -> Self {
        let random_bytes = RandomState::new().hash_one(Timestamp::now()).to_le_bytes();
        let symbol = |(place, byte): (usize, u8)| {
            // A letter comes first, or a spreadsheet would take 234e5678 for a number.
            let choices = if place == 0 { LETTERS } else { SYMBOLS.len() };
            char::from(SYMBOLS[usize::from(byte) % choices])
        };
        Self(random_bytes.into_iter().enumerate().map(symbol).collect())
    }
}
