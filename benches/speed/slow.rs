//! How soon a key shows in the middle of an animation, over a slow link.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::command::JEUX;
use crate::measure::largest;
use crate::pty::Terminal;

/// Columns and rows.
const PROJECTOR: (u16, u16) = (200, 55);
const BYTES_A_SECOND: f64 = 100_000.0;
const STEP: Duration = Duration::from_millis(2);
/// How long after the start of the animation the key is pressed.
const DELAYS_MS: [u64; 3] = [100, 350, 800];
const DEADLINE: Duration = Duration::from_secs(30);

const QUESTION: &[u8] = b"\x1b[5n";
const ANSWER: &str = "\x1b[0n";

const EVERY_STAR: &str = r#"{"v":1,"players":[{"name":"Ada","stars":{"chocolate":[1,2,3,4,5]}}]}"#;

/// An animation, and how to set it off.
struct Scene {
    name: &'static str,
    arguments: &'static str,
    keys: &'static str,
    /// The key that is timed, and words from the top and the bottom of what it brings.
    probe: (&'static str, [&'static str; 2]),
}

/// The first key does nothing, but may be spent on skipping to a result.
const HELP: (&str, [&str; 2]) = ("~?", ["─ Help", "close"]);

const SCENES: [Scene; 9] = [
    Scene {
        name: "5 dice",
        arguments: "play dice --name Ada",
        keys: " \x1b[C \x1b[C \r",
        probe: HELP,
    },
    Scene {
        name: "to menu",
        arguments: "play dice --name Ada",
        keys: " \x1b[C \x1b[C \r",
        probe: ("~\x1b", ["Four games", "quit"]),
    },
    Scene {
        name: "100 dice",
        arguments: "play dice --dice 100 --name Ada",
        keys: " \x1b[C \r",
        probe: HELP,
    },
    Scene {
        name: "confetti",
        arguments: "play chocolate --bars 9x1 --name Ada",
        keys: "\x1b[C\r",
        probe: HELP,
    },
    Scene {
        name: "lens",
        arguments: "play chocolate --bars 12x6 --name Ada",
        keys: "x",
        probe: HELP,
    },
    Scene {
        name: "faces",
        arguments: "play matches --name Ada",
        keys: "\r",
        probe: HELP,
    },
    Scene {
        name: "stars",
        arguments: "quest matches --name Ada",
        keys: "\r\x1b",
        probe: HELP,
    },
    Scene {
        name: "secret",
        arguments: "quest chocolate --name Ada",
        keys: "\r",
        probe: HELP,
    },
    Scene {
        name: "show",
        arguments: "demo",
        keys: "",
        probe: ("\r", ["help", "Esc"]),
    },
];

pub fn run() {
    println!("the longest time from a key to the screen at 100 KB/s: read slowly, and behind ssh");
    for scene in SCENES {
        let [local, remote] = [false, true].map(|is_remote| {
            1e3 * largest(DELAYS_MS.map(|delay| key_to_screen(&scene, is_remote, delay)))
        });
        println!("{:>9}: {local:.0} ms, {remote:.0} ms", scene.name);
    }
}

fn key_to_screen(scene: &Scene, is_remote: bool, delay_ms: u64) -> f64 {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("players.json"), EVERY_STAR).unwrap();
    let mut words = vec![JEUX, "--lang", "en", "--seed", "1", "--data-dir", "."];
    words.extend(scene.arguments.split(' '));
    let mut environment = vec![("TERM", "xterm-256color"), ("COLORTERM", "truecolor")];
    environment.extend(is_remote.then_some(("SSH_TTY", "/dev/pts/0")));
    let command = Terminal::command(&words, home.path(), &environment);
    let mut link = SlowLink {
        terminal: Terminal::spawn(command, PROJECTOR),
        is_remote,
        held: VecDeque::new(),
        delivered: Vec::new(),
        last_step: Instant::now(),
    };
    link.run_for(Duration::from_millis(1500));
    link.terminal.send(scene.keys);
    link.run_for(Duration::from_millis(delay_ms));

    let (key, signs) = scene.probe;
    let pressed = Instant::now();
    link.terminal.send(key);
    loop {
        let screen = link.terminal.contents();
        if signs.iter().all(|sign| screen.contains(sign)) {
            return pressed.elapsed().as_secs_f64();
        }
        assert!(pressed.elapsed() < DEADLINE, "no {signs:?} in\n{screen}");
        link.run_for(STEP);
    }
}

struct SlowLink {
    terminal: Terminal,
    /// Whether it takes all that is written at once and holds it, as ssh does.
    is_remote: bool,
    held: VecDeque<u8>,
    delivered: Vec<u8>,
    last_step: Instant,
}

impl SlowLink {
    fn run_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while Instant::now() < end {
            std::thread::sleep(STEP);
            self.step();
        }
    }

    fn step(&mut self) {
        let since = std::mem::replace(&mut self.last_step, Instant::now());
        let allowed = ((self.last_step - since).as_secs_f64() * BYTES_A_SECOND) as usize;
        let wanted = if self.is_remote { usize::MAX } else { allowed };
        while self.held.len() < wanted
            && let Some(bytes) =
                (self.terminal).receive_at_most(wanted - self.held.len(), Duration::ZERO)
        {
            self.held.extend(bytes);
        }
        let start = self.delivered.len();
        for byte in self.held.drain(..allowed.min(self.held.len())) {
            self.delivered.push(byte);
            if self.delivered.ends_with(QUESTION) {
                self.terminal.send(ANSWER);
            }
        }
        self.terminal.parser.process(&self.delivered[start..]);
    }
}
