//! Wins, draws and losses.

use std::ops::AddAssign;

use serde::Serialize;

use crate::games::{Outcome, Seat};

/// Its fields are keys of `jeux history --json`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
pub(crate) struct Score {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Score {
    /// Counts a game from the point of view of `seat`.
    #[inline]
    pub(crate) fn count(&mut self, outcome: Outcome, seat: Seat) {
        self.wins += u64::from(outcome == Outcome::Won(seat));
        self.draws += u64::from(outcome == Outcome::Draw);
        self.losses += u64::from(outcome == Outcome::Won(seat.other()));
    }

    pub(crate) fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The same games, as the opponent sees them.
    pub(crate) fn reversed(self) -> Self {
        Self {
            wins: self.losses,
            draws: self.draws,
            losses: self.wins,
        }
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}
