//! Any full-screen program in a pseudo-terminal: how soon it draws, how soon it answers a key, and
//! what it costs when idle.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::command::JEUX;
use crate::measure::{as_milliseconds, median, peak_memory};
use crate::pty::{DOWN, Terminal};

/// Columns and rows.
const SIZE: (u16, u16) = (100, 30);
const ENVIRONMENT: [(&str, &str); 3] = [
    ("TERM", "xterm-256color"),
    ("COLORTERM", "truecolor"),
    ("LANG", "C.UTF-8"),
];
const LAUNCHES: usize = 31;
const KEY_PRESSES: usize = 101;
const IDLE_TIME: Duration = Duration::from_secs(10);

const LONGEST_WAIT_FOR_A_FRAME: Duration = Duration::from_secs(5);
/// A frame is over when nothing has come for this long.
const SILENCE_AFTER_A_FRAME: Duration = Duration::from_millis(40);

/// Some programs ask the terminal what it is, and wait for the answer.
const WHICH_TERMINAL: &[u8] = b"\x1b[c";
const A_VT220: &str = "\x1b[?62c";

pub fn run() {
    report(&[JEUX]);
    report(&[JEUX, "explore", "number", "1000", "--no-animation"]);
    if let Ok(command) = std::env::var("JEUX_BESIDE")
        && let Some(words) = shlex::split(&command)
    {
        report(&words.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

fn report(words: &[&str]) {
    let home = tempfile::tempdir().unwrap();
    let first_frame = median((0..LAUNCHES).map(|_| start(words, home.path()).first_frame));

    let mut terminal = start(words, home.path()).terminal;
    let redraw = median((0..KEY_PRESSES).map(|_| {
        let pressed = Instant::now();
        time_next_frame(terminal.send(DOWN), pressed)
    }));

    let process = terminal.process_id();
    let cpu_before = cpu_seconds(process);
    let bytes_before = terminal.written.len();
    let idle_since = Instant::now();
    while idle_since.elapsed() < IDLE_TIME {
        terminal.read(Duration::from_millis(100));
    }

    let program = Path::new(words[0]).file_name().unwrap().display();
    println!("{program} {}", words[1..].join(" "));
    println!(
        "  first frame {:.2} ms, key to redraw {:.2} ms, {:.1} MiB",
        as_milliseconds(first_frame),
        as_milliseconds(redraw),
        peak_memory(process).unwrap()
    );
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

/// Seconds from `since` to the last byte of the next frame that changes the screen.
fn time_next_frame(terminal: &mut Terminal, since: Instant) -> f64 {
    let before = terminal.contents();
    loop {
        let mut bytes = terminal
            .receive(LONGEST_WAIT_FOR_A_FRAME)
            .expect("the program drew nothing");
        let mut last_byte = Instant::now();
        while let Some(more) = terminal.receive(SILENCE_AFTER_A_FRAME) {
            last_byte = Instant::now();
            bytes.extend(more);
        }
        // Decoding is the terminal's work, so it waits until the timing is done.
        terminal.parser.process(&bytes);
        if bytes
            .windows(WHICH_TERMINAL.len())
            .any(|code| code == WHICH_TERMINAL)
        {
            terminal.send(A_VT220);
        }
        if terminal.contents().trim() != before.trim() {
            return (last_byte - since).as_secs_f64();
        }
    }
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
