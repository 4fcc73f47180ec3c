//! Runs a stranger's program with a scratch folder of its own, a clean environment and limits.
//! On Linux, the kernel also keeps it from the user's files, the network and other processes.

#[cfg(unix)]
mod limits;
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod sandbox;
/// Other systems have none.
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod sandbox {
    pub(super) fn is_available() -> bool {
        false
    }

    pub(super) fn enclose(
        _: &mut std::process::Command,
        _: super::Purpose,
        _: &std::path::Path,
        _: &[std::path::PathBuf],
    ) -> std::io::Result<Option<u32>> {
        Ok(None)
    }
}

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use tempfile::TempDir;

/// Windows starts no program without the second.
const KEPT_VARIABLES: [&str; 2] = ["PATH", "SYSTEMROOT"];
/// Where interpreters look for modules. A bot keeps these variables, and may read what they name.
const SEARCH_VARIABLES: [&str; 5] = [
    "PYTHONPATH",
    "CLASSPATH",
    "JAVA_HOME",
    "NODE_PATH",
    "LD_LIBRARY_PATH",
];
/// A bot also keeps these, which choose the language and the version of an interpreter.
const BOT_VARIABLES: [&str; 7] = [
    "HOME",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "PYENV_VERSION",
    "PYTHONUNBUFFERED",
    "VIRTUAL_ENV",
];
const TEMPORARY_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// One switch for the whole process, so that no way of starting a program can forget to confine it.
static IS_TURNED_OFF: AtomicBool = AtomicBool::new(false);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// It runs from the user's folder, and reads the files beside it.
    Bot,
    /// It runs in the scratch folder, which holds a copy of its files.
    HandIn,
    Compiler,
}

/// Clones share the folder, which is removed with the last of them.
#[derive(Debug, Clone)]
pub(crate) struct Confinement {
    folder: Arc<TempDir>,
    purpose: Purpose,
    /// Programs that it may read and run, with their installations.
    programs: Vec<PathBuf>,
}

impl Confinement {
    /// For a hand-in.
    pub(crate) fn new() -> io::Result<Self> {
        let mut in_use = folders_in_use();
        let folders = in_use.as_mut().ok_or(ErrorKind::Interrupted)?;
        let folder = TempDir::with_prefix("jeux-")?;
        folders.retain(|folder| folder.exists());
        folders.push(folder.path().to_owned());
        Ok(Self {
            folder: Arc::new(folder),
            purpose: Purpose::HandIn,
            programs: Vec::new(),
        })
    }

    /// `None` if the bot is to run like any program of the user's.
    pub(super) fn for_bot() -> io::Result<Option<Self>> {
        if Self::is_turned_off() || cfg!(windows) {
            return Ok(None);
        }
        let purpose = Purpose::Bot;
        Self::new().map(|new| Some(Self { purpose, ..new }))
    }

    /// For `--unconfined`. A hand-in keeps its folder, its environment and its limits, on which its
    /// mark may depend.
    pub(crate) fn turn_off() {
        IS_TURNED_OFF.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_turned_off() -> bool {
        IS_TURNED_OFF.load(Ordering::Relaxed)
    }

    /// Whether this system can hold a program to all that the manual says.
    pub(crate) fn is_complete() -> bool {
        sandbox::is_available()
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The same folder, with looser limits and the compiler's own files.
    pub(crate) fn for_compiler(&self, compiler: &Path) -> Self {
        let purpose = Purpose::Compiler;
        Self {
            purpose,
            ..self.clone().reading(compiler)
        }
    }

    /// Lets it read and run this program too.
    pub(crate) fn reading(mut self, program: &Path) -> Self {
        self.programs.push(program.to_owned());
        self
    }

    /// A relative path starts from where the program runs.
    pub(crate) fn command(&self, words: &[impl AsRef<OsStr>]) -> io::Result<Command> {
        let (program, arguments) = words.split_first().ok_or(ErrorKind::NotFound)?;
        let mut program = PathBuf::from(program);
        let mut programs = self.programs.clone();
        if program.file_name() == Some(program.as_os_str()) {
            program = which::which(&program).map_err(|_| ErrorKind::NotFound)?;
            programs.push(program.clone());
        } else if self.purpose != Purpose::Bot {
            program = self.folder().join(program);
        }
        let mut command = Command::new(&program);
        command.args(arguments).env_clear();
        inherit(&mut command, &KEPT_VARIABLES);
        command.envs(TEMPORARY_VARIABLES.map(|name| (name, self.folder())));
        if self.purpose == Purpose::Bot {
            inherit(&mut command, &BOT_VARIABLES);
            inherit(&mut command, &SEARCH_VARIABLES);
        } else {
            command.current_dir(fs::canonicalize(self.folder())?);
            command.env("HOME", self.folder());
        }
        if self.purpose == Purpose::Compiler {
            // Its cache would go with the folder, and needs renames that Linux 5.13 to 5.18 forbid.
            command.env("CCACHE_DISABLE", "1");
        }
        if cfg!(windows) {
            self.prepare_for_windows(&mut command, &program);
        }
        #[cfg_attr(not(unix), expect(unused_variables))]
        let user = match Self::is_turned_off() {
            true => None,
            false => sandbox::enclose(&mut command, self.purpose, self.folder(), &programs)?,
        };
        #[cfg(unix)]
        limits::impose(&mut command, self.purpose, user);
        Ok(command)
    }

    /// What a clean environment must have there for programs to behave as they do elsewhere.
    fn prepare_for_windows(&self, command: &mut Command, program: &Path) {
        if self.purpose != Purpose::Compiler {
            // Python's launcher looks there for its versions.
            inherit(command, &["LOCALAPPDATA"]);
            // Otherwise Python uses the code page, and fails on printing what that lacks.
            command.env("PYTHONUTF8", "1");
            return;
        }
        // The programs that gcc starts look in `PATH` for the DLLs that lie beside it.
        let given = env::var_os("PATH").unwrap_or_default();
        let beside = program.parent().map(Path::to_owned);
        if let Ok(path) = env::join_paths(beside.into_iter().chain(env::split_paths(&given))) {
            command.env("PATH", path);
        }
        // Its messages are read, and it would take their language from Windows.
        command.env("LC_ALL", "C");
        // It garbles some letters in the path of its temporary files, which has the user's name.
        if !self.folder().as_os_str().is_ascii()
            && let Some(plain) = env::var_os("SYSTEMROOT").map(|it| Path::new(&it).join("Temp"))
            && tempfile::tempfile_in(&plain).is_ok()
        {
            command.envs(TEMPORARY_VARIABLES.map(|name| (name, &plain)));
        }
    }
}

fn inherit(command: &mut Command, variables: &[&str]) {
    for name in variables {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
}

/// `None` once the program is ending.
fn folders_in_use() -> MutexGuard<'static, Option<Vec<PathBuf>>> {
    static IN_USE: Mutex<Option<Vec<PathBuf>>> = Mutex::new(Some(Vec::new()));
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For the program's last moments, when a thread may still hold one. None can be made afterwards.
pub(super) fn remove_scratch_folders() {
    for folder in folders_in_use().take().into_iter().flatten() {
        fs::remove_dir_all(folder).ok();
    }
}
