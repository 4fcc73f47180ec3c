//! Whole runs of the real program, start-up included.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::measure;

pub const JEUX: &str = env!("CARGO_BIN_EXE_jeux");

const MEMORY_SAMPLING_PERIOD: Duration = Duration::from_micros(200);

/// A command that is kept away from the user's files.
pub fn jeux(arguments: &str) -> Command {
    let nowhere = concat!(env!("CARGO_TARGET_TMPDIR"), "/none");
    let no_settings = concat!(env!("CARGO_TARGET_TMPDIR"), "/empty.toml");
    std::fs::write(no_settings, "").unwrap();
    let mut command = Command::new(JEUX);
    command
        .args(["--config", no_settings, "--data-dir", nowhere])
        .args(arguments.split(' '))
        .stdout(Stdio::null());
    command
}

/// The median time of so many runs.
pub fn seconds(runs: usize, arguments: &str) -> f64 {
    measure::seconds(runs, || {
        assert!(jeux(arguments).status().unwrap().success())
    })
}

/// Sampled while the command runs. It is not a number on a system that does not tell.
pub fn peak_memory(arguments: &str) -> f64 {
    let mut child = jeux(arguments).spawn().unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        peak = measure::peak_memory(child.id()).unwrap_or(peak);
        std::thread::sleep(MEMORY_SAMPLING_PERIOD);
    }
    peak
}
