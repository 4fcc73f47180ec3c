//! Why a hand-in gave no program.

use std::path::PathBuf;

/// Each is named after its status.
#[allow(clippy::enum_variant_names)]
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Rejection {
    /// With some of the files that it holds instead.
    NoSource(Vec<PathBuf>),
    NoCompile(CompileError),
    /// These sources are no bot, and have none of the exercise's functions.
    NoFunction(Vec<PathBuf>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum CompileError {
    /// The compiler's first error, with the student's own file name and line, then that line.
    Said(String),
    /// A function that is called, and written nowhere.
    Undefined(String),
    NoMain,
    TooLong,
}

impl Rejection {
    /// As JSON gives it.
    pub(crate) fn status(&self) -> &'static str {
        match self {
            Self::NoSource(_) => "no-source",
            Self::NoCompile(_) => "no-compile",
            Self::NoFunction(_) => "no-function",
        }
    }
}
