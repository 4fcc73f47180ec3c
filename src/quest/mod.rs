//! The quest: for each game, five steps by which a player finds its secret. The steps are data, in
//! `assets/quest/`, and one engine runs them all.

mod path;
mod words;

pub(crate) use self::path::Path;
