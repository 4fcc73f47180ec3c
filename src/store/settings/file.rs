//! The user's settings file.

use std::io::ErrorKind;

use toml::de::DeTable;

use super::read::read;
use super::syntax::with_plain_numbers;
use super::write::with_setting;
use super::{Key, Problem, ProblemKind, Settings, encoding};
use crate::store::lock::Lock;
use crate::store::{Store, StoreError, at, files};

/// In bytes.
const LARGEST_FILE: u64 = 1024 * 1024;
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

impl Store {
    /// The settings in force, which are the defaults if any of the problems is an error.
    pub(crate) fn settings(&self) -> (Settings, Vec<Problem>) {
        let Some(path) = &self.config_file else {
            return (Settings::default(), Vec::new());
        };
        let kind = match files::read(path, LARGEST_FILE) {
            Ok(bytes) => return read(&decode(&bytes).0),
            Err(_) if path.is_dir() => ProblemKind::Folder,
            Err(error) if error.kind() == ErrorKind::FileTooLarge => ProblemKind::TooLarge,
            Err(error) => ProblemKind::Unreadable((&error).into()),
        };
        (Settings::default(), vec![Problem { line: 0, kind }])
    }

    /// Changes one key of the file as it is now. A file with an error is never written.
    pub(crate) fn save_setting(&self, key: Key, text: &str) -> Result<(), StoreError> {
        let path = self.config_file.as_deref().ok_or(StoreError::NoHome)?;
        let _lock = Lock::on(path, self.lock_patience).map_err(at(path))?;
        let (source, form) = decode(&files::read(path, LARGEST_FILE).map_err(at(path))?);
        match with_setting(&source, key, text) {
            Some(edited) if is_sound(&source) && is_sound(&edited) => {
                let bytes = encoding::encode(&edited, form);
                files::replace(path, |out| out.write_all(&bytes)).map_err(at(path))
            }
            _ => Err(StoreError::NotUnderstood(path.to_owned())),
        }
    }
}

fn is_sound(source: &str) -> bool {
    let (_, problems) = read(source);
    !problems.iter().any(Problem::is_error)
}

/// French keyboards slip in no-break spaces and people group their digits, both of which TOML
/// refuses outside a comment or a string.
fn decode(bytes: &[u8]) -> (String, encoding::FileFormat) {
    let (mut source, form) = encoding::decode(bytes);
    if DeTable::parse(&source).is_err() {
        source = with_plain_numbers(&source);
        if DeTable::parse(&source).is_err() {
            source = source.replace(NO_BREAK_SPACES, " ");
        }
    }
    (source, form)
}
