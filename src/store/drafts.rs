//! Clears away the temporary files of runs that were killed.

use std::fs::{self, File, TryLockError};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use super::files::{self, DRAFT_PREFIX};

/// Where no lock tells whether a draft is in use, one of this age is not.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);
/// The first release named its drafts as any program might: this, and six random characters.
const COMMON_PREFIX: &str = ".tmp";
const COMMON_NAME_LENGTH: usize = COMMON_PREFIX.len() + 6;
/// How every stored game and list of players begins.
const OUR_FORMAT: &[u8] = br#"{"v":"#;

/// `is_ours` says that no other program keeps files in `folder`.
pub(super) fn sweep(folder: &Path, is_ours: bool) {
    let Ok(listing) = fs::read_dir(folder) else {
        return;
    };
    for file in listing.flatten() {
        let (path, name) = (file.path(), file.file_name());
        let name = name.to_string_lossy();
        if !file.file_type().is_ok_and(|kind| kind.is_file()) {
            continue;
        }
        let has_common_name = name.starts_with(COMMON_PREFIX) && name.len() == COMMON_NAME_LENGTH;
        if name.starts_with(DRAFT_PREFIX) {
            remove_unless_in_use(&path);
        } else if has_common_name && is_old(&path) && (is_ours || is_in_our_format(&path)) {
            fs::remove_file(path).ok();
        }
    }
}

/// Under its lock, so that a writer who has only just created it notices.
fn remove_unless_in_use(draft: &Path) {
    let Ok(file) = File::options().write(true).open(draft) else {
        return;
    };
    let is_abandoned = match file.try_lock() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => is_old(draft),
    };
    if is_abandoned {
        fs::remove_file(draft).ok();
    }
}

fn is_old(path: &Path) -> bool {
    files::age(path).is_some_and(|age| age > ABANDONED_AFTER)
}

fn is_in_our_format(path: &Path) -> bool {
    let mut start = [0; OUR_FORMAT.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == OUR_FORMAT
}
