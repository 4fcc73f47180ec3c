//! What the two seats of a game do.

use super::Seat;

/// The seat that searches, in a game that is not a duel. The other only answers.
pub(crate) const SEEKER: Seat = Seat::First;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Seating {
    /// Both seats play by the same rules, and either may start.
    Duel,
    /// The player seeks a secret that the game itself keeps.
    Seeking,
    /// A person keeps a secret, and the computer or a bot seeks it.
    Keeping,
}

impl Seating {
    /// Whether a seat's moves are choices that can be better or worse.
    pub(crate) fn gives_choices_to(self, seat: Seat) -> bool {
        self == Self::Duel || seat == SEEKER
    }
}
