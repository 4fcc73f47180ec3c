//! The real program: as a command, with bots, and in a pseudo-terminal.

#[cfg(unix)]
mod bots;
mod commands;
mod compatibility;
mod layers;
mod plain;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const JEUX: &str = env!("CARGO_BIN_EXE_jeux");

/// A file of `tests/data/v1`.
fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v1");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// A home folder that goes away with it.
struct Home(tempfile::TempDir);

struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that lead to it.
    fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    #[track_caller]
    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` as a shell would split them, and then the flags that keep jeux in this folder.
    fn arguments(arguments: &str) -> Vec<String> {
        shlex::split(&format!("--config config.toml --data-dir data {arguments}")).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(JEUX);
        command
            .args(Self::arguments(arguments))
            .current_dir(self.0.path())
            .env("HOME", self.0.path());
        command.env("LANGUAGE", "en").env("LC_ALL", "en_GB.UTF-8");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn feed(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        Run::of(child)
    }

    fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> serde_json::Value {
        self.run(&format!("{arguments} --json")).exits(0).json()
    }
}

impl Run {
    fn of(child: std::process::Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(
            !stdout.contains('\x1b') && !stderr.contains('\x1b'),
            "escape codes in {stdout:?} {stderr:?}"
        );
        Self {
            status: output.status.code(),
            stdout,
            stderr,
        }
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    fn prints(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in\n{}",
            self.stdout
        );
        self
    }

    #[track_caller]
    fn complains(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "no {text:?} in\n{}",
            self.stderr
        );
        self
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}
