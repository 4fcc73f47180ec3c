//! A hand-in that has been built, or the reason why it could not be.

use std::io;
use std::path::{Path, PathBuf};

use crate::arena::confinement::Confinement;

/// How a hand-in was read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// A protocol bot made from one of our starters.
    Starter,
    /// C with the exercise's functions, under our harness.
    Exercise,
    /// Anything else, tried as a protocol bot.
    Protocol,
}

// STUB
#[derive(Debug, Clone)]
pub(crate) enum Rejection {
    NoSource,
    /// The compiler's first error.
    NoCompile(String),
    NoFunction,
}

pub(crate) struct Candidate {
    pub form: Form,
    /// The files that were used, from the hand-in's folder.
    pub sources: Vec<PathBuf>,
    /// The command that plays by the bots' protocol, whatever the form, given from that folder.
    pub words: Vec<String>,
    pub confinement: Confinement,
}

impl Candidate {
    /// Writes ONE executable file that `jeux arena --bots` can enter, with `--confine` too.
    pub(crate) fn export(&self, _file: &Path) -> io::Result<()> {
        // STUB
        Ok(())
    }
}
