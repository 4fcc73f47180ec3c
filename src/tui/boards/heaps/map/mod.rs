//! The Explorer's map of the positions that lose.

mod arrows;
mod axis;
mod game;
mod key;
mod layout;
mod page;
mod view;
mod words;

pub(crate) use game::Mapped;
pub(crate) use page::MapPage;
