//! The folder of results. Nothing in it changes until they are all there, and nothing of the
//! teacher's is ever lost.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::mark_book::{BOTS, FEEDBACK, MarkBook, checksum};
use super::marked::Marked;
use crate::cli::Failure;
use crate::grading::class::{MANIFEST, Student};
use crate::text::{Text, shown_path};

/// Where a result goes that someone has changed since it was written.
const EDITED: &str = "edited";
const LONGEST_EXTENSION: usize = 4;

pub(super) fn feedback_name(student: &Student) -> String {
    format!("{FEEDBACK}/{}.txt", student.file_name)
}

/// The arena drops an extension, so a name such as `jean.pl` gets another to lose. Windows
/// tells by the extension how a file is run.
pub(super) fn bot_name(student: &Student, is_python: bool) -> String {
    let name = &student.file_name;
    let is_an_extension =
        |end: &str| end.len() <= LONGEST_EXTENSION && end.chars().all(char::is_alphabetic);
    let extension = match name.rsplit_once('.') {
        _ if cfg!(windows) && is_python => ".py",
        _ if cfg!(windows) => ".exe",
        Some((_, end)) if is_an_extension(end) => ".bin",
        _ => "",
    };
    format!("{BOTS}/{name}{extension}")
}

/// A scratch folder laid out as the results are.
pub(super) fn draft_in(folder: &Path) -> io::Result<TempDir> {
    let draft = TempDir::with_prefix_in(".jeux-draft-", folder)?;
    for name in [FEEDBACK, BOTS] {
        fs::create_dir(draft.path().join(name))?;
    }
    Ok(draft)
}

pub(super) struct Folder<'a> {
    /// As the user gave it.
    pub path: &'a Path,
    pub text: &'a Text,
}

impl Folder<'_> {
    /// Words an error about a file in it.
    fn blame(&self, name: &str) -> impl Fn(io::Error) -> Failure {
        let path = self.path.join(name);
        move |error| Failure::Other(self.text.file_error(path.components().as_path(), &error))
    }

    /// Where it is, or will be. It must not be the hand-ins, nor hold them among its results.
    pub(super) fn real_path(&self, hand_ins: &Path) -> Result<PathBuf, Failure> {
        let real = fs::canonicalize(self.path).or_else(|_| std::path::absolute(self.path));
        let real = real.map_err(self.blame(""))?;
        let overlaps = |hand_ins: PathBuf| {
            hand_ins == real
                || [FEEDBACK, BOTS]
                    .iter()
                    .any(|name| hand_ins.starts_with(real.join(name)))
        };
        if fs::canonicalize(hand_ins).is_ok_and(overlaps) {
            return Err(Failure::usage(
                self.text.class_same_folder(shown_path(self.path)),
            ));
        }
        Ok(real)
    }

    /// What earlier runs left, which must be under the same rules as `blank`.
    pub(super) fn record(&self, blank: MarkBook) -> Result<MarkBook, Failure> {
        let path = self.path.join(MANIFEST);
        if !is_there(&path) {
            return Ok(blank);
        }
        // Reading a pipe would never end.
        let bytes = if path.is_file() {
            fs::read(&path)
        } else {
            Ok(Vec::new())
        };
        let record = MarkBook::parse(&bytes.map_err(self.blame(MANIFEST))?);
        let folder = || shown_path(self.path);
        let record = record.ok_or_else(|| Failure::other(self.text.class_unrecorded(folder())))?;
        match record.difference(&blank) {
            Some(rules) => Err(Failure::other(self.text.class_other_rules(folder(), rules))),
            None => Ok(record),
        }
    }

    /// Finds out before the marking what would keep its results from being written.
    pub(super) fn check(
        &self,
        students: &[Student],
        record: &MarkBook,
        summaries: &[&str],
    ) -> Result<(), Failure> {
        let whole = std::path::absolute(self.path).map_err(self.blame(""))?;
        for (name, place) in [
            ("", whole.clone()),
            (FEEDBACK, whole.join(FEEDBACK)),
            (BOTS, whole.join(BOTS)),
        ] {
            let existing = place.ancestors().find(|folder| is_there(folder));
            tempfile::tempfile_in(existing.unwrap_or(&place)).map_err(self.blame(name))?;
        }
        #[cfg(windows)]
        for name in record.names() {
            check_removable(&self.path.join(name)).map_err(self.blame(name))?;
        }
        // Some file systems ignore letter case.
        let ours: Vec<String> = record.names().into_iter().map(str::to_lowercase).collect();
        let names = students.iter().flat_map(|student| {
            [
                feedback_name(student),
                bot_name(student, false),
                bot_name(student, true),
            ]
        });
        for name in summaries.iter().map(ToString::to_string).chain(names) {
            let path = self.path.join(&name);
            if is_there(&path) && !ours.contains(&name.to_lowercase()) {
                return Err(Failure::other(self.text.class_not_ours(shown_path(path))));
            }
        }
        Ok(())
    }

    /// Writes the files of `draft` over those of the students who were marked again, and records the
    /// whole `class`. It tells `warn` of each edited file that it sets aside.
    pub(super) fn update(
        &self,
        old: &MarkBook,
        class: &[Marked],
        draft: &Path,
        names: &[String],
        warn: impl Fn(&str),
    ) -> Result<(), Failure> {
        fs::create_dir_all(self.path).map_err(self.blame(""))?;
        let blank = MarkBook {
            files: BTreeSet::new(),
            ..old.clone()
        };
        if self.record(blank)?.files != old.files {
            return Err(Failure::other(
                self.text.class_changed(shown_path(self.path)),
            ));
        }
        // On the same disk first, so that a full one costs none of the last run's files.
        let near = draft_in(self.path).map_err(self.blame(""))?;
        let mut written = BTreeSet::new();
        for name in names {
            let copy = near.path().join(name);
            let sum = fs::copy(draft.join(name), &copy).and_then(|_| checksum(&copy));
            written.insert((name.clone(), sum.map_err(self.blame(name))?));
        }
        for name in [FEEDBACK, BOTS] {
            fs::create_dir_all(self.path.join(name)).map_err(self.blame(name))?;
        }
        let save = |record: &MarkBook| {
            let copy = near.path().join(MANIFEST);
            (serde_json::to_vec(record).map_err(io::Error::other))
                .and_then(|bytes| fs::write(&copy, bytes))
                .and_then(|()| fs::rename(copy, self.path.join(MANIFEST)))
                .map_err(self.blame(MANIFEST))
        };
        // If this run is killed half way, the next still knows the files of both.
        let mut record = old.clone();
        record.files.extend(written.clone());
        save(&record)?;

        let mut kept: BTreeSet<String> = class.iter().flat_map(Marked::files).collect();
        for name in names {
            kept.remove(name);
        }
        for name in record
            .names()
            .into_iter()
            .filter(|&name| !kept.contains(name))
        {
            self.clear(name, &record, &warn).map_err(self.blame(name))?;
        }
        for name in names {
            fs::rename(near.path().join(name), self.path.join(name)).map_err(self.blame(name))?;
        }
        record
            .files
            .retain(|file| kept.contains(&file.0) || written.contains(file));
        record.students = class.to_vec();
        save(&record)
    }

    fn clear(&self, name: &str, ours: &MarkBook, warn: impl Fn(&str)) -> io::Result<()> {
        let path = self.path.join(name);
        if ours.vouches_for(name, &path) {
            return fs::remove_file(path);
        }
        if is_there(&path) {
            let refuge = self.path.join(EDITED);
            fs::create_dir_all(&refuge)?;
            let file = name.rsplit('/').next().unwrap_or(name);
            let (mut kept, mut number) = (refuge.join(file), 1);
            while is_there(&kept) {
                number += 1;
                kept = refuge.join(format!("{number}-{file}"));
            }
            fs::rename(&path, &kept)?;
            warn(
                &self
                    .text
                    .class_set_aside(shown_path(path), shown_path(kept)),
            );
        }
        Ok(())
    }
}

/// A link that leads nowhere is there too.
fn is_there(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

/// Windows removes no file that a program holds, as a spreadsheet does with the marks.
#[cfg(windows)]
fn check_removable(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const RIGHT_TO_DELETE: u32 = 0x1_0000;

    match fs::File::options().access_mode(RIGHT_TO_DELETE).open(path) {
        Err(error) if crate::system::SystemError::from(&error).is_in_use() => Err(error),
        _ => Ok(()),
    }
}
