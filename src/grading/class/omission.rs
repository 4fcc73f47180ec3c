//! Why a part of a hand-in could not be taken, and the limits on one.

use crate::system::SystemError;

/// For one student. An archive counts, and so does what it holds.
pub(crate) const MOST_MEBIBYTES: u64 = 100;
pub(crate) const MOST_ENTRIES: usize = 5000;
pub(crate) const MOST_NESTED_ARCHIVES: usize = 4;
pub(crate) const MOST_NESTED_FOLDERS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    TooLarge,
    TooManyEntries,
    TooManyArchives,
    TooDeep,
    Damaged,
    Encrypted,
    /// A zip that is compressed by another method than deflate.
    OddCompression,
    /// Another kind of archive, by its name.
    OddFormat(&'static str),
    /// A link, a pipe or a device.
    NotAFile,
    Unreadable(SystemError),
}

impl Reason {
    /// Otherwise only the one file is left out.
    pub(crate) fn refuses_the_hand_in(self) -> bool {
        matches!(
            self,
            Self::TooLarge | Self::TooManyEntries | Self::TooManyArchives | Self::TooDeep
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Omission {
    pub file: String,
    pub cause: Reason,
}
