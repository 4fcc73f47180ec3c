//! Pictures for any game made of heaps.

mod map;
mod map_arrows;
mod map_axis;
mod map_game;
mod map_key;
mod map_layout;
mod map_view;
mod map_words;
pub(super) mod packets;
mod proof;

pub(super) use map::MapPage;
pub(super) use map_game::Mapped;
pub(super) use proof::{ProofPage, Proved};
