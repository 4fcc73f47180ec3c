//! Time and memory. Times are in seconds and sizes in MiB.

use std::fmt::Display;
use std::time::Instant;

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn largest(samples: impl IntoIterator<Item = f64>) -> f64 {
    samples.into_iter().fold(0.0, f64::max)
}

/// The median time of so many runs.
pub fn seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    median((0..runs).map(|_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    }))
}

pub fn as_milliseconds(seconds: f64) -> f64 {
    seconds * 1e3
}

pub fn as_nanoseconds(seconds: f64) -> f64 {
    seconds * 1e9
}

/// What this process holds now. Only Linux tells.
pub fn own_memory() -> Option<f64> {
    memory_in_status("self", "VmRSS:")
}

/// The most that a process has held so far. Only Linux tells.
pub fn peak_memory(process: u32) -> Option<f64> {
    memory_in_status(process, "VmHWM:")
}

fn memory_in_status(process: impl Display, label: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(label))?;
    let kibibytes: f64 = value.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}
