//! The real program in a pseudo-terminal: how soon it draws, how soon it answers a key, and what it
//! costs when idle.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::command::JEUX;
use crate::measure::{as_milliseconds, median, peak_memory};
use crate::pty::{RIGHT, Terminal};

/// Columns and rows.
const SIZE: (u16, u16) = (100, 30);
const ENVIRONMENT: [(&str, &str); 3] = [
    ("TERM", "xterm-256color"),
    ("COLORTERM", "truecolor"),
    ("LANG", "C.UTF-8"),
];
const A_60_HZ_FRAME: f64 = 1.0 / 60.0;
const LEFT: &str = "\x1b[D";
const LAUNCHES: usize = 101;
const KEY_PRESSES: usize = 101;
const IDLE_TIME: Duration = Duration::from_secs(10);

const LONGEST_WAIT_FOR_A_FRAME: Duration = Duration::from_secs(5);
/// A frame is over when nothing has come for this long.
const SILENCE_AFTER_A_FRAME: Duration = Duration::from_millis(40);

pub fn run() {
    report("the menu", &[JEUX], [RIGHT, LEFT]);
    report(
        "the Explorer",
        &[JEUX, "explore", "number", "1000", "--no-animation"],
        [LEFT, RIGHT],
    );
}

fn report(name: &str, words: &[&str], keys: [&str; 2]) {
    let home = tempfile::tempdir().unwrap();
    let first_frame = median((0..LAUNCHES).map(|_| start(words, home.path()).first_frame));

    let mut terminal = start(words, home.path()).terminal;
    let keys = keys.into_iter().cycle();
    let redraw = median(keys.take(KEY_PRESSES).map(|key| {
        let pressed = Instant::now();
        time_next_frame(terminal.send(key), pressed)
    }));
    println!("{name}");
    for (what, time) in [("first frame", first_frame), ("key to redraw", redraw)] {
        let (time, share) = (as_milliseconds(time), time / A_60_HZ_FRAME);
        println!("  {what}: {time:.2} ms, or {share:.2} of a 60 Hz frame");
    }

    let process = terminal.process_id();
    let (cpu_before, bytes_before) = (cpu_seconds(process), terminal.written.len());
    let idle_since = Instant::now();
    while idle_since.elapsed() < IDLE_TIME {
        terminal.read(Duration::from_millis(100));
    }
    println!("  peak memory: {:.1} MiB", peak_memory(process).unwrap());
    println!(
        "  ten idle seconds: {:.1} ms of CPU, {} bytes written",
        as_milliseconds(cpu_seconds(process) - cpu_before),
        terminal.written.len() - bytes_before
    );
}

/// A program that has drawn its first frame.
pub struct Started {
    pub terminal: Terminal,
    /// In seconds from the launch.
    pub first_frame: f64,
}

pub fn start(words: &[&str], home: &Path) -> Started {
    let command = Terminal::command(words, home, &ENVIRONMENT);
    let launched = Instant::now();
    let mut terminal = Terminal::spawn(command, SIZE);
    let first_frame = time_next_frame(&mut terminal, launched);
    Started {
        terminal,
        first_frame,
    }
}

/// Seconds from `since` to the last byte of the next frame that changes what is shown.
fn time_next_frame(terminal: &mut Terminal, since: Instant) -> f64 {
    loop {
        let mut pieces = Vec::new();
        let mut patience = LONGEST_WAIT_FOR_A_FRAME;
        while let Some(bytes) = terminal.receive(patience) {
            pieces.push((Instant::now(), bytes));
            patience = SILENCE_AFTER_A_FRAME;
        }
        assert!(!pieces.is_empty(), "the program drew nothing");
        // Decoding is the terminal's work, so it waits until the timing is done. A frame that
        // changes nothing may follow, as when the history has been read.
        let mut last_change = None;
        for (time, bytes) in pieces {
            let before = cells(terminal);
            terminal.parser.process(&bytes);
            if cells(terminal) != before {
                last_change = Some(time);
            }
        }
        if let Some(time) = last_change {
            return (time - since).as_secs_f64();
        }
    }
}

/// With their colours, which may be all that a key changes.
fn cells(terminal: &Terminal) -> Vec<String> {
    terminal.parser.screen().rows_formatted(0, SIZE.0).collect()
}

/// Over all its threads. The first number of `schedstat` is the nanoseconds spent on a CPU.
fn cpu_seconds(process: u32) -> f64 {
    let nanoseconds_of = |thread: std::fs::DirEntry| {
        let counts = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        counts.split(' ').next()?.parse::<f64>().ok()
    };
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    threads.flatten().filter_map(nanoseconds_of).sum::<f64>() / 1e9
}
