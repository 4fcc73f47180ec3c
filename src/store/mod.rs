//! What is kept on disk: settings, finished games, unfinished ones and known players.
//! `docs/storage.md` describes each format.

mod chosen;
mod drafts;
mod files;
mod finished;
mod folders;
mod game_id;
pub(crate) mod history;
mod history_file;
mod location;
mod lock;
mod places;
mod record;
mod roster;
mod saved_game;
pub(crate) mod settings;
mod sharing;
pub(crate) mod stats;
mod stored_seat;
mod stored_start;
mod tidy;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use game_id::GameId;
pub(crate) use location::{Notice, Store, StoreError};
pub(crate) use places::{Doubt, Obstacle};
pub(crate) use roster::{Roster, RosterChange};
pub(crate) use saved_game::{Destination, SavedGame};

use location::at;
