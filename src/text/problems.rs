//! What went wrong, in words that say how to put it right.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

use fluent_static::Message;

use super::Text;
use super::layout::shorten;
use crate::games::{Expected, Invalid};
use crate::session::visible;
use crate::store::history::Skipped;
use crate::store::settings::{Problem, ProblemKind};
use crate::store::{Notice, Obstacle, StoreError};
use crate::system::{SystemError, text_of};

/// Someone else's text, short and with nothing that a terminal would obey.
fn quoted(text: &str) -> String {
    shorten(&visible(&text.chars().take(400).collect::<String>()), 100)
}

impl Text {
    pub(crate) fn expected(&self, expected: &Expected) -> String {
        match expected {
            Expected::Range(min, max) => self.expected_range(min, max),
            Expected::OneOf(words) => self.expected_one_of(words.join(", ")),
            Expected::Bars => self.expected_bars(),
            Expected::BarsOrRandom => self.expected_bars_or_random(),
            Expected::SomethingToBreak => self.expected_something_to_break(),
            Expected::Rows => self.expected_rows(),
            Expected::RowsLeft => self.expected_rows_left(),
            Expected::Faces => self.expected_faces(),
            Expected::HandSize(count) => self.expected_dice(count),
            Expected::ProtocolLine(example) => self.expected_protocol_line(*example),
            Expected::Name => self.expected_name(),
            Expected::Command => self.expected_command(),
        }
        .to_string()
    }

    /// For a flag or a key called `what`.
    pub(crate) fn invalid(&self, what: &str, invalid: &Invalid) -> String {
        self.invalid_for(
            quoted(&invalid.value),
            quoted(what),
            self.expected(&invalid.expected),
        )
        .to_string()
    }

    /// For an entry that is still in sight.
    pub(crate) fn reminder(&self, invalid: &Invalid) -> String {
        self.please_enter(self.expected(&invalid.expected))
            .to_string()
    }

    /// The first few, each with its file and line.
    pub(crate) fn settings_problems(&self, path: &Path, problems: &[Problem]) -> Vec<String> {
        const MOST_REPORTED: usize = 20;
        let mut lines = Vec::new();
        for problem in problems.iter().take(MOST_REPORTED) {
            lines.push(self.settings_problem(path, problem));
            if let ProblemKind::Syntax(message) = &problem.kind {
                lines.extend(message.iter().map(|line| quoted(line)));
            }
        }
        lines
    }

    fn settings_problem(&self, path: &Path, problem: &Problem) -> String {
        let what = match &problem.kind {
            ProblemKind::TooLarge => self.settings_too_large().to_string(),
            ProblemKind::Unreadable(cause) => self
                .settings_unreadable(self.system_error(*cause))
                .to_string(),
            ProblemKind::Folder => self.settings_folder().to_string(),
            ProblemKind::Syntax(_) => self.settings_syntax().to_string(),
            ProblemKind::Value { key, invalid } => self.invalid(key, invalid),
            ProblemKind::UnknownKey { key, nearest } => match nearest {
                Some(nearest) => self.settings_unknown(quoted(key), quoted(nearest)),
                None => self.settings_unheard_of(quoted(key)),
            }
            .to_string(),
        };
        let path = shown_path(path);
        if problem.line == 0 {
            self.in_file(path, what)
        } else {
            self.at_line(path, problem.line, what)
        }
        .to_string()
    }

    pub(crate) fn store_error(&self, error: &StoreError) -> String {
        match error {
            StoreError::Obstacle(obstacle) => return self.obstacle(obstacle),
            StoreError::NoHome => self.store_no_home(),
            StoreError::Io(path, cause) => return self.file_error(path, cause),
            StoreError::NotUnderstood(path) => self.store_not_understood(shown_path(path)),
            StoreError::Damaged(path, line) => self.store_damaged(shown_path(path), line),
            StoreError::NameStuck(path, line) => self.store_name_stuck(shown_path(path), line),
            StoreError::Locked(path) => self.store_locked(shown_path(path)),
        }
        .to_string()
    }

    fn obstacle(&self, obstacle: &Obstacle) -> String {
        match obstacle {
            Obstacle::NotAFolder(path) => self.store_not_a_folder(shown_path(path)),
            Obstacle::BrokenLink { link, target } => {
                self.store_broken_link(shown_path(link), shown_path(target))
            }
        }
        .to_string()
    }

    pub(crate) fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::NoSettingsFile(path) => self.settings_missing(shown_path(path)),
            Notice::SettingsOutOfReach(why) => self.settings_out_of_reach(self.obstacle(why)),
            Notice::RelativeVariable(name) => self.variable_is_relative(*name),
            Notice::PlayersLeftOut(error) => self.players_left_out(self.store_error(error)),
            Notice::PlayersSkipped { path, count, first } => {
                self.players_skipped(shown_path(path), count, quoted(first))
            }
            Notice::GameLeftOut(path) => self.game_left_out(shown_path(path)),
            Notice::NothingChanged(error) => self.nothing_changed(self.store_error(error)),
            Notice::PlayersSetAside(path) => self.players_set_aside(shown_path(path)),
            Notice::AlreadyRecorded => self.already_recorded(),
            Notice::RecordedLater(path) => self.recorded_later(shown_path(path)),
        }
        .to_string()
    }

    pub(crate) fn skipped(&self, skipped: &Skipped) -> String {
        let (path, damaged, newer) = (shown_path(&skipped.path), skipped.damaged, skipped.newer);
        self.history_skipped(path, damaged + newer, skipped.first_line, damaged, newer)
            .to_string()
    }

    pub(crate) fn file_error(&self, path: impl AsRef<OsStr>, error: &io::Error) -> String {
        self.in_file(shown_path(path), self.system_error(error))
            .to_string()
    }
}

/// A path as a person reads it.
pub(crate) fn shown_path(path: impl AsRef<OsStr>) -> String {
    visible(&text_of(path.as_ref().as_encoded_bytes())).into_owned()
}

impl Text {
    /// An `io::Error` prints itself in English, so each one that a person sees goes through here.
    pub(crate) fn system_error(&self, error: impl Into<SystemError>) -> String {
        let error @ SystemError { kind, code } = error.into();
        match kind {
            _ if error.is_in_use() => self.system_busy(),
            ErrorKind::NotFound => self.system_not_found(),
            ErrorKind::PermissionDenied => self.system_denied(),
            ErrorKind::AlreadyExists => self.system_exists(),
            ErrorKind::NotADirectory => self.system_not_a_folder(),
            ErrorKind::IsADirectory => self.system_is_a_folder(),
            ErrorKind::DirectoryNotEmpty => self.system_folder_not_empty(),
            ErrorKind::ReadOnlyFilesystem => self.system_read_only(),
            ErrorKind::StorageFull | ErrorKind::WriteZero => self.system_disk_full(),
            ErrorKind::QuotaExceeded => self.system_quota(),
            ErrorKind::FileTooLarge => self.system_too_large(),
            ErrorKind::InvalidFilename => self.system_bad_name(),
            ErrorKind::ArgumentListTooLong => self.system_long_command(),
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => self.system_busy(),
            ErrorKind::WouldBlock => self.system_try_again(),
            ErrorKind::OutOfMemory => self.system_no_memory(),
            ErrorKind::StaleNetworkFileHandle
            | ErrorKind::NetworkDown
            | ErrorKind::NetworkUnreachable
            | ErrorKind::HostUnreachable
            | ErrorKind::NotConnected
            | ErrorKind::TimedOut => self.system_network(),
            ErrorKind::BrokenPipe => self.system_broken_pipe(),
            ErrorKind::Interrupted => self.system_interrupted(),
            ErrorKind::Unsupported | ErrorKind::CrossesDevices => self.system_unsupported(),
            ErrorKind::InvalidInput => self.system_bad_request(),
            ErrorKind::InvalidData | ErrorKind::UnexpectedEof => self.system_bad_data(),
            _ => self.error_without_kind(code),
        }
        .to_string()
    }

    fn error_without_kind(&self, code: Option<i32>) -> Message {
        match code {
            #[cfg(unix)]
            Some(libc::EIO) => self.system_device(),
            #[cfg(unix)]
            Some(libc::ELOOP) => self.system_link_loop(),
            #[cfg(unix)]
            Some(libc::EMFILE | libc::ENFILE) => self.system_too_many_files(),
            #[cfg(unix)]
            Some(libc::ENOEXEC) => self.system_not_a_program(),
            Some(code) => self.system_numbered(code.to_string()),
            None => self.system_unknown(),
        }
    }
}
