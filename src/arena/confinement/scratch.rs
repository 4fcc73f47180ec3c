//! Scratch folders, none of which outlives the program, even if a thread still holds it at the end.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

/// `None` once the program is ending.
fn in_use() -> MutexGuard<'static, Option<Vec<PathBuf>>> {
    static IN_USE: Mutex<Option<Vec<PathBuf>>> = Mutex::new(Some(Vec::new()));
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn create() -> io::Result<TempDir> {
    let mut in_use = in_use();
    let folders = in_use.as_mut().ok_or(ErrorKind::Interrupted)?;
    let folder = TempDir::with_prefix("jeux-")?;
    folders.retain(|folder| folder.exists());
    folders.push(folder.path().to_owned());
    Ok(folder)
}

/// For the program's last moments: no folder can be created afterwards.
pub(in crate::arena) fn remove_all() {
    for folder in in_use().take().into_iter().flatten() {
        std::fs::remove_dir_all(folder).ok();
    }
}
