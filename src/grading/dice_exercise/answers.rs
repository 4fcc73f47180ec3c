//! What the exercise's functions answer on every hand.

use crate::games::dice::Reroll;

pub(crate) const HANDS: usize = 7776;

/// In order: `1 1 1 1 1`, `1 1 1 1 2`, and so on to `6 6 6 6 6`.
pub(crate) fn hand_at(index: usize) -> [u8; 5] {
    [1296, 216, 36, 6, 1].map(|weight| (index / weight % 6) as u8 + 1)
}

/// What `rejoue` returns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Flags,
    NewHand,
}

#[derive(Debug, Clone)]
pub(crate) struct Rerolls {
    pub style: Style,
    /// Each has the reroll of every hand, for its dice as `hand_at` orders them. There is one pass,
    /// or several seeded ones if the choice is random.
    pub passes: Vec<Vec<Reroll>>,
}

impl Rerolls {
    pub(crate) fn is_random(&self) -> bool {
        self.passes.len() > 1
    }
}
