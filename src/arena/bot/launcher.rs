//! From a bot's command to its running program, or to the real reason why there is none.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::fault::Fault;
use super::flaw::{self, Diagnosis, Flaw};
use super::process::Process;
use super::unanswered::{Setback, Trouble};
use crate::arena::confinement::{Confinement, find_program};
use crate::games::Random;
use crate::system::{Encoding, with_home};

/// On Windows, the other two may only open the shop.
const PYTHONS: [&str; 3] = if cfg!(windows) {
    ["py", "python", "python3"]
} else {
    ["python3", "python", "py"]
};

/// Where a bot's program runs.
#[derive(Debug)]
pub(super) enum Place {
    /// In the user's folder, with the user's rights.
    Here,
    ToBeConfined,
    Confined(Confinement),
}

#[derive(Debug)]
pub(super) struct Launcher {
    pub place: Place,
    words: Vec<OsString>,
    environment: Vec<(&'static str, &'static str)>,
    seeds: Random,
    /// Its files are looked at once, before it has had a chance to touch them.
    is_examined: bool,
    diagnosis: Option<Diagnosis>,
    program_exists: bool,
}

impl Launcher {
    pub(super) fn new(
        words: Vec<String>,
        environment: Vec<(&'static str, &'static str)>,
        seeds: Random,
    ) -> Self {
        let encode =
            |word: String| with_home(Encoding::of_locale().command_word(&word).as_ref()).into();
        Self {
            place: Place::Here,
            words: words.into_iter().map(encode).collect(),
            environment,
            seeds,
            is_examined: false,
            diagnosis: None,
            program_exists: false,
        }
    }

    pub(super) fn start(&mut self) -> Result<Process, Setback> {
        if !std::mem::replace(&mut self.is_examined, true) {
            self.examine();
        }
        if let Some(Diagnosis::Certain(flaw)) = &self.diagnosis {
            return Err(Fault::Flawed(flaw.clone()).into());
        }
        if matches!(self.place, Place::ToBeConfined) {
            let no_folder =
                |error: io::Error| Setback::Trouble(Trouble::NoScratchFolder((&error).into()));
            let mut confinement = Confinement::new().map_err(no_folder)?;
            self.words = confinement.admit(&self.words);
            self.place = Place::Confined(confinement);
        }
        // It fits a C `int`, and tells nothing of the stream that it came from.
        let seed = self.seeds.below(i32::MAX as u32).to_string();
        let environment = [&[("JEUX_SEED", seed.as_str())], &self.environment[..]].concat();
        self.command()
            .map_err(Setback::of_start)
            .and_then(|mut command| Process::start(command.envs(environment)))
            .map_err(|setback| self.explain(setback))
    }

    /// For a program that failed before its first answer: the flaw behind that, if there is one.
    pub(super) fn explain(&self, setback: Setback) -> Setback {
        use Fault::{CannotStart, Exited, NotExecutable, NotFound};

        match (&setback, &self.diagnosis) {
            (
                Setback::Fault(NotFound | NotExecutable | CannotStart(_) | Exited(_)),
                Some(Diagnosis::Likely(flaw)),
            ) => Fault::Flawed(flaw.clone()).into(),
            // What is missing is the loader of the system that it was linked on.
            (Setback::Fault(NotFound), _) if self.program_exists => {
                Fault::Flawed(Flaw::OtherSystem).into()
            }
            (Setback::Fault(NotFound), _) if self.has_a_windows_path() => Fault::WindowsPath.into(),
            _ => setback,
        }
    }

    fn has_a_windows_path(&self) -> bool {
        let has_backslash = |program: &OsString| program.as_encoded_bytes().contains(&b'\\');
        cfg!(unix) && self.words.first().is_some_and(has_backslash)
    }

    fn examine(&mut self) {
        if let Some(program) = self.locate_program() {
            if flaw::needs_python(&program) {
                let is_there = |name: &&str| find_program(Path::new(name)).is_some();
                let python = PYTHONS.into_iter().find(is_there).unwrap_or_else(|| {
                    let flaw = Flaw::NoInterpreter(PYTHONS[0].to_owned());
                    self.diagnosis = Some(Diagnosis::Certain(flaw));
                    PYTHONS[0]
                });
                self.words.insert(0, python.into());
            } else {
                self.diagnosis = flaw::diagnose(&program);
                self.program_exists = program.is_file();
            }
        }
        let script = self.words.get(1).and_then(|word| self.file(word));
        if self.diagnosis.is_none() && script.is_some_and(|script| flaw::is_in_utf16(&script)) {
            self.diagnosis = Some(Diagnosis::Likely(Flaw::Utf16));
        }
    }

    /// `None` for a program of the `PATH`. A name that is not there may be a file of this folder.
    fn locate_program(&mut self) -> Option<PathBuf> {
        let program = Path::new(self.words.first()?);
        if program.file_name() == Some(program.as_os_str()) {
            let is_here = self.file(program)?.exists();
            if !is_here || find_program(program).is_some() {
                return None;
            }
            self.words[0] = Path::new(".").join(program).into();
        }
        self.file(&self.words[0])
    }

    /// A link in a scratch folder may be a stranger's doing, and is not followed.
    fn file(&self, word: impl AsRef<Path>) -> Option<PathBuf> {
        match &self.place {
            Place::Here | Place::ToBeConfined => Some(word.as_ref().to_owned()),
            Place::Confined(confinement) => {
                Some(confinement.folder().join(word)).filter(|path| !path.is_symlink())
            }
        }
    }

    fn command(&self) -> io::Result<Command> {
        if let Place::Confined(confinement) = &self.place {
            return confinement.command(&self.words);
        }
        let (program, arguments) = self.words.split_first().ok_or(ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(command)
    }
}
