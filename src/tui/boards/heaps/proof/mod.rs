//! The Explorer's proof, in two pictures: every move spoils a lost position, and one move mends it.

mod game;
mod page;
mod view;
mod words;

pub(crate) use game::Proved;
pub(crate) use page::ProofPage;
