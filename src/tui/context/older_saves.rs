//! The saves that the menu's list has had no room for.

use std::path::PathBuf;

use crate::store::{GameId, SavedGame};
use crate::tui::task::Task;

#[derive(Default)]
pub(super) struct OlderSaves {
    pub may_exist: bool,
    /// Finished or abandoned here. One whose file could not be removed must not come back.
    pub closed: Vec<GameId>,
    pub reading: Option<Task<(Vec<SavedGame>, Vec<PathBuf>)>>,
}
