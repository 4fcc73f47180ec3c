//! Any full-screen program in a pseudo-terminal at 100x30: how soon it draws, answers and rests.

use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;

use crate::pty::Terminal;
use crate::{JEUX, median, memory};

/// A frame is over when nothing has come for this long.
const QUIET: Duration = Duration::from_millis(40);

/// Seconds from `since` to the last byte of the next frame that changes the screen.
fn next_frame(terminal: &mut Terminal, since: Instant) -> f64 {
    let before = terminal.parser.screen().contents();
    loop {
        // Decoding is the terminal's work, so it waits until the timing is done.
        let (mut bytes, mut last) = (Vec::new(), since);
        while let Some(chunk) = terminal.receive(if bytes.is_empty() {
            Duration::from_secs(5)
        } else {
            QUIET
        }) {
            last = Instant::now();
            bytes.extend(chunk);
        }
        terminal.parser.process(&bytes);
        assert!(!bytes.is_empty(), "the program drew nothing");
        // Some programs ask the terminal what it is, and wait for the answer.
        if bytes.windows(3).any(|code| code == b"\x1b[c") {
            terminal.send("\x1b[?62c");
        }

        if terminal.parser.screen().contents().trim() != before.trim() {
            return (last - since).as_secs_f64();
        }
    }
}

/// The running program, and the seconds to its first frame.
pub fn start(words: &[&str], home: &Path) -> (Terminal, f64) {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env_clear();
    command.cwd(home);
    command.env("HOME", home);
    [
        ("TERM", "xterm-256color"),
        ("COLORTERM", "truecolor"),
        ("LANG", "C.UTF-8"),
    ]
    .iter()
    .for_each(|(name, value)| command.env(name, value));
    let since = Instant::now();
    let mut terminal = Terminal::spawn(command, (100, 30));
    let seconds = next_frame(&mut terminal, since);
    (terminal, seconds)
}

/// Over all its threads, from the scheduler's own count.
fn cpu_seconds(process: &str) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .unwrap()
        .flatten();
    let counts =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
    counts
        .filter_map(|count| count.split(' ').next()?.parse::<f64>().ok())
        .sum::<f64>()
        / 1e9
}

pub fn run() {
    let beside = std::env::var("JEUX_BESIDE")
        .ok()
        .and_then(|command| shlex::split(&command));
    for words in [Some(vec![JEUX.to_owned()]), beside].into_iter().flatten() {
        let (words, home) = (
            words.iter().map(String::as_str).collect::<Vec<_>>(),
            tempfile::tempdir().unwrap(),
        );
        let first_frame = median((0..31).map(|_| start(&words, home.path()).1).collect());
        let (mut terminal, _) = start(&words, home.path());
        let key = |_| {
            let since = Instant::now();
            next_frame(terminal.send("\x1b[B"), since)
        };
        let redraw = median((0..101).map(key).collect());
        let process = terminal.child.process_id().unwrap().to_string();
        let (cpu, written, since) = (
            cpu_seconds(&process),
            terminal.written.len(),
            Instant::now(),
        );
        while since.elapsed() < Duration::from_secs(10) {
            terminal.read(Duration::from_millis(100));
        }
        println!("{}", Path::new(words[0]).file_name().unwrap().display());
        println!(
            "  first frame {:.2} ms, key to redraw {:.2} ms, {:.1} MiB",
            first_frame * 1e3,
            redraw * 1e3,
            memory(&process, "VmHWM").unwrap()
        );
        println!(
            "  ten idle seconds: {:.1} ms of CPU, {} bytes",
            (cpu_seconds(&process) - cpu) * 1e3,
            terminal.written.len() - written
        );
    }
}
