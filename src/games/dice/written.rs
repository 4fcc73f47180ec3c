//! Two hands as people write them.

use super::Hand;
use crate::games::{Expected, Invalid};

/// What a lone hand is set against, repeated or cut to its size.
const USUAL_OPPONENT: [u8; 5] = [3, 5, 4, 4, 5];

/// Reads `3 3 6 1 2 / 3 5 4 4 5`, or the first hand alone. The spaces may be left out.
pub(super) fn read_hands(written: &str) -> Result<(Hand, Hand), Invalid> {
    let (mine, theirs) = written.split_once('/').unwrap_or((written, ""));
    let mine = read_hand(mine)?;
    let dice = mine.faces().len();
    let theirs = if theirs.trim().is_empty() {
        let faces: Vec<u8> = USUAL_OPPONENT.into_iter().cycle().take(dice).collect();
        Hand::new(&faces)?
    } else {
        read_hand(theirs)?
    };
    if theirs.faces().len() != dice {
        return Err(Expected::HandSize(dice).but_got(theirs));
    }
    Ok((mine, theirs))
}

fn read_hand(written: &str) -> Result<Hand, Invalid> {
    let spaced: String = written.chars().flat_map(|c| [c, ' ']).collect();
    spaced
        .parse()
        .map_err(|_| Expected::Faces.but_got(written.trim()))
}
