//! Makes a hand-in of the files that are named on the command line.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::class::is_archive;

pub(crate) const MOST_FILES: usize = 2000;
pub(crate) const MOST_MEGABYTES: u64 = 100;
/// How much of a file is searched for what it includes.
const SEARCHED_BYTES: u64 = 1 << 20;

#[derive(Debug)]
pub(crate) enum Refusal {
    Unreadable(PathBuf, io::Error),
    /// A pipe or a device, say.
    NotAFile(PathBuf),
    TooLarge,
    /// The copy could not be written.
    Io(io::Error),
}

/// Copies these files and folders, with the headers and modules beside them that they need. They
/// keep their places relative to each other. Returns whether there is an archive among them.
pub(crate) fn copy_given(given: &[PathBuf], folder: &Path) -> Result<bool, Refusal> {
    let mut found = Found::default();
    for path in given {
        let unreadable = |error| Refusal::Unreadable(path.clone(), error);
        let kind = fs::metadata(path).map_err(unreadable)?;
        if kind.is_dir() {
            found.add_folder(&fs::canonicalize(path).map_err(unreadable)?)?;
        } else if kind.is_file() {
            fs::File::open(path).map_err(unreadable)?;
            found.add_with_needs(placed(path).map_err(unreadable)?)?;
        } else {
            return Err(Refusal::NotAFile(path.clone()));
        }
    }
    let holds_all = |root: &&Path| found.files.iter().all(|file| file.starts_with(root));
    let root = (found.files.first()).and_then(|file| file.ancestors().skip(1).find(holds_all));
    for file in &found.files {
        // Files on two drives have no common root.
        let inside = root.and_then(|root| file.strip_prefix(root).ok());
        let copy = folder.join(inside.or(file.file_name().map(Path::new)).unwrap_or(file));
        fs::File::open(file).map_err(|error| Refusal::Unreadable(file.clone(), error))?;
        fs::create_dir_all(copy.parent().unwrap_or(folder)).map_err(Refusal::Io)?;
        fs::copy(file, copy).map_err(Refusal::Io)?;
    }
    Ok(found.files.iter().any(|file| is_archive(file)))
}

/// By its own name, which a link's target may not share, in its real folder.
fn placed(file: &Path) -> io::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    let folder = fs::canonicalize(file.parent().unwrap_or(&file))?;
    Ok(folder.join(file.file_name().unwrap_or_default()))
}

/// Links are followed only where the user names them: a stranger's could lead anywhere.
#[derive(Default)]
struct Found {
    files: BTreeSet<PathBuf>,
    bytes: u64,
}

impl Found {
    /// Whether it is new.
    fn add(&mut self, file: &Path) -> Result<bool, Refusal> {
        if !self.files.insert(file.to_owned()) {
            return Ok(false);
        }
        self.bytes += fs::metadata(file).map_or(0, |file| file.len());
        if self.files.len() > MOST_FILES || self.bytes > MOST_MEGABYTES << 20 {
            return Err(Refusal::TooLarge);
        }
        Ok(true)
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Refusal> {
        let unreadable = |error| Refusal::Unreadable(folder.to_owned(), error);
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let kind = entry.file_type().map_err(unreadable)?;
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            if kind.is_dir() && !is_hidden {
                self.add_folder(&entry.path())?;
            } else if kind.is_file() && !is_hidden {
                self.add(&entry.path())?;
            }
        }
        Ok(())
    }

    fn add_with_needs(&mut self, file: PathBuf) -> Result<(), Refusal> {
        let mut pending = vec![file];
        while let Some(file) = pending.pop() {
            // The lines that show through an archive speak of its own files.
            if !self.add(&file)? || is_archive(&file) {
                continue;
            }
            let mut source = Vec::new();
            fs::File::open(&file)
                .and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut source))
                .map_err(|error| Refusal::Unreadable(file.clone(), error))?;
            let folder = file.parent().unwrap_or(&file);
            for line in String::from_utf8_lossy(&source).split(['\n', '\r']) {
                let line = line.trim_start_matches('\u{feff}').trim();
                let needs = included(line).into_iter().chain(imported(line));
                pending.extend(needs.filter_map(|name| beside(folder, &name)));
            }
        }
        Ok(())
    }
}

/// A plain file, whose name may be in another letter case, as Windows allows.
fn beside(folder: &Path, name: &Path) -> Option<PathBuf> {
    let wanted = placed(&folder.join(name)).ok()?;
    let is_plain = |file: &PathBuf| fs::symlink_metadata(file).is_ok_and(|file| file.is_file());
    if is_plain(&wanted) {
        return Some(wanted);
    }
    let name = wanted.file_name()?;
    (fs::read_dir(wanted.parent()?).ok()?.flatten())
        .filter(|entry| entry.file_name().eq_ignore_ascii_case(name))
        .map(|entry| entry.path())
        .find(is_plain)
}

/// For `#include "dice.h"`, that header and the source that goes with it.
fn included(line: &str) -> Vec<PathBuf> {
    let name = (line.strip_prefix('#'))
        .and_then(|rest| rest.trim_start().strip_prefix("include"))
        .and_then(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let header = PathBuf::from(name.unwrap_or_default().replace('\\', "/"));
    let extension = header.extension().unwrap_or_default().to_ascii_lowercase();
    if header.is_relative() && ["h", "c", "inc"].iter().any(|&known| extension == known) {
        vec![header.with_extension("c"), header]
    } else {
        Vec::new()
    }
}

/// The files that a line of Python may import.
fn imported(line: &str) -> Vec<PathBuf> {
    let (package, names) = match line.split_once("import ") {
        Some(("", names)) => ("", names),
        Some((start, names)) if start.starts_with("from ") => {
            (start["from ".len()..].trim(), names)
        }
        _ => return Vec::new(),
    };
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
    let mut files = Vec::new();
    for name in names.split(',') {
        let name = name.split(|c| !is_in_name(c)).find(|word| !word.is_empty());
        let steps = package.split('.').chain(name.unwrap_or("").split('.'));
        let mut module = PathBuf::new();
        for step in steps.filter(|step| !step.is_empty() && step.chars().all(is_in_name)) {
            module.push(step);
            files.extend([module.with_extension("py"), module.join("__init__.py")]);
        }
    }
    files
}
