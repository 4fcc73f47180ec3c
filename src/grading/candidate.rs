//! A hand-in that has been built, or the reason why it could not be.

use std::io;
use std::path::{Path, PathBuf};

use super::dice_exercise::{Cause, Failure, Function, Rerolls};
use super::trouble::Trouble;
use crate::arena::confinement::Confinement;
use crate::games::Stop;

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

pub(crate) struct Candidate {
    pub form: Form,
    /// The files that were used, from the hand-in's folder.
    pub sources: Vec<PathBuf>,
    /// The command that plays by the bots' protocol, whatever the form, given from that folder.
    pub words: Vec<String>,
    pub confinement: Confinement,
}

impl Candidate {
    /// What `identifie` returns on each hand, in the order of `hand_at`. `None` if there is no such
    /// function. Ask in every form: a bot may have one too.
    pub(crate) fn ranks(&self, _stop: &Stop) -> Result<Option<Result<Vec<i32>, Failure>>, Trouble> {
        // STUB
        Ok(None)
    }

    /// What `rejoue` does with each hand, in the exercise's form.
    pub(crate) fn rerolls(&self, _stop: &Stop) -> Result<Result<Rerolls, Failure>, Trouble> {
        // STUB
        Ok(Err(Failure {
            function: Function::Rejoue,
            cause: Cause::Missing(None),
            hand: None,
        }))
    }

    /// Writes ONE executable file that `jeux arena --bots` can enter, with `--confine` too.
    pub(crate) fn export(&self, _file: &Path) -> io::Result<()> {
        // STUB
        Ok(())
    }
}
