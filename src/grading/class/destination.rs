//! The folder that a hand-in is unpacked into, and the room that is left in it. It gets only
//! folders and plain files, so no path can lead out.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::format::SOURCE_EXTENSIONS;
use super::names::{extension, local};
use super::omission::{MOST_ENTRIES, MOST_MEBIBYTES, MOST_NESTED_FOLDERS, Reason};
use super::tree::unreadable;
use crate::games::Stop;
use crate::system::create_new;

const CHUNK: usize = 64 << 10;
/// Within what every system allows, with room for the scratch folder's own path.
const LONGEST_PATH: usize = 800;
const EXECUTE_BITS: u32 = 0o111;

pub(super) enum Abort {
    Theirs(Reason),
    Ours(io::Error),
}

impl From<Reason> for Abort {
    fn from(cause: Reason) -> Self {
        Self::Theirs(cause)
    }
}

impl From<io::Error> for Abort {
    fn from(error: io::Error) -> Self {
        Self::Ours(error)
    }
}

pub(super) struct Extraction<'a> {
    root: &'a Path,
    stop: &'a Stop,
    bytes_left: u64,
    pub entries_left: usize,
    pub has_a_source: bool,
    last_number: usize,
}

impl<'a> Extraction<'a> {
    pub(super) fn new(root: &'a Path, stop: &'a Stop) -> Self {
        Self {
            root,
            stop,
            bytes_left: MOST_MEBIBYTES << 20,
            entries_left: MOST_ENTRIES,
            has_a_source: false,
            last_number: 1,
        }
    }

    pub(super) fn count_entry(&mut self) -> Result<(), Reason> {
        self.entries_left = self
            .entries_left
            .checked_sub(1)
            .ok_or(Reason::TooManyEntries)?;
        Ok(())
    }

    /// With no name, the folder itself.
    pub(super) fn subfolder(&mut self, folder: &Path, name: &str) -> Result<PathBuf, Abort> {
        if name.is_empty() {
            return Ok(folder.to_owned());
        }
        let mut path = folder.join(local(name));
        if !path.is_dir() {
            path = self.free_path(folder, name);
            self.check_depth(&path)?;
            fs::create_dir(&path)?;
        }
        Ok(path)
    }

    fn check_depth(&self, path: &Path) -> Result<(), Reason> {
        let path = path.strip_prefix(self.root).unwrap_or(path);
        let fits =
            path.iter().count() <= MOST_NESTED_FOLDERS && path.as_os_str().len() <= LONGEST_PATH;
        fits.then_some(()).ok_or(Reason::TooDeep)
    }

    /// It counts the bytes that come, since an archive may lie about its sizes.
    pub(super) fn store(
        &mut self,
        source: &mut dyn Read,
        mode: u32,
        folder: &Path,
        name: &str,
    ) -> Result<PathBuf, Abort> {
        let path = self.free_path(folder, name);
        self.check_depth(&path)?;
        let is_executable = mode & EXECUTE_BITS != 0;
        let file = create_new(&path, if is_executable { 0o755 } else { 0o644 })?;
        let copied = self.copy(source, file);
        if copied.is_err() {
            fs::remove_file(&path)?;
        }
        copied?;
        self.has_a_source |= SOURCE_EXTENSIONS.contains(&&*extension(name));
        Ok(path)
    }

    fn copy(&mut self, source: &mut dyn Read, mut file: File) -> Result<(), Abort> {
        let mut chunk = vec![0; CHUNK];
        loop {
            self.stop
                .carry_on()
                .ok_or(io::Error::from(ErrorKind::Interrupted))?;
            let length = match source.read(&mut chunk) {
                Ok(0) => return Ok(()),
                Ok(length) => length,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) if error.raw_os_error().is_some() => {
                    return Err(unreadable(error).into());
                }
                Err(_) => return Err(Reason::Damaged.into()),
            };
            self.bytes_left = self
                .bytes_left
                .checked_sub(length as u64)
                .ok_or(Reason::TooLarge)?;
            file.write_all(&chunk[..length])?;
        }
    }

    /// A second file of one name gets a number, which also serves where letter case is ignored.
    pub(super) fn free_path(&mut self, folder: &Path, name: &str) -> PathBuf {
        let name = local(name);
        let mut path = folder.join(&name);
        while path.exists() {
            self.last_number += 1;
            path = folder.join(format!("{}-{name}", self.last_number));
        }
        path
    }
}
