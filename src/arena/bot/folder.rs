//! A folder of bots. Each of its files is entered, or left out for a reason.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::defect::{self, Defect, Diagnosis};
use super::naming;
use crate::session::BotSpec;
use crate::system::{SystemError, exact_word};

/// A subfolder with more entries than this, at any depth, is reported as a whole.
const MOST_ENTRIES_LISTED: usize = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LeftOut {
    Hidden,
    /// What lies deeper may be a student's tools, which nobody has asked us to run.
    InSubfolder,
    Subfolder,
    CSource,
    NotExecutable,
    Unreadable(SystemError),
}

#[derive(Debug, Default)]
pub(crate) struct BotFolder {
    pub bots: Vec<BotSpec>,
    pub left_out: Vec<(PathBuf, LeftOut)>,
}

impl BotFolder {
    pub(crate) fn read(folder: &Path) -> io::Result<Self> {
        let mut found = Self::default();
        for path in entries(folder)? {
            match obstacle(&path) {
                None => {
                    let words = vec![exact_word(path.as_os_str())];
                    found
                        .bots
                        .push(BotSpec::new(&naming::name_of(&words), words));
                }
                Some(LeftOut::Subfolder) => match files_under(&path) {
                    Some(files) => {
                        let files = files.into_iter().map(|file| (file, LeftOut::InSubfolder));
                        found.left_out.extend(files);
                    }
                    None => found.left_out.push((path, LeftOut::Subfolder)),
                },
                Some(reason) => found.left_out.push((path, reason)),
            }
        }
        Ok(found)
    }
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort_unstable();
    Ok(paths)
}

fn obstacle(path: &Path) -> Option<LeftOut> {
    if path.file_name()?.as_encoded_bytes().starts_with(b".") {
        return Some(LeftOut::Hidden);
    }
    let can_run = || defect::is_executable(path) || defect::has_extension(path, "py");
    match fs::metadata(path) {
        Err(error) => Some(LeftOut::Unreadable((&error).into())),
        Ok(file) if file.is_dir() => Some(LeftOut::Subfolder),
        Ok(file) if file.is_file() && can_run() => None,
        Ok(_) => Some(match defect::diagnose(path) {
            Some(Diagnosis::Certain(Defect::CSource) | Diagnosis::Likely(Defect::CSource)) => {
                LeftOut::CSource
            }
            _ => LeftOut::NotExecutable,
        }),
    }
}

/// `None` if there are none or too many, or if they cannot be listed.
fn files_under(folder: &Path) -> Option<Vec<PathBuf>> {
    let mut paths = entries(folder).ok()?;
    let mut files = Vec::new();
    for _ in 0..=MOST_ENTRIES_LISTED {
        match paths.pop() {
            Some(path) if path.is_dir() && !path.is_symlink() => paths.extend(entries(&path).ok()?),
            Some(file) => files.push(file),
            None => {
                files.reverse();
                return Some(files).filter(|files| !files.is_empty());
            }
        }
    }
    None
}
