//! How far a player has come on one game's path of the quest.

use crate::games::GameKind;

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
