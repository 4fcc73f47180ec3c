//! The stars of whoever is playing.

use super::Context;
use crate::games::GameKind;
use crate::session::{QuestStep, Stars};
use crate::store::{Roster, RosterChange};

impl Context {
    pub(crate) fn stars(&self, game: GameKind) -> Stars {
        self.player()
            .map(|name| self.roster.stars(&name, game))
            .unwrap_or_default()
    }

    /// Takes in what other copies of the program have stored, and keeps the same player.
    pub(crate) fn merge_roster(&mut self, stored: Roster) {
        let player = self.player();
        self.roster.merge(stored);
        if self.is_demo {
            self.mirror_unsigned_gains();
        } else if let Some(name) = player.filter(|name| self.player().as_ref() != Some(name)) {
            self.roster.apply(&RosterChange::Played(name));
        }
    }

    pub(crate) fn earn_star(&mut self, step: QuestStep) {
        if let Some(name) = self.player() {
            self.change_roster(RosterChange::Star(name, step));
        }
    }
}
