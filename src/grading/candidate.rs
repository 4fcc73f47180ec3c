//! A hand-in that has been built.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::c::PROGRAM;
use super::dice_exercise::{Cause, Failure, Function, Harnessed, Rerolls};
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
    /// The sources and executables that were not.
    pub unused: Vec<PathBuf>,
    pub is_python: bool,
    /// Whether it has the exercise's strategy in Python, with no sign of the bots' protocol.
    pub is_exercise_in_python: bool,
    /// The command that plays by the bots' protocol, whatever the form, for as long as this lives.
    pub words: Vec<String>,
    /// Where that command runs.
    pub confinement: Confinement,
    /// Holds the program, in another folder than the one that it can write to.
    bench: Confinement,
    /// The exercise's functions, which a bot may have too.
    pub(super) harnessed: Option<Harnessed>,
}

impl Candidate {
    /// For the `PROGRAM` in the bench's folder.
    pub(super) fn new(
        form: Form,
        sources: Vec<PathBuf>,
        bench: Confinement,
        hand_in: &Confinement,
    ) -> Self {
        let program = bench.folder().join(PROGRAM);
        Self {
            form,
            sources,
            unused: Vec::new(),
            is_python: false,
            is_exercise_in_python: false,
            words: vec![program.to_string_lossy().into_owned()],
            confinement: hand_in.clone().reading(&program),
            bench,
            harnessed: None,
        }
    }

    /// A name that is defined nowhere, and that the exercise's functions do not need.
    pub(crate) fn undefined(&self) -> Option<&str> {
        self.harnessed.as_ref()?.undefined.as_deref()
    }

    /// What `identifie` returns on each hand, in the order of `hand_at`. `None` if there is nothing
    /// like that function, and `Cause::Missing` if its name is misspelt.
    pub(crate) fn ranks(&self, stop: &Stop) -> Result<Option<Result<Vec<i32>, Failure>>, Trouble> {
        match &self.harnessed {
            Some(harnessed) => harnessed.ranks(&self.confinement, stop),
            None => Ok(None),
        }
    }

    /// What `rejoue` does with each hand, in the exercise's form.
    pub(crate) fn rerolls(&self, stop: &Stop) -> Result<Result<Rerolls, Failure>, Trouble> {
        match &self.harnessed {
            Some(harnessed) => harnessed.rerolls(&self.confinement, stop),
            None => Ok(Err(Failure {
                function: Function::Rejoue,
                cause: Cause::Missing(None),
                hand: None,
            })),
        }
    }

    /// Writes one executable file that `jeux arena --bots` can enter, with `--confine` too.
    pub(crate) fn export(&self, file: &Path) -> io::Result<()> {
        let program = self.bench.folder().join(PROGRAM);
        if !fs::symlink_metadata(&program)?.is_file() {
            return Err(ErrorKind::NotFound.into());
        }
        install(File::open(program)?, file)
    }
}

/// Writes an executable file in place of whatever is there, which may be running, or a link.
pub(super) fn install(mut content: impl io::Read, file: &Path) -> io::Result<()> {
    fs::remove_file(file).ok();
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    io::copy(
        &mut content,
        &mut options.write(true).create_new(true).open(file)?,
    )?;
    Ok(())
}
