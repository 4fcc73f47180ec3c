//! What can be wrong with a settings file.

use super::Key;
use crate::games::Invalid;
use crate::system::SystemError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Problem {
    /// From 1; 0 when it is about the whole file.
    pub line: usize,
    pub kind: ProblemKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ProblemKind {
    TooLarge,
    Folder,
    Unreadable(SystemError),
    /// With the setting that the line is about, if that can be told.
    Syntax(Option<Key>),
    /// A line that is not TOML, and what it should be.
    Mendable {
        mistake: Mistake,
        mended: String,
    },
    /// A key or a section that comes a second time.
    Repeated,
    Value {
        key: String,
        invalid: Invalid,
    },
    UnknownKey {
        key: String,
        nearest: Option<String>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mistake {
    Header,
    BareKey,
    KeySpelling,
    NoEqualsSign,
    Quotes,
    Backslash,
    Switch,
    NotAlone,
}

impl Problem {
    /// An error puts the whole file aside; anything else is a warning.
    pub(crate) fn is_error(&self) -> bool {
        !matches!(self.kind, ProblemKind::UnknownKey { .. })
    }
}
