//! Keeps other copies of the program from writing a file at the same time.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::files;

const RETRY_INTERVAL: Duration = Duration::from_millis(2);
/// No write takes this long, so an older marker was left by a program that was killed.
const STALE_MARKER: Duration = Duration::from_secs(8);

/// Held until it is dropped.
pub(super) enum Lock {
    /// The system's own, which a crash releases.
    System { _file: File },
    /// Where the file system has no locks: a folder, which only one program can create.
    /// Nothing else would keep one copy from saving over what another has just stored.
    Marker(PathBuf),
}

impl Lock {
    /// `WouldBlock` if another program has it for longer than `patience`. The lock is on a file
    /// beside `path`, because replacing a file would leave its own lock behind.
    pub(super) fn on(path: &Path, patience: Duration) -> io::Result<Self> {
        fs::create_dir_all(files::folder(path))?;
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path.with_added_extension("lock"))?;
        let marker = path.with_added_extension("busy");
        let deadline = Instant::now() + patience;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self::System { _file: file }),
                Err(TryLockError::WouldBlock) => {}
                // Each file system without locks says so with an error of its own.
                Err(TryLockError::Error(_)) if create_marker(&marker)? => {
                    return Ok(Self::Marker(marker));
                }
                Err(TryLockError::Error(_)) => {}
            }
            if Instant::now() >= deadline {
                return Err(ErrorKind::WouldBlock.into());
            }
            std::thread::sleep(RETRY_INTERVAL);
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Self::Marker(marker) = self {
            fs::remove_dir(marker).ok();
        }
    }
}

/// Returns whether it is now ours.
fn create_marker(marker: &Path) -> io::Result<bool> {
    if is_stale(marker) {
        remove_stale(marker)?;
    }
    create_alone(marker)
}

/// One program at a time, or the second would remove the marker that the first has just made.
fn remove_stale(marker: &Path) -> io::Result<()> {
    let turn = marker.with_added_extension("stale");
    if create_alone(&turn)? {
        if is_stale(marker) {
            fs::remove_dir(marker).ok();
        }
        fs::remove_dir(turn).ok();
    } else if is_stale(&turn) {
        fs::remove_dir(turn).ok();
    }
    Ok(())
}

fn is_stale(marker: &Path) -> bool {
    files::age(marker).is_some_and(|age| age > STALE_MARKER)
}

fn create_alone(folder: &Path) -> io::Result<bool> {
    match fs::create_dir(folder) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(error),
    }
}
