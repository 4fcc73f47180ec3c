//! From a bot's command to its running program, or to the real reason why there is none.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::defect::{self, Defect, Diagnosis};
use super::fault::{Crash, Fault, Incident, Setback, Trouble};
use super::locate;
use super::process::Process;
use crate::arena::confinement::Confinement;
use crate::games::Random;
use crate::system::{command_word, with_home};

/// Where a bot's program runs.
#[derive(Debug)]
pub(super) enum Site {
    /// In the user's folder. It gets its confinement, if any, when it first starts.
    Here(Option<Confinement>),
    HandIn(Confinement),
}

#[derive(Debug)]
pub(super) struct Launcher {
    pub place: Site,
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
        mut environment: Vec<(&'static str, &'static str)>,
        seeds: Random,
    ) -> Self {
        // Python would write to a pipe in an old code page, and fail on any other character.
        if cfg!(windows) {
            environment.push(("PYTHONIOENCODING", "utf-8"));
        }
        let encode = |word: String| with_home(command_word(&word).as_ref()).into();
        Self {
            place: Site::Here(None),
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
        if let Some(Diagnosis::Certain(defect)) = &self.diagnosis {
            return Err(Fault::Defective(defect.clone()).into());
        }
        if let Site::Here(confinement @ None) = &mut self.place {
            *confinement = Confinement::for_bot()
                .map_err(|error| Setback::Trouble(Trouble::NoScratchFolder((&error).into())))?;
        }
        // It fits a C `int`, and tells nothing of the stream that it came from.
        let seed = self.seeds.below(i32::MAX as u32).to_string();
        let environment = [&[("JEUX_SEED", seed.as_str())], &self.environment[..]].concat();
        self.command()
            .map_err(Setback::of_start)
            .and_then(|mut command| {
                command.envs(environment);
                Process::start(command)
            })
            .map_err(|setback| self.explain(setback))
    }

    /// For a program that failed before its first answer: the defect behind that, if there is one.
    pub(super) fn explain(&self, setback: Setback) -> Setback {
        use Fault::{CannotStart, Exited, NotExecutable, NotFound};

        match (&setback, &self.diagnosis) {
            (
                Setback::Fault(NotFound | NotExecutable | CannotStart(_) | Exited(_)),
                Some(Diagnosis::Likely(defect)),
            ) => Fault::Defective(defect.clone()).into(),
            // What is missing is the loader of the system that it was linked on.
            (Setback::Fault(NotFound), _) if self.program_exists => {
                Fault::Defective(Defect::OtherSystem).into()
            }
            (Setback::Fault(NotFound), _) if self.has_a_windows_path() => Fault::WindowsPath.into(),
            _ => setback,
        }
    }

    /// Whether its confinement may be behind this. A bot that is refused a file often just dies,
    /// whereas a hand-in has its files with it, and may write among them.
    pub(super) fn may_have_caused(&self, incident: &Incident) -> bool {
        let has_died = match incident.fault {
            Fault::Exited(_) | Fault::Crashed(Crash::BadAddress | Crash::Signal(_)) => true,
            Fault::NotExecutable => self
                .words
                .first()
                .is_some_and(|it| which::which(it).is_ok()),
            _ => false,
        };
        let is_confined = Confinement::is_complete() && !Confinement::is_turned_off();
        let is_a_bot = matches!(self.place, Site::Here(_));
        is_confined && (is_a_bot && has_died || incident.tells_of_a_refusal())
    }

    fn has_a_windows_path(&self) -> bool {
        let has_backslash = |program: &OsString| program.as_encoded_bytes().contains(&b'\\');
        cfg!(unix) && self.words.first().is_some_and(has_backslash)
    }

    fn examine(&mut self) {
        if cfg!(windows) {
            self.complete_program();
        }
        if let Some(program) = self.locate_program() {
            if defect::needs_python(&program) {
                let python = self.python_or_flaw(locate::python());
                self.words.insert(0, python);
            } else if self.diagnosis.is_none() {
                self.diagnosis = defect::diagnose(&program);
                self.program_exists = program.is_file();
            }
        }
        let script = self.words.get(1).and_then(|word| self.file(word));
        if self.diagnosis.is_none() && script.is_some_and(|script| defect::is_in_utf16(&script)) {
            self.diagnosis = Some(Diagnosis::Likely(Defect::Utf16));
        }
    }

    /// As `cmd` would: with its extension, from this folder first and then from the `PATH`.
    fn complete_program(&mut self) {
        let Some(word) = self.words.first().cloned() else {
            return;
        };
        let program = Path::new(&word);
        let is_file = |path: &Path| self.file(path).is_some_and(|file| file.is_file());
        if locate::is_any_python(&word) {
            self.words[0] = self.python_or_flaw(locate::python_named(&word));
        } else if let Some(file) = locate::completed(program, is_file) {
            self.words[0] = Path::new(".").join(file).into();
        } else if program.file_name() == Some(&word)
            && let Some(file) = locate::on_the_path(program).next()
        {
            self.words[0] = file.into();
        }
    }

    fn python_or_flaw(&mut self, found: Option<OsString>) -> OsString {
        found.unwrap_or_else(|| {
            self.diagnosis = Some(Diagnosis::Certain(if cfg!(windows) {
                Defect::NoPython
            } else {
                Defect::NoInterpreter(locate::PYTHONS[0].to_owned())
            }));
            locate::PYTHONS[0].into()
        })
    }

    /// `None` for a program of the `PATH`. A name that is not there may be a file of this folder.
    fn locate_program(&mut self) -> Option<PathBuf> {
        let program = Path::new(self.words.first()?);
        if program.file_name() == Some(program.as_os_str()) {
            let is_here = self.file(program)?.exists();
            if !is_here || which::which(program).is_ok() {
                return None;
            }
            self.words[0] = Path::new(".").join(program).into();
        }
        self.file(&self.words[0])
    }

    /// A link in a scratch folder may be a stranger's doing, and is not followed.
    fn file(&self, word: impl AsRef<Path>) -> Option<PathBuf> {
        match &self.place {
            Site::Here(_) => Some(word.as_ref().to_owned()),
            Site::HandIn(confinement) => {
                Some(confinement.folder().join(word)).filter(|path| !path.is_symlink())
            }
        }
    }

    fn command(&self) -> io::Result<Command> {
        if let Site::HandIn(confinement) | Site::Here(Some(confinement)) = &self.place {
            return confinement.command(&self.words);
        }
        let (program, arguments) = self.words.split_first().ok_or(ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(command)
    }
}
