//! Reading and writing that survive a crash, and other copies of the program.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A lock held longer than this belongs to a program that is stuck.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(2);
/// Symbolic links may form a loop, so a chain of them is followed no further than this.
const MOST_LINKS: usize = 39;

/// `None` if there is no such file.
pub(super) fn open(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        opened => opened.map(Some),
    }
}

/// The whole file, empty if it is missing; `FileTooLarge` beyond `limit` bytes.
pub(super) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if let Some(file) = open(path)? {
        // One byte more tells a file that is too large from one that just fits.
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > limit {
        Err(ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}

/// Keeps other copies of the program from writing `path` until the result is dropped.
/// The lock is on a file beside it, because replacing a file would leave its own lock behind.
pub(super) fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder(path))?;
    let lock = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path.with_added_extension("lock"))?;
    let deadline = Instant::now() + LOCK_TIMEOUT;
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                std::thread::sleep(LOCK_RETRY_INTERVAL);
            }
            // Where the file system has no locks, saving unguarded beats not saving.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {
                return Ok(lock);
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// Replaces a file all at once or not at all, through any symbolic link and with the same
/// permissions.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = follow_links(path);
    let existing = fs::metadata(&target).ok();
    // Renaming the draft would succeed even over a read-only file or a device.
    if let Some(existing) = &existing
        && (existing.permissions().readonly() || !existing.is_file())
    {
        return Err(ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder(&target))?;
    let mut draft = tempfile::NamedTempFile::new_in(folder(&target))?;
    let mut writer = BufWriter::new(draft.as_file_mut());
    write(&mut writer)?;
    writer.flush()?;
    drop(writer);
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    sync_folder(&target);
    Ok(())
}

/// Makes a new name last through a power cut, where the system can.
pub(super) fn sync_folder(path: &Path) {
    if let Ok(folder) = File::open(folder(path)) {
        folder.sync_all().ok();
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder(&path).join(target);
    }
    path
}

/// The folder that holds `path`, which for a bare name is the current one.
fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
