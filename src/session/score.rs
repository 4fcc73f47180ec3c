//! What a player has earned: wins, draws and losses, and the stars of the quest.

use std::ops::AddAssign;

use serde::Serialize;

use crate::games::{GameKind, Outcome, Seat};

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

/// The steps of a path, each worth a star.
pub(crate) const STEPS_PER_PATH: usize = 5;

/// One step of one game's path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct QuestStep {
    pub game: GameKind,
    /// From 0.
    pub index: usize,
}

/// The steps that have been passed, in whatever order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Stars([bool; STEPS_PER_PATH]);

impl Stars {
    pub(crate) fn has(self, index: usize) -> bool {
        self.0.get(index).is_some_and(|&is_passed| is_passed)
    }

    /// A step that no path has changes nothing.
    pub(crate) fn earn(&mut self, index: usize) {
        if let Some(is_passed) = self.0.get_mut(index) {
            *is_passed = true;
        }
    }

    pub(crate) fn count(self) -> usize {
        self.0.iter().filter(|&&is_passed| is_passed).count()
    }

    /// `None` once the path is finished.
    pub(crate) fn first_missing(self) -> Option<usize> {
        self.0.iter().position(|&is_passed| !is_passed)
    }

    pub(crate) fn are_complete(self) -> bool {
        self.first_missing().is_none()
    }
}
