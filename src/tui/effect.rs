//! What the app asks the loop to do to the world.

use super::task::Job;
use crate::games::Seat;
use crate::session::Name;
use crate::store::settings::Key;
use crate::store::{GameId, RosterChange, SavedGame, Store, StoreError};

pub(crate) enum Effect {
    Quit,
    Suspend,
    /// Draw every cell again.
    Refresh,
    /// Run this on a thread of its own.
    Spawn(Job),
    Write(Write),
}

pub(crate) enum Write {
    Setting(Key, String),
    Save(Box<SavedGame>),
    /// A finished game, and the id that it takes in the history.
    Record(Box<SavedGame>, GameId),
    /// Recorded games that turn out to be this player's.
    Claim(Vec<(GameId, Seat)>, Name),
    Drop(GameId),
    Roster(RosterChange),
    Rename(Name, Option<Name>),
}

impl Write {
    pub(crate) fn to(&self, store: &Store) -> Result<(), StoreError> {
        match self {
            Self::Setting(key, value) => store.save_setting(*key, value),
            Self::Save(game) => store.save(game),
            Self::Record(game, id) => store.save_finished(game, id),
            Self::Claim(seats, name) => store.claim_games(seats, name),
            Self::Drop(id) => store.drop_unfinished(id),
            Self::Roster(change) => store.change_roster(change),
            Self::Rename(old, new) => store.rename_player(old, new.as_ref()),
        }
    }
}
