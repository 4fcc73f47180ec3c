//! The stars of whoever is playing.

use super::Context;
use crate::games::GameKind;
use crate::session::{QuestStep, Stars};
use crate::store::RosterChange;

impl Context {
    pub(crate) fn stars(&self, game: GameKind) -> Stars {
        self.player()
            .map(|name| self.roster.stars(&name, game))
            .unwrap_or_default()
    }

    pub(crate) fn earn_star(&mut self, step: QuestStep) {
        if let Some(name) = self.player() {
            self.change_roster(RosterChange::Star(name, step));
        }
    }
}
