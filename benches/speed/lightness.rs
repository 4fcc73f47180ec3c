//! Any full-screen program in a pseudo-terminal: how soon it draws, how soon it answers a key, and
//! what it costs when idle.

use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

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
const LAUNCHES: usize = 101;
const KEY_PRESSES: usize = 101;
const IDLE_TIME: Duration = Duration::from_secs(10);

const LONGEST_WAIT_FOR_A_FRAME: Duration = Duration::from_secs(5);
/// A frame is over when nothing has come for this long.
const SILENCE_AFTER_A_FRAME: Duration = Duration::from_millis(40);

/// Some programs ask the terminal what it is, and wait for the answer.
const WHICH_TERMINAL: &[u8] = b"\x1b[c";
const A_VT220: &str = "\x1b[?62c";

pub fn run() {
    let beside = std::env::var("JEUX_BESIDE").ok();
    let beside = beside.and_then(|command| shlex::split(&command));
    let beside: Vec<&str> = beside.iter().flatten().map(String::as_str).collect();
    let explorer = [JEUX, "explore", "number", "1000", "--no-animation"];
    let mut programs = vec![Program::new(&[JEUX]), Program::new(&explorer)];
    programs.extend((!beside.is_empty()).then(|| Program::new(&beside)));

    // The programs take turns, so that a change in the machine's speed falls on them all.
    for _ in 0..LAUNCHES {
        programs.iter_mut().for_each(Program::time_a_launch);
    }
    for _ in 0..KEY_PRESSES {
        programs.iter_mut().for_each(Program::time_a_key);
    }
    programs.iter_mut().for_each(Program::report);
    if let [menu, _, other] = &programs[..] {
        println!(
            "the menu against {}: first frame {:.2} x, key to redraw {:.2} x",
            other.name(),
            menu.first_frame() / other.first_frame(),
            menu.redraw() / other.redraw()
        );
    }
}

struct Program<'a> {
    words: &'a [&'a str],
    /// The copy that is given the keys.
    terminal: Terminal,
    home: TempDir,
    first_frames: Vec<f64>,
    redraws: Vec<f64>,
}

impl<'a> Program<'a> {
    fn new(words: &'a [&'a str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        Self {
            words,
            terminal: start(words, home.path()).terminal,
            home,
            first_frames: Vec::new(),
            redraws: Vec::new(),
        }
    }

    fn name(&self) -> String {
        let file = Path::new(self.words[0]).file_name().unwrap();
        file.display().to_string()
    }

    fn time_a_launch(&mut self) {
        let started = start(self.words, self.home.path());
        self.first_frames.push(started.first_frame);
    }

    fn time_a_key(&mut self) {
        let before = self.terminal.contents();
        let pressed = Instant::now();
        let redraw = time_next_frame(self.terminal.send(DOWN), &before, pressed);
        self.redraws.push(redraw);
    }

    fn first_frame(&self) -> f64 {
        median(self.first_frames.iter().copied())
    }

    fn redraw(&self) -> f64 {
        median(self.redraws.iter().copied())
    }

    fn report(&mut self) {
        let process = self.terminal.process_id();
        let cpu_before = cpu_seconds(process);
        let bytes_before = self.terminal.written.len();
        let idle_since = Instant::now();
        while idle_since.elapsed() < IDLE_TIME {
            self.terminal.read(Duration::from_millis(100));
        }

        println!("{} {}", self.name(), self.words[1..].join(" "));
        println!(
            "  first frame {:.2} ms, key to redraw {:.2} ms, {:.2} MiB",
            as_milliseconds(self.first_frame()),
            as_milliseconds(self.redraw()),
            peak_memory(process).unwrap()
        );
        println!(
            "  ten idle seconds: {:.1} ms of CPU, {} bytes written",
            as_milliseconds(cpu_seconds(process) - cpu_before),
            self.terminal.written.len() - bytes_before
        );
    }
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
    let first_frame = time_next_frame(&mut terminal, "", launched);
    Started {
        terminal,
        first_frame,
    }
}

/// Seconds from `since` to the last byte of the next frame that shows something else than `before`.
fn time_next_frame(terminal: &mut Terminal, before: &str, since: Instant) -> f64 {
    loop {
        let (mut bytes, mut last_byte) = (Vec::new(), None);
        let mut patience = LONGEST_WAIT_FOR_A_FRAME;
        while let Some(more) = terminal.receive(patience) {
            last_byte = Some(Instant::now());
            let mut codes = more.windows(WHICH_TERMINAL.len());
            if codes.any(|code| code == WHICH_TERMINAL) {
                terminal.send(A_VT220);
            }
            bytes.extend(more);
            patience = SILENCE_AFTER_A_FRAME;
        }
        let last_byte = last_byte.expect("the program drew nothing");
        // Decoding is the terminal's work, so it waits until the timing is done.
        terminal.parser.process(&bytes);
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
