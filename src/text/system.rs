//! What comes from the operating system, in words: its errors and its paths.

use std::ffi::OsStr;
use std::io::ErrorKind;

use fluent_static::Message;

use super::Text;
use crate::session::visible;
use crate::system::{SystemError, text_of};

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
