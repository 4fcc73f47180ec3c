//! A folder and a zip, seen alike as a tree of named entries.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use zip::ZipArchive;

use super::format::is_clutter;
use super::moodle::SubmissionName;
use super::names::{components, composed};
use super::omission::Reason;
use crate::system::text_of;

/// Threads take turns with its one open file.
pub(super) type SharedZip = Arc<Mutex<ZipArchive<BufReader<File>>>>;

#[derive(Clone)]
pub(super) struct NamedNode {
    pub name: String,
    pub node: Node,
}

#[derive(Clone)]
pub(super) enum Node {
    File(PathBuf),
    Folder(PathBuf),
    ZippedFile(SharedZip, usize),
    /// With everything under it, by its path from here, last name first.
    ZippedFolder(Vec<(Vec<String>, Node)>),
    /// A link, a pipe or a device, which is never opened.
    Special,
}

pub(super) fn unreadable(error: io::Error) -> Reason {
    Reason::Unreadable((&error).into())
}

impl Node {
    /// With the number of entries that the zip lists.
    pub(super) fn of_zip(path: &Path) -> Result<(Self, usize), Reason> {
        let file = BufReader::new(File::open(path).map_err(unreadable)?);
        let zip = ZipArchive::new(file).map_err(|_| Reason::Damaged)?;
        let listing = zip.metadata();
        let zip = Arc::new(Mutex::new(zip));
        let mut contents = Vec::new();
        for index in 0..listing.len() {
            let entry = listing.entry(index).map_err(|_| Reason::Damaged)?;
            let node = if matches!(entry.name_raw().last(), Some(b'/' | b'\\')) {
                Self::ZippedFolder(Vec::new())
            } else if entry.is_symlink() {
                Self::Special
            } else {
                Self::ZippedFile(zip.clone(), index)
            };
            let mut path = components(&entry.name().map_err(|_| Reason::Damaged)?);
            path.reverse();
            contents.push((path, node));
        }
        Ok((Self::ZippedFolder(contents), listing.len()))
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self, Self::Folder(_) | Self::ZippedFolder(_))
    }

    /// In a fixed order and without clutter. Beyond `most`, the rest may be left unread.
    pub(super) fn entries(&self, most: usize) -> io::Result<Vec<NamedNode>> {
        let mut entries = match self {
            Self::Folder(path) => entries_on_disk(path, most)?,
            Self::ZippedFolder(contents) => entries_in_zip(contents),
            Self::File(_) | Self::ZippedFile(..) | Self::Special => Vec::new(),
        };
        // Behind Moodle's label, even clutter shows that there is a student.
        entries.retain(|NamedNode { name, .. }| {
            !is_clutter(name) || SubmissionName::read(name).is_some() && !name.starts_with("._")
        });
        Ok(entries)
    }
}

fn entries_on_disk(folder: &Path, most: usize) -> io::Result<Vec<NamedNode>> {
    let listing = fs::read_dir(folder)?.take(most.saturating_add(1));
    let mut listing: Vec<_> = listing.collect::<io::Result<_>>()?;
    listing.sort_unstable_by_key(fs::DirEntry::file_name);
    let entry = |found: fs::DirEntry| {
        let node = match found.file_type()? {
            kind if kind.is_dir() => Node::Folder(found.path()),
            kind if kind.is_file() => Node::File(found.path()),
            _ => Node::Special,
        };
        let name = composed(&text_of(found.file_name().as_encoded_bytes()));
        Ok(NamedNode { name, node })
    };
    listing.into_iter().map(entry).collect()
}

fn entries_in_zip(contents: &[(Vec<String>, Node)]) -> Vec<NamedNode> {
    let mut files = Vec::new();
    let mut folders: HashMap<String, Vec<_>> = HashMap::new();
    for (mut path, node) in contents.iter().cloned() {
        let Some(name) = path.pop() else { continue };
        if path.is_empty() && !node.is_folder() {
            files.push(NamedNode { name, node });
        } else {
            folders.entry(name).or_default().push((path, node));
        }
    }
    let folder = |(name, contents)| NamedNode {
        name,
        node: Node::ZippedFolder(contents),
    };
    files.extend(folders.into_iter().map(folder));
    files.sort_by(|a, b| a.name.cmp(&b.name));
    files
}
