//! What one visitor has done at a stand.

use crate::games::{Outcome, Seat};
use crate::session::{Name, Session};
use crate::store::{GameId, Roster};

#[derive(Default)]
pub(super) struct Visit {
    /// `None` until they sign.
    pub name: Option<Name>,
    /// The stars and streaks that wait for a name.
    pub gains: Roster,
    /// The games that were recorded under the generic name.
    pub games: Vec<UnsignedGame>,
}

pub(super) struct UnsignedGame {
    /// In the history.
    pub id: GameId,
    pub seat: Seat,
    pub session: Session,
}

impl Visit {
    /// Whether a win or a star waits for a name.
    pub(super) fn has_won(&self) -> bool {
        let is_won = |game: &UnsignedGame| game.session.outcome() == Some(Outcome::Won(game.seat));
        self.games.iter().any(is_won) || self.gains.star_counts().next().is_some()
    }

    pub(super) fn rename(&mut self, old: &Name, new: Option<&Name>) {
        if self.name.as_ref() == Some(old) {
            self.name = new.cloned();
        }
    }
}
