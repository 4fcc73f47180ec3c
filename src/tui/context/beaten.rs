//! The marks on the opponents that someone has beaten.

use super::Context;
use super::victories::{Rival, Victories, Victory};
use crate::session::Name;

impl Context {
    /// The best win of this player over an opponent.
    pub(crate) fn victory(&self, name: &Name, rival: &Rival) -> Option<Victory> {
        if !self.is_unsigned_visitor() || self.player().as_ref() != Some(name) {
            return self.summary.victories.best(name, rival);
        }
        // Every visitor has had this name, so only the present visit counts.
        let mut victories = Victories::default();
        for game in &self.visit.games {
            victories.add_session(&game.session);
        }
        victories.best_of_anyone(rival)
    }
}
