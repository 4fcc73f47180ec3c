//! Which files a confined program may read.

use std::env;
use std::ffi::OsStr;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Purpose;
use crate::arena::bot::interpreters_of;
use crate::arena::confinement::SEARCH_VARIABLES;

/// Not all of `/etc`, which also holds passwords, nor of `/proc`, which shows other processes.
const SYSTEM: [&str; 22] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/gnu/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/timezone",
    "/etc/passwd",
    "/etc/ssl/openssl.cnf",
    "/etc/crypto-policies",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
];
/// What a bot that is a shell script may go on to start.
const INTERPRETERS: [&str; 8] = [
    "python3", "python", "node", "java", "ruby", "perl", "lua", "php",
];
/// Interpreters look for these in every folder above a script.
const PROJECT_FILES: [&str; 4] = [
    ".python-version",
    ".tool-versions",
    "package.json",
    "node_modules",
];

#[derive(Default)]
pub(super) struct Readable {
    /// Files, and folders with all that is under them.
    pub whole: Vec<PathBuf>,
    /// A bot's own folders, which it may at least list.
    pub own: Vec<PathBuf>,
}

impl Readable {
    /// `programs` are those that the user trusts.
    pub(super) fn by(command: &Command, purpose: Purpose, programs: &[PathBuf]) -> Self {
        let mut readable = Self::default();
        readable.whole.extend(SYSTEM.map(PathBuf::from));
        // Such as `/etc/java-17-openjdk`.
        let configures_a_language = |entry: &DirEntry| {
            let name = entry.file_name();
            let mut languages = INTERPRETERS.iter().chain(&["clang"]);
            languages.any(|language| name.as_encoded_bytes().starts_with(language.as_bytes()))
        };
        let settings = entries(Path::new("/etc")).filter(configures_a_language);
        readable.whole.extend(settings.map(|entry| entry.path()));
        for program in programs {
            readable.add_program(program);
        }
        let program = Path::new(command.get_program());
        for interpreter in interpreters_of(program) {
            // A `#!` line is a stranger's. That of a hand-in can only name what is on the `PATH`.
            let on_the_path = Path::new(&interpreter).file_name().map(which::which);
            let is_on_the_path =
                on_the_path.and_then(Result::ok) == which::which(&interpreter).ok();
            if purpose == Purpose::Bot || is_on_the_path {
                readable.add_installed(interpreter);
            }
        }
        if purpose == Purpose::Bot {
            readable.add_bot(program, command.get_args());
        }
        readable
    }

    fn add_bot<'a>(&mut self, program: &Path, arguments: impl Iterator<Item = &'a OsStr>) {
        // As in `--data=words.txt` and `-cp classes:lib.jar`.
        let with_parts = |word: &OsStr| {
            let parts = word.to_str().unwrap_or_default().split(['=', ':']);
            let parts: Vec<PathBuf> = parts.map(PathBuf::from).chain([word.into()]).collect();
            parts
        };
        let named: Vec<PathBuf> = arguments
            .flat_map(with_parts)
            .filter(|path| path.exists())
            .collect();
        let program = std::path::absolute(program).unwrap_or_default();
        let is_installed = program.parent().is_some_and(is_for_programs);
        self.add_program(&program);
        self.add_folders_of(&program);
        for path in &named {
            if path.is_dir() {
                self.add_folder(path);
            } else if is_installed {
                self.add_folders_of(path);
            }
            self.whole.extend(path.is_file().then(|| path.clone()));
        }
        // As with `java Bot` and `python3 -m bot`.
        if is_installed && named.is_empty() {
            self.add_folder(Path::new("."));
        }
        for paths in SEARCH_VARIABLES.into_iter().filter_map(env::var_os) {
            for path in env::split_paths(&paths) {
                self.add_folder(&path);
            }
        }
        for interpreter in INTERPRETERS {
            self.add_installed(interpreter);
        }
        // What `pip install --user` brings.
        self.whole
            .extend(env::home_dir().map(|home| home.join(".local/lib")));
        let here = env::current_dir().unwrap_or_default();
        let above = self.own.iter().chain([&here]).flat_map(|it| it.ancestors());
        let project = above.flat_map(|folder| PROJECT_FILES.map(|name| folder.join(name)));
        // A link may be a stranger's way to anywhere.
        let is_real = |path: &PathBuf| path.exists() && !path.is_symlink();
        self.whole.extend(project.filter(is_real));
    }

    /// The folder that it is in and, for a link, the one that it leads to.
    fn add_folders_of(&mut self, file: &Path) {
        for place in [std::path::absolute(file), file.canonicalize()] {
            if let Some(folder) = place.ok().as_deref().and_then(Path::parent) {
                self.add_folder(folder);
            }
        }
    }

    /// Of a folder such as the home, only the plain files that are directly in it and not hidden.
    fn add_folder(&mut self, folder: &Path) {
        let new = |folder: &PathBuf| !self.own.contains(folder);
        let Some(folder) = folder.canonicalize().ok().filter(new) else {
            return;
        };
        if is_personal(&folder) {
            let is_plain = |entry: &DirEntry| {
                !entry.file_name().as_encoded_bytes().starts_with(b".")
                    && entry.file_type().is_ok_and(|kind| kind.is_file())
            };
            let files = entries(&folder).filter(is_plain);
            self.whole.extend(files.map(|entry| entry.path()));
        } else {
            self.whole.push(folder.clone());
        }
        self.own.extend(folder.is_dir().then_some(folder));
    }

    fn add_installed(&mut self, name: impl AsRef<OsStr>) {
        if let Ok(program) = which::which(name) {
            self.add_program(&program);
        }
    }

    /// With what is installed around it and around what it links to, as for pyenv or a venv.
    fn add_program(&mut self, program: &Path) {
        let target = program.canonicalize().unwrap_or_default();
        for place in [program, &target].into_iter().filter(|it| it.is_file()) {
            let installation = installation_of(place);
            self.whole.push(installation.unwrap_or(place.to_owned()));
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn is_for_programs(folder: &Path) -> bool {
    folder.ends_with("bin") || folder.ends_with("shims")
}

/// `None` where the folder above its `bin` holds more than an installation.
fn installation_of(program: &Path) -> Option<PathBuf> {
    let folder = program.parent().filter(|folder| is_for_programs(folder))?;
    let root = folder.parent()?.canonicalize().ok()?;
    let holds_our_work = env::current_dir().is_ok_and(|here| here.starts_with(&root));
    (!is_personal(&root) && !holds_our_work).then_some(root)
}

/// Whether it holds someone's home, their keys or everybody's temporary files.
fn is_personal(folder: &Path) -> bool {
    let holds = |path: PathBuf| path.canonicalize().is_ok_and(|it| it.starts_with(folder));
    let is_a_home = |above: &Path| above.ends_with("home") || above.ends_with("Users");
    env::home_dir().is_some_and(holds)
        || holds(env::temp_dir())
        || folder.parent().is_some_and(is_a_home)
        || folder.ends_with(".local")
        || folder.ends_with(".cargo")
}
