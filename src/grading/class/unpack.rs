//! Copies a student's files into a scratch folder, opening archives on the way.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;
use std::sync::PoisonError;

use flate2::read::MultiGzDecoder;

use super::destination::{Abort, Extraction};
use super::format::{Format, check_readable, is_clutter, stem};
use super::moodle::pasted_code;
use super::names::{components, extension};
use super::omission::{MOST_ENTRIES, MOST_NESTED_ARCHIVES, Omission, Reason};
use super::roll::Student;
use super::tree::{NamedNode, Node, unreadable};
use crate::arena::confinement::Confinement;
use crate::games::Stop;
use crate::system::text_of;

const MOST_OMISSIONS: usize = 10;

/// The hand-in, and what was wrong with it. An error is our own trouble, or an order to stop.
pub(crate) fn unpack(student: &Student, stop: &Stop) -> io::Result<(Confinement, Vec<Omission>)> {
    let mut hand_in = Confinement::new()?;
    let omissions = fill(hand_in.folder(), student, stop)?;
    if omissions
        .iter()
        .any(|omission| omission.cause.refuses_the_hand_in())
    {
        // A mark must not depend on which files happened to come first.
        hand_in = Confinement::new()?;
    }
    Ok((hand_in, omissions))
}

/// As for a student whose hand-in is what this folder holds. `name` stands for it in the omissions.
pub(crate) fn unpack_folder(
    folder: &Path,
    name: &str,
    stop: &Stop,
) -> io::Result<(Confinement, Vec<Omission>)> {
    let student = Student {
        name: name.to_owned(),
        parts: vec![NamedNode {
            name: String::new(),
            node: Node::Folder(folder.to_owned()),
        }],
        ..Student::default()
    };
    unpack(&student, stop)
}

fn fill(folder: &Path, student: &Student, stop: &Stop) -> io::Result<Vec<Omission>> {
    let mut unpacker = Unpacker {
        into: Extraction::new(folder, stop),
        student: &student.name,
        archives: Vec::new(),
        omissions: Vec::new(),
    };
    for part in &student.parts {
        match unpacker.entry(part, folder) {
            Ok(()) => {}
            Err(Abort::Ours(error)) => return Err(error),
            Err(Abort::Theirs(cause)) => {
                let file = unpacker.archives.first().unwrap_or(&part.name);
                let file = if file.is_empty() { &student.name } else { file }.clone();
                return Ok(vec![Omission { file, cause }]);
            }
        }
    }
    // Moodle names the page of its online text in the site's language.
    let pages = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    for page in pages.iter().map(fs::DirEntry::path) {
        let name = page.file_name().unwrap_or_default().to_string_lossy();
        if extension(&name) == "html"
            && let Ok(html) = fs::read(&page)
            && let Some(code) = pasted_code(&text_of(&html))
        {
            // Beside a source it may only quote a few lines, and must not count if they fail.
            let kind = if unpacker.into.has_a_source {
                "txt"
            } else {
                "c"
            };
            let name = format!("{}.{kind}", stem(&name));
            fs::write(unpacker.into.free_path(folder, &name), code)?;
            fs::remove_file(&page)?;
        }
    }
    Ok(unpacker.omissions)
}

struct Unpacker<'a> {
    into: Extraction<'a>,
    student: &'a str,
    /// Those being opened, the outermost first.
    archives: Vec<String>,
    omissions: Vec<Omission>,
}

impl Unpacker<'_> {
    fn entry(&mut self, entry: &NamedNode, folder: &Path) -> Result<(), Abort> {
        self.into.count_entry()?;
        let taken = self.take(entry, folder);
        self.excuse(&entry.name, taken)
    }

    /// One bad file does not spoil the rest of a hand-in.
    fn excuse(&mut self, name: &str, taken: Result<(), Abort>) -> Result<(), Abort> {
        match taken {
            Err(Abort::Theirs(cause)) if !cause.refuses_the_hand_in() => {
                let file = match (self.archives.last(), cause) {
                    // These hold for all its files, and are said once.
                    (
                        Some(archive),
                        Reason::Encrypted | Reason::OddCompression | Reason::Damaged,
                    ) => archive.clone(),
                    _ => name.to_owned(),
                };
                let file = if file.is_empty() {
                    self.student.to_owned()
                } else {
                    file
                };
                let omission = Omission { file, cause };
                if self.omissions.len() < MOST_OMISSIONS && !self.omissions.contains(&omission) {
                    self.omissions.push(omission);
                }
                Ok(())
            }
            taken => taken,
        }
    }

    fn take(&mut self, NamedNode { name, node }: &NamedNode, folder: &Path) -> Result<(), Abort> {
        let stored = match node {
            Node::Special => return Err(Reason::NotAFile.into()),
            Node::Folder(_) | Node::ZippedFolder(_) => {
                let folder = self.into.subfolder(folder, name)?;
                let entries = node.entries(MOST_ENTRIES).map_err(unreadable)?;
                return entries
                    .iter()
                    .try_for_each(|entry| self.entry(entry, &folder));
            }
            Node::File(path) => {
                let mut file = File::open(path).map_err(unreadable)?;
                let mode = mode_of(&file);
                self.into.store(&mut file, mode, folder, name)?
            }
            Node::ZippedFile(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                check_readable(&zip.by_index_data(*index).map_err(|_| Reason::Damaged)?)?;
                let mut file = zip.by_index(*index).map_err(|_| Reason::Damaged)?;
                let mode = file.unix_mode().unwrap_or(0);
                self.into.store(&mut file, mode, folder, name)?
            }
        };
        self.open_if_archive(&stored, folder, name)
    }

    /// An archive gives way to what it holds.
    fn open_if_archive(&mut self, path: &Path, folder: &Path, name: &str) -> Result<(), Abort> {
        let Some(format) = Format::of(path)? else {
            return Ok(());
        };
        self.archives.push(name.to_owned());
        if self.archives.len() > MOST_NESTED_ARCHIVES {
            return Err(Reason::TooManyArchives.into());
        }
        let opened = match format {
            Format::Zip => self.open_zip(path, folder, stem(name)),
            Format::Tar => self.open_tar(path, folder, stem(name)),
            Format::Gzip => self.open_gzip(path, folder, name),
            Format::Other(kind) => Err(Reason::OddFormat(kind).into()),
        };
        // After a refusal, the list stays to name the culprit.
        if !matches!(opened, Err(Abort::Theirs(cause)) if cause.refuses_the_hand_in()) {
            self.archives.pop();
        }
        fs::remove_file(path)?;
        opened
    }

    fn open_zip(&mut self, path: &Path, folder: &Path, name: &str) -> Result<(), Abort> {
        let (node, count) = Node::of_zip(path)?;
        if count > self.into.entries_left {
            return Err(Reason::TooManyEntries.into());
        }
        // A zipped folder is named after itself, which would show twice in every path.
        let is_named = matches!(&node.entries(count)?[..], [lone] if lone.name == name && lone.node.is_folder());
        let name = if is_named { "" } else { name };
        self.take(
            &NamedNode {
                name: name.to_owned(),
                node,
            },
            folder,
        )
    }

    fn open_gzip(&mut self, path: &Path, folder: &Path, name: &str) -> Result<(), Abort> {
        let inner_name = match name.rsplit_once('.') {
            Some((rest, _)) if extension(name) == "gz" => rest.to_owned(),
            Some((rest, _)) if extension(name) == "tgz" => format!("{rest}.tar"),
            _ => stem(name).to_owned(),
        };
        let mut inflated = MultiGzDecoder::new(BufReader::new(File::open(path)?));
        let inner = self.into.store(&mut inflated, 0, folder, &inner_name)?;
        if Format::of(&inner)? != Some(Format::Tar) {
            return self.open_if_archive(&inner, folder, &inner_name);
        }
        // To its maker, a compressed tar is one archive.
        let opened = self.open_tar(&inner, folder, stem(name));
        fs::remove_file(inner)?;
        opened
    }

    fn open_tar(&mut self, path: &Path, folder: &Path, name: &str) -> Result<(), Abort> {
        let top = self.into.subfolder(folder, name)?;
        let mut tar = tar::Archive::new(BufReader::new(File::open(path)?));
        for file in tar.entries().map_err(|_| Reason::Damaged)? {
            let mut file = file.map_err(|_| Reason::Damaged)?;
            self.into.count_entry()?;
            let names = components(&text_of(&file.path_bytes()));
            let kind = file.header().entry_type();
            let is_wanted = !kind.is_dir()
                && !kind.is_pax_global_extensions()
                && !names.iter().any(|name| is_clutter(name));
            let Some((name, parents)) = names.split_last().filter(|_| is_wanted) else {
                continue;
            };
            let mut take = || {
                if !kind.is_file() && !kind.is_gnu_sparse() {
                    return Err(Reason::NotAFile.into());
                }
                let folder = (parents.iter()).try_fold(top.clone(), |folder, name| {
                    self.into.subfolder(&folder, name)
                })?;
                let mode = file.header().mode().unwrap_or(0);
                let stored = self.into.store(&mut file, mode, &folder, name)?;
                if fs::metadata(&stored)?.len() < file.size() {
                    fs::remove_file(&stored)?;
                    return Err(Reason::Damaged.into());
                }
                self.open_if_archive(&stored, &folder, name)
            };
            let taken = take();
            self.excuse(name, taken)?;
        }
        Ok(())
    }
}

#[cfg(unix)]
fn mode_of(file: &File) -> u32 {
    file.metadata()
        .map_or(0, |found| std::os::unix::fs::MetadataExt::mode(&found))
}

#[cfg(not(unix))]
fn mode_of(_: &File) -> u32 {
    0
}
