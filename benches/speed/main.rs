//! Every figure of docs/performance.md, each beside its yardstick from the same run.
//!
//! `cargo bench` runs them all, and `cargo bench -- arena solver` some. `JEUX_BESIDE` names another
//! program for `lightness` to measure.

mod arena;
mod baseline;
mod frames;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod lightness;
#[cfg(target_os = "linux")]
#[path = "../../tests/binary/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
mod solver;

use std::time::Instant;

const JEUX: &str = env!("CARGO_BIN_EXE_jeux");

const TOPICS: &[(&str, fn())] = &[
    ("solver", solver::run),
    ("arena", arena::run),
    #[cfg(target_os = "linux")]
    ("history", history::run),
    ("frames", frames::run),
    ("demo", frames::demo),
    #[cfg(target_os = "linux")]
    ("lightness", lightness::run),
];

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, run) in TOPICS
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n## {name}");
        run();
    }
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// The median time of so many runs, in seconds.
fn seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    median((0..runs).map(timed).collect())
}

/// A line of a process's status on Linux, in MiB: `VmRSS` now, or `VmHWM` at its peak.
fn memory(process: &str, line: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(
        status
            .split(line)
            .nth(1)?
            .split_whitespace()
            .nth(1)?
            .parse::<f64>()
            .ok()?
            / 1024.0,
    )
}

/// A command of the real program, kept away from the user's files.
fn jeux(arguments: &str) -> std::process::Command {
    let mut command = std::process::Command::new(JEUX);
    let nowhere = concat!(env!("CARGO_TARGET_TMPDIR"), "/none");
    command
        .args(["--config", nowhere, "--data-dir", nowhere])
        .args(arguments.split(' '))
        .stdout(std::process::Stdio::null());
    command
}

fn time_of(runs: usize, arguments: &str) -> f64 {
    seconds(runs, || {
        assert!(jeux(arguments).status().unwrap().success())
    })
}

/// The peak memory of a command, sampled while it runs; not a number where that cannot be read.
fn peak_of(arguments: &str) -> f64 {
    let (mut child, mut peak) = (jeux(arguments).spawn().unwrap(), f64::NAN);
    while child.try_wait().unwrap().is_none() {
        peak = memory(&child.id().to_string(), "VmHWM").unwrap_or(peak);
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
    peak
}
