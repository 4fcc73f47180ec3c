//! The strongest opponent that each player has beaten.

use std::collections::HashMap;

use crate::games::{GameKind, Outcome};
use crate::session::{Name, Player, Session, lone_person};
use crate::store::history::Entry;
use crate::text::Character;

/// A win against the machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feat {
    /// With a hint, the lens or undo, which beats nobody.
    Assisted,
    Over(Character),
}

impl Feat {
    pub(super) fn strength(self) -> u8 {
        match self {
            Self::Assisted => 0,
            Self::Over(Character::Chick) => 1,
            Self::Over(Character::Computer) => 2,
            Self::Over(Character::Fox) => 3,
            Self::Over(Character::Devil) => 4,
            Self::Over(Character::Robot) => 5,
        }
    }
}

/// By the key of the name.
#[derive(Debug, Clone, Default)]
pub(super) struct Feats(HashMap<String, Feat>);

impl Feats {
    pub(super) fn best(&self, name: &Name) -> Option<Feat> {
        self.0.get(name.key()).copied()
    }

    pub(super) fn count(&mut self, session: &Session) {
        let start = session.start();
        if let Some(outcome) = session.outcome() {
            self.note(
                &session.players,
                outcome,
                session.assisted,
                start.game(),
                start.has_devil(),
            );
        }
    }

    pub(super) fn count_recorded(&mut self, entry: &Entry) {
        self.note(
            &entry.players,
            entry.outcome,
            entry.assisted,
            entry.mode.game,
            entry.has_devil,
        );
    }

    fn note(
        &mut self,
        players: &[Player; 2],
        outcome: Outcome,
        is_assisted: bool,
        game: GameKind,
        has_devil: bool,
    ) {
        if let Some(seat) = lone_person(players)
            && outcome == Outcome::Won(seat)
            && let Some(name) = players[seat].name()
            && let Some(opponent) = Character::of_player(&players[seat.other()], game, has_devil)
        {
            let feat = if is_assisted {
                Feat::Assisted
            } else {
                Feat::Over(opponent)
            };
            let best = self.0.entry(name.key().to_owned()).or_insert(feat);
            if feat.strength() > best.strength() {
                *best = feat;
            }
        }
    }
}
