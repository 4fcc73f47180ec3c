//! Reading and writing that survive a crash, and other copies of the program.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::system::{SystemError, text_of};

/// In bytes, for a game or the list of players.
pub(super) const LARGEST_STORED: u64 = 16 * 1024 * 1024;
const DRAFT_PREFIX: &str = ".jeux-draft-";
/// Where no lock tells whether a draft is in use, one of this age is not.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);
const SET_ASIDE: &str = "damaged";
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
pub(super) fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if let Some(file) = open(path)? {
        // One byte more tells a file that is too large from one that just fits.
        let mut file = file.take(limit + 1);
        patiently(|| file.read_to_end(&mut bytes))?;
    }
    if bytes.len() as u64 > limit {
        Err(ErrorKind::FileTooLarge.into())
    } else {
        Ok(text_of(&bytes))
    }
}

/// The files in a folder, the oldest first, without the drafts. A missing folder has none.
pub(super) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    if folder.try_exists()? {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if let Some(file) = fs::metadata(&path).ok().filter(fs::Metadata::is_file)
                && !is_draft(&path)
            {
                found.push((file.modified().ok(), path));
            }
        }
    }
    found.sort_unstable();
    Ok(found.into_iter().map(|(_, path)| path).collect())
}

/// Replaces a file all at once or not at all, through any symbolic link and with the same
/// permissions.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = follow_links(path);
    let mut draft = draft_for(&target)?;
    let mut writer = BufWriter::new(draft.as_file_mut());
    write(&mut writer)?;
    writer.flush()?;
    drop(writer);
    if let Ok(existing) = fs::metadata(&target) {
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

/// Fails as [`replace`] would for want of the right to, and changes nothing.
pub(super) fn check_replaceable(path: &Path) -> io::Result<()> {
    draft_for(&follow_links(path)).map(drop)
}

/// Its lock tells another copy that clears away abandoned drafts that this one is in use.
fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    // Renaming the draft would succeed even over a read-only file or a device.
    if fs::metadata(target).is_ok_and(|found| found.permissions().readonly() || !found.is_file()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder(target))?;
    loop {
        let draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder(target))?;
        let is_being_cleared = matches!(draft.as_file().try_lock(), Err(TryLockError::WouldBlock));
        if !is_being_cleared && draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

fn is_draft(path: &Path) -> bool {
    (path.file_name()).is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX))
}

/// Removes the drafts of runs that were killed. It does so under each one's lock, so that a writer
/// who has only just created it notices.
pub(super) fn sweep_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if is_draft(&path)
            && path.is_file()
            && let Ok(draft) = File::options().write(true).open(&path)
        {
            let is_abandoned = match draft.try_lock() {
                Ok(()) => true,
                Err(TryLockError::WouldBlock) => false,
                Err(TryLockError::Error(_)) => age(&path).is_some_and(|age| age > ABANDONED_AFTER),
            };
            if is_abandoned {
                fs::remove_file(&path).ok();
            }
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
    let mut aside = path.with_added_extension(SET_ASIDE);
    for copy in 2.. {
        if !aside.exists() {
            break;
        }
        aside = path.with_added_extension(format!("{copy}.{SET_ASIDE}"));
    }
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// What a file was called before [`set_aside`]; `None` for any other file.
pub(super) fn before_set_aside(path: &Path) -> Option<PathBuf> {
    let mut was = (path.extension()? == SET_ASIDE).then(|| path.with_extension(""))?;
    if was.extension()?.to_str()?.parse::<u32>().is_ok() {
        was.set_extension("");
    }
    Some(was)
}

/// Since it last changed. A file server's clock may be ahead of ours, which counts alike.
pub(super) fn age(path: &Path) -> Option<Duration> {
    let changed = fs::metadata(path).ok()?.modified().ok()?;
    Some(changed.elapsed().unwrap_or_else(|ahead| ahead.duration()))
}

/// Waits for the disk, where the file system can.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that was F_FULLFSYNC, which a share refuses though it takes a plain fsync.
    #[cfg(unix)]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // macOS's ENOTSUP is not its EOPNOTSUPP, and has no `ErrorKind`.
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY)) {
        return true;
    }
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    )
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

/// On Windows, a file is refused for a moment while an antivirus looks at it, or another copy of
/// the program replaces it.
fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retrying(attempt, if cfg!(windows) { 100 } else { 0 })
}

fn retrying<T>(mut attempt: impl FnMut() -> io::Result<T>, retries: u32) -> io::Result<T> {
    let may_pass = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied || SystemError::from(error).is_in_use()
    };
    for _ in 0..retries {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(10)),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{self, NotFound, PermissionDenied};

    fn outcome(errors: &[ErrorKind]) -> Result<(), ErrorKind> {
        let mut errors = errors.iter();
        let attempt = || errors.next().map_or(Ok(()), |&kind| Err(kind.into()));
        super::retrying(attempt, 2).map_err(|error| error.kind())
    }

    #[test]
    fn only_a_refusal_is_tried_again_and_not_for_ever() {
        assert_eq!(outcome(&[PermissionDenied; 2]), Ok(()));
        assert_eq!(outcome(&[PermissionDenied; 3]), Err(PermissionDenied));
        assert_eq!(outcome(&[NotFound]), Err(NotFound));
    }
}
