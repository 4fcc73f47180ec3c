//! Every figure of docs/performance.md. Most are printed beside a simple job timed in the same run,
//! since the machine's speed varies more than their ratio does.
//!
//! `cargo bench` runs every topic, and `cargo bench -- arena solver` those two.

mod arena;
mod baseline;
#[cfg(unix)]
mod bots;
mod class;
mod command;
mod frames;
#[cfg(target_os = "linux")]
mod history;
mod keys;
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/binary/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
mod solver;
#[cfg(target_os = "linux")]
mod terminal;

const TOPICS: &[(&str, fn())] = &[
    ("solver", solver::run),
    ("arena", arena::run),
    #[cfg(unix)]
    ("bots", bots::run),
    ("class", class::run),
    #[cfg(target_os = "linux")]
    ("history", history::run),
    ("frames", frames::run),
    ("keys", keys::run),
    ("demo", frames::demo),
    #[cfg(target_os = "linux")]
    ("terminal", terminal::run),
];

fn main() {
    // Cargo passes flags of its own, such as `--bench`.
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (topic, run) in TOPICS {
        if wanted.is_empty() || wanted.iter().any(|word| word == topic) {
            println!("\n## {topic}");
            run();
        }
    }
}
