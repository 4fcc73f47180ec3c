//! What a run does about those that were cut short before it.

use super::{Notice, Store, StoreError, drafts, files, finished, saved_game};

impl Store {
    /// Records the games that they finished, and removes their temporary files.
    pub(crate) fn tidy(&self) -> Result<Option<Notice>, StoreError> {
        let settings_folder = self.config_file.as_deref().map(files::folder);
        for folder in settings_folder
            .into_iter()
            .chain(self.data_folder.as_deref())
        {
            drafts::sweep(folder, folder.ends_with(env!("CARGO_PKG_NAME")));
        }
        for name in [saved_game::FOLDER, finished::FOLDER] {
            if let Ok(folder) = self.data_path(name) {
                drafts::sweep(&folder, true);
            }
        }
        self.record_finished(None)
    }
}
