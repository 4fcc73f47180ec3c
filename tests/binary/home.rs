//! A temporary home folder, and the ways to start jeux inside it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[cfg(unix)]
use crate::pty::Terminal;
use crate::run::Run;

pub const JEUX: &str = env!("CARGO_BIN_EXE_jeux");

/// These keep jeux away from the user's own files.
pub const FOLDER_FLAGS: &str = "--config config.toml --data-dir data";

/// The folder is deleted when this is dropped.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        // A settings file that is named and missing would get a warning.
        home.write("config.toml", "");
        home
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// Writes a file, and the folders that lead to it.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// jeux in English, with its three streams piped. `arguments` is split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(JEUX);
        command
            .args(split(arguments))
            .current_dir(self.folder())
            .env("HOME", self.folder())
            .env("LANGUAGE", "en")
            .env("LC_ALL", "en_GB.UTF-8")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        heed_signals(&mut command);
        command
    }

    /// Runs jeux to its end, with this on its stdin.
    pub fn feed(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        // It may end without reading it all.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        Run::of(child)
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    /// What a command prints with `--json`. It must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        self.run(&format!("{arguments} --json")).exits(0).json()
    }
}

#[cfg(unix)]
impl Home {
    /// Writes an executable shell script.
    pub fn script(&self, name: &str, body: &str) {
        use std::os::unix::fs::PermissionsExt;

        self.write(name, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Starts jeux in a pseudo-terminal.
    pub fn open(&self, arguments: &str) -> Terminal {
        self.open_with(arguments, &[])
    }

    pub fn open_with(&self, arguments: &str, environment: &[(&str, &str)]) -> Terminal {
        let arguments = split(arguments);
        let mut words = vec![JEUX];
        words.extend(arguments.iter().map(String::as_str));
        self.in_terminal(&words, environment)
    }

    /// Starts any program in a pseudo-terminal of 80x24.
    pub fn in_terminal(&self, words: &[&str], environment: &[(&str, &str)]) -> Terminal {
        let usual = [("TERM", "xterm-256color"), ("PATH", "/usr/bin:/bin")];
        let environment = [&usual, environment].concat();
        Terminal::spawn(
            Terminal::command(words, self.folder(), &environment),
            (80, 24),
        )
    }
}

/// The tests may run with signals ignored, as in the background, and jeux would keep them so.
#[cfg(unix)]
fn heed_signals(command: &mut Command) {
    let reset = || {
        for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGHUP] {
            // SAFETY: the default action runs none of our code.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        Ok(())
    };
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, reset) };
}

fn split(arguments: &str) -> Vec<String> {
    shlex::split(&format!("{FOLDER_FLAGS} {arguments}")).unwrap()
}
