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
    /// What a fresh process chose for some hands, by their index. Empty if the choice is random.
    pub again: Vec<(usize, Reroll)>,
}

impl Rerolls {
    pub(crate) fn is_random(&self) -> bool {
        self.passes.len() > 1
    }

    /// Whether a choice depends on the calls that came before it.
    pub(crate) fn remembers(&self) -> bool {
        (self.again.iter()).any(|&(index, reroll)| self.passes[0][index] != reroll)
    }
}
