//! What jeux remembers in a folder of results: the rules, the students, and the files that it
//! wrote, which alone it may replace.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::Path;

use flate2::CrcReader;
use serde::{Deserialize, Serialize};

use super::marked::Marked;
use crate::games::Options;

pub(super) const MARKS: &str = "marks.csv";
pub(super) const WORKSHEET: &str = "worksheet.csv";
pub(super) const FEEDBACK_ZIP: &str = "feedback.zip";
pub(super) const FEEDBACK: &str = "feedback";
pub(super) const BOTS: &str = "bots";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct MarkBook {
    pub game: String,
    /// Each option's value, as a flag would give it.
    pub rules: BTreeMap<String, String>,
    pub students: Vec<Marked>,
    /// Each path from the folder, with a checksum of what was written there.
    pub files: BTreeSet<(String, u32)>,
}

impl MarkBook {
    pub(super) fn new(options: &Options) -> Self {
        let (game, mut options) = (options.game(), options.clone());
        let value = |key| {
            Some((
                crate::games::OptionKey::id(key).to_owned(),
                options.edit(key)?.text,
            ))
        };
        Self {
            game: game.id().to_owned(),
            rules: game.option_keys().into_iter().filter_map(value).collect(),
            students: Vec::new(),
            files: BTreeSet::new(),
        }
    }

    /// `None` for anything else. A path that names anything but a result is dropped.
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let mut record: Self = serde_json::from_slice(bytes).ok()?;
        record.files.retain(|(name, _)| is_a_result(name));
        let is_sound = |marked: &Marked| marked.files().iter().all(|name| is_a_result(name));
        record.students.iter().all(is_sound).then_some(record)
    }

    /// Its game, and the rules in which it differs from `other`.
    pub(super) fn difference(&self, other: &Self) -> Option<String> {
        let differs = |(key, value): &(&String, &String)| {
            self.game == other.game && other.rules.get(*key).is_some_and(|other| other != *value)
        };
        let rules = self.rules.iter().filter(differs);
        let rules: String = rules
            .map(|(key, value)| format!(", {key} = {value}"))
            .collect();
        (self.game != other.game || !rules.is_empty()).then(|| format!("{}{rules}", self.game))
    }

    pub(super) fn names(&self) -> BTreeSet<&str> {
        self.files.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// Whether the file is still as jeux wrote it.
    pub(super) fn vouches_for(&self, name: &str, file: &Path) -> bool {
        fs::symlink_metadata(file).is_ok_and(|found| found.is_file())
            && checksum(file).is_ok_and(|sum| self.files.contains(&(name.to_owned(), sum)))
    }
}

fn is_a_result(name: &str) -> bool {
    match name.split_once('/') {
        Some((FEEDBACK | BOTS, file)) => {
            !file.is_empty() && !file.starts_with('.') && !file.contains(['/', '\\', ':'])
        }
        _ => [MARKS, WORKSHEET, FEEDBACK_ZIP].contains(&name),
    }
}

pub(super) fn checksum(file: &Path) -> io::Result<u32> {
    let mut reader = CrcReader::new(File::open(file)?);
    io::copy(&mut reader, &mut io::sink())?;
    Ok(reader.crc().sum())
}
