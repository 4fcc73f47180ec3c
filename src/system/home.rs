//! The `~` that no shell has expanded, in a bot's command or in a flag.

use std::path::{Path, PathBuf};

/// A file that really is under a folder called `~` keeps its name.
pub(crate) fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(inside), Some(home)) if !path.exists() => home.join(inside),
        _ => path.to_owned(),
    }
}
