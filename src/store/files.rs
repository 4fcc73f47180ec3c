//! Reading and writing that survive a crash, and other copies of the program.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::sharing::patiently;

/// In bytes, for a game or the list of players.
pub(super) const LARGEST_STORED: u64 = 16 * 1024 * 1024;
pub(super) const DRAFT_PREFIX: &str = ".jeux-draft-";
/// Symbolic links may form a loop, so a chain of them is followed no further than this.
const MOST_LINKS: usize = 39;

/// `None` if there is no such file.
pub(super) fn open(path: &Path) -> io::Result<Option<File>> {
    match patiently(|| File::open(path)) {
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
        let mut file = file.take(limit + 1);
        patiently(|| file.read_to_end(&mut bytes))?;
    }
    if bytes.len() as u64 > limit {
        Err(ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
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
    let mut draft = draft_in(folder(&target))?;
    let mut writer = BufWriter::new(draft.as_file_mut());
    write(&mut writer)?;
    writer.flush()?;
    drop(writer);
    if let Some(existing) = existing {
        // Some network file systems refuse this, and give every file the same permissions anyway.
        draft.as_file().set_permissions(existing.permissions()).ok();
    }
    sync(draft.as_file())?;
    put_in_place(draft, &target)?;
    sync_folder(&target);
    Ok(())
}

/// Unlike `persist`, the standard rename can replace a file that is being read on Windows.
fn put_in_place(draft: NamedTempFile, target: &Path) -> io::Result<()> {
    let (_locked, path) = draft.keep()?;
    patiently(|| fs::rename(&path, target)).inspect_err(|_| drop(fs::remove_file(&path)))
}

/// Its lock tells another copy that clears away abandoned drafts that this one is in use.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)?;
        let is_being_cleared = matches!(
            draft.as_file().try_lock(),
            Err(fs::TryLockError::WouldBlock)
        );
        if !is_being_cleared && draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

/// A file that is gone already is no error.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match patiently(|| fs::remove_file(path)) {
        Err(error) if path.exists() => Err(error),
        _ => Ok(()),
    }
}

/// Renames a damaged file, never over an earlier one, and returns its new name.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = path.with_added_extension("damaged");
    for copy in 2.. {
        if !aside.exists() {
            break;
        }
        aside = path.with_added_extension(format!("{copy}.damaged"));
    }
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// Since it last changed. A file server's clock may be ahead of ours, which counts alike.
pub(super) fn age(path: &Path) -> Option<Duration> {
    let changed = fs::metadata(path).ok()?.modified().ok()?;
    Some(changed.elapsed().unwrap_or_else(|ahead| ahead.duration()))
}

/// Waits for the disk, where the file system can.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::Unsupported | ErrorKind::InvalidInput
            ) =>
        {
            Ok(())
        }
        synced => synced,
    }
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
pub(super) fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
