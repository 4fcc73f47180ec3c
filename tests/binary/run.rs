//! What a finished command left behind, with assertions that can be chained.

use std::process::Child;

const ESCAPE: char = '\x1b';

pub struct Run {
    /// `None` after a death by signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Waits for the end. No command may write an escape code to a pipe.
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(!stdout.contains(ESCAPE), "escape codes in {stdout:?}");
        assert!(!stderr.contains(ESCAPE), "escape codes in {stderr:?}");
        Self {
            status: output.status.code(),
            stdout,
            stderr,
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that stdout has this text.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in\n{}",
            self.stdout
        );
        self
    }

    /// Asserts that stderr has this text.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "no {text:?} in\n{}",
            self.stderr
        );
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// The games that all the entrants forfeited, from the output of `arena --json`.
    #[cfg(unix)]
    pub fn forfeits(&self) -> u64 {
        let report = self.json();
        let standings = report["standings"].as_array().unwrap();
        standings
            .iter()
            .map(|entrant| entrant["forfeits"].as_u64().unwrap())
            .sum()
    }
}
