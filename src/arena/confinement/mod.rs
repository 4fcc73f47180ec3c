//! Runs a stranger's program in a scratch folder of its own, with a clean environment and limits.
//! On Linux, Landlock also keeps it from the user's files, the network and other processes.

mod installation;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(unix)]
mod limits;
pub(super) mod scratch;
#[cfg(target_os = "linux")]
mod user;
#[cfg(windows)]
mod windows;

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use tempfile::TempDir;

pub(crate) use self::installation::find_program;

/// Windows starts no program without the second.
const KEPT_VARIABLES: [&str; 2] = ["PATH", "SYSTEMROOT"];
const FOLDER_VARIABLES: [&str; 4] = ["HOME", "TMPDIR", "TMP", "TEMP"];

/// Which limits apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Program,
    Compiler,
}

/// Clones share the folder, which is removed with the last of them.
#[derive(Debug, Clone)]
pub(crate) struct Confinement {
    folder: Arc<TempDir>,
    role: Role,
    /// Beyond the system and the folder.
    readable: Vec<PathBuf>,
}

impl Confinement {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self {
            folder: Arc::new(scratch::create()?),
            role: Role::Program,
            readable: Vec::new(),
        })
    }

    /// Whether this system can hold a program to all that the manual says.
    pub(crate) fn is_complete() -> bool {
        #[cfg(target_os = "linux")]
        return landlock::is_complete();
        #[cfg(not(target_os = "linux"))]
        false
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The same folder, with looser limits and the compiler's own files.
    pub(crate) fn for_compiler(&self, compiler: &Path) -> Self {
        let mut confinement = self.clone();
        confinement.role = Role::Compiler;
        confinement.readable.extend(installation::of(compiler));
        confinement
    }

    /// Lets it read this file or folder too.
    pub(crate) fn reading(mut self, path: &Path) -> Self {
        self.readable.push(path.to_owned());
        self
    }

    /// Lets it read the files that the user's own command names. Returns the command as it must
    /// be given from the scratch folder.
    pub(crate) fn admit(&mut self, words: &[OsString]) -> Vec<OsString> {
        let admit_word = |(place, word): (usize, &OsString)| {
            let is_looked_up = place == 0 && installation::is_bare_name(Path::new(word));
            match std::path::absolute(word) {
                Ok(path) if path.is_file() && !is_looked_up => {
                    self.readable.push(path.clone());
                    path.into()
                }
                _ => word.clone(),
            }
        };
        words.iter().enumerate().map(admit_word).collect()
    }

    /// A program that is named by a relative path lies in the folder.
    pub(crate) fn command(&self, words: &[impl AsRef<OsStr>]) -> io::Result<Command> {
        let (program, arguments) = words.split_first().ok_or(ErrorKind::NotFound)?;
        let program = Path::new(program);
        let mut readable = self.readable.clone();
        let program = if installation::is_bare_name(program) {
            let found = find_program(program).ok_or(ErrorKind::NotFound)?;
            readable.extend(installation::of(&found));
            found
        } else {
            self.folder().join(program)
        };
        readable.extend(installation::of_interpreter(&program));

        let mut command = Command::new(&program);
        command.args(arguments).env_clear();
        command.current_dir(fs::canonicalize(self.folder())?);
        for name in KEPT_VARIABLES {
            command.envs(env::var_os(name).map(|value| (name, value)));
        }
        command.envs(FOLDER_VARIABLES.map(|name| (name, self.folder())));
        #[cfg(windows)]
        match self.role {
            Role::Program => windows::prepare_program(&mut command),
            Role::Compiler => windows::prepare_compiler(&mut command, &program, self.folder()),
        }
        self.restrict(&mut command, &readable)?;
        Ok(command)
    }

    #[cfg(unix)]
    #[allow(unsafe_code)]
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    fn restrict(&self, command: &mut Command, readable: &[PathBuf]) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        let rules = landlock::Rules::new(self.folder(), readable)?;
        #[cfg(target_os = "linux")]
        let user = user::User::for_folder(self.folder(), rules.is_some());
        #[cfg(target_os = "linux")]
        let limits = limits::Limits::new(self.role == Role::Compiler, Some(user.tasks_running()));
        #[cfg(not(target_os = "linux"))]
        let limits = limits::Limits::new(self.role == Role::Compiler, None);
        let enter = move || {
            #[cfg(target_os = "linux")]
            {
                user.assume();
                rules.as_ref().map_or(Ok(()), landlock::Rules::enforce)?;
            }
            limits.apply();
            Ok(())
        };
        // SAFETY: between the fork and the exec, `enter` only makes system calls, on values that
        // were worked out before. It takes no lock and allocates nothing.
        unsafe { std::os::unix::process::CommandExt::pre_exec(command, enter) };
        Ok(())
    }

    #[cfg(not(unix))]
    fn restrict(&self, _: &mut Command, _: &[PathBuf]) -> io::Result<()> {
        Ok(())
    }
}
