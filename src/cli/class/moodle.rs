//! The two files that go back to Moodle: the worksheet, and a zip of the feedback.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::folder::feedback_name;
use super::mark_book::{FEEDBACK_ZIP, WORKSHEET};
use super::marked::Marked;
use super::worksheet::{Weights, Worksheet, is_a_group};
use crate::cli::{Arguments, Failure, Flag};
use crate::games::GameKind;
use crate::grading::class::{Platform, Student};
use crate::grading::dice;
use crate::text::{Text, shown_path};

const LARGEST_WORKSHEET_IN_MEBIBYTES: u64 = 20;

/// Each has a name in the folder of results, and its contents.
type Files = Vec<(&'static str, Vec<u8>)>;

pub(super) struct Uploads {
    worksheet: Option<Worksheet>,
    weights: Weights,
}

impl Uploads {
    /// From `--worksheet` and `--weights`.
    pub(super) fn asked(
        text: &Text,
        arguments: Arguments,
        game: GameKind,
    ) -> Result<Self, Failure> {
        let path = arguments.paths(Flag::Worksheet).pop();
        let weights = match arguments.value(Flag::Weights) {
            None => Weights::default(),
            Some(_) if path.is_none() || !dice::is_asked(game) => {
                return Err(Failure::usage(text.worksheet_idle_weights()));
            }
            Some(written) => Weights::parse(written)
                .ok_or_else(|| Failure::usage(text.worksheet_bad_weights(written)))?,
        };
        let read = |path: &Path| {
            let most = LARGEST_WORKSHEET_IN_MEBIBYTES << 20;
            let mut bytes = Vec::new();
            let length =
                File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
            let worksheet = match length {
                Err(error) => Err(text.system_error(&error)),
                Ok(length) if length as u64 > most => Err(text
                    .worksheet_too_large(LARGEST_WORKSHEET_IN_MEBIBYTES)
                    .to_string()),
                Ok(_) => Worksheet::read(&bytes, text),
            };
            worksheet.map_err(|reason| Failure::usage(text.in_file(shown_path(path), reason)))
        };
        Ok(Self {
            worksheet: path.as_deref().map(read).transpose()?,
            weights,
        })
    }

    /// Those that it may write.
    pub(super) fn names(&self) -> Vec<&'static str> {
        let worksheet = self.worksheet.as_ref().map(|_| WORKSHEET);
        worksheet.into_iter().chain([FEEDBACK_ZIP]).collect()
    }

    /// With what the teacher should know of them. A report is in the first of `folders` that has it.
    pub(super) fn files(
        &self,
        text: &Text,
        class: &[Marked],
        folders: [&Path; 2],
    ) -> io::Result<(Files, Vec<String>)> {
        let (mut files, mut notes) = (Files::new(), Vec::new());
        if let Some(worksheet) = &self.worksheet {
            let filled = worksheet.filled(class, self.weights)?;
            notes.push(
                text.worksheet_written(filled.graded, filled.kept)
                    .to_string(),
            );
            if !filled.without_hand_in.is_empty() {
                notes.push(
                    text.worksheet_no_hand_in(filled.without_hand_in.join(", "))
                        .to_string(),
                );
            }
            if !filled.unlisted.is_empty() {
                notes.push(
                    text.worksheet_unlisted(filled.unlisted.join(", "))
                        .to_string(),
                );
            }
            files.push((WORKSHEET, filled.file));
        }
        // Moodle goes by the number alone, and would give a group's report to a stranger.
        let is_known = |student: &&Student| match &self.worksheet {
            Some(worksheet) => worksheet.lists(student),
            None => student.platform == Some(Platform::Moodle) && !is_a_group(student),
        };
        let report = |student| {
            let found = folders
                .iter()
                .find_map(|folder| fs::read(folder.join(feedback_name(student))).ok());
            Some((student, found?))
        };
        let students = class.iter().map(|marked| &marked.student).filter(is_known);
        let reports: Vec<(&Student, Vec<u8>)> = students.filter_map(report).collect();
        if !reports.is_empty() {
            files.push((FEEDBACK_ZIP, feedback_zip(&reports)?));
        }
        Ok((files, notes))
    }
}

/// For "Upload multiple feedback files", which cuts a folder's name at each `_`.
fn feedback_zip(reports: &[(&Student, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (Student { name, id, .. }, report) in reports {
        let name = name.replace(|c: char| "_/\\:*?\"<>|".contains(c) || c.is_control(), " ");
        let name = name.trim_start_matches(['.', '~', ' ']);
        let path = format!("{name}_{id}_assignsubmission_file_/feedback.txt");
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(report)?;
    }
    Ok(zip.finish()?.into_inner())
}
