use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::pty::{Terminal, eventually};
use crate::{Home, JEUX};

const GAME: &str = "play matches --no-animation --seed 1";

impl Home {
    fn in_terminal(&self, words: &[&str], environment: &[(&str, &str)]) -> Terminal {
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd(self.path(""));
        command.env("HOME", self.path(""));
        [("TERM", "xterm-256color"), ("PATH", "/usr/bin:/bin")]
            .iter()
            .chain(environment)
            .for_each(|(name, value)| command.env(name, value));
        Terminal::spawn(command, (80, 24))
    }

    pub fn open_with(&self, arguments: &str, environment: &[(&str, &str)]) -> Terminal {
        let arguments = Self::arguments(arguments);
        self.in_terminal(
            &[JEUX]
                .into_iter()
                .chain(arguments.iter().map(String::as_str))
                .collect::<Vec<_>>(),
            environment,
        )
    }

    pub fn open(&self, arguments: &str) -> Terminal {
        self.open_with(arguments, &[])
    }

    #[track_caller]
    fn assert_resumable(&self) {
        self.open("")
            .expect("Continue")
            .send("\r")
            .expect("Computer takes");
    }
}

impl Terminal {
    fn make_a_move(&mut self) -> &mut Self {
        self.expect("Your turn").send("\r").expect("Computer takes")
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    fn status(&mut self) -> u32 {
        eventually("the program ends", || {
            !self.read(Duration::from_millis(10)) && self.child.try_wait().unwrap().is_some()
        });
        while self.read(Duration::ZERO) {}
        self.child.wait().unwrap().exit_code()
    }

    fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let has_modes =
            screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        let is_cooked = tcgetattr(&self.master.as_ref().unwrap().1)
            .unwrap()
            .local_modes
            .contains(LocalModes::ECHO | LocalModes::ICANON);
        is_cooked && !has_modes && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

#[test]
fn a_whole_game_is_played_by_keys_and_mouse_and_the_terminal_is_given_back() {
    let home = Home::new();
    let mut arcade = home.open("play chocolate --bars 2x1 --name Léa");
    assert!(!arcade.expect("Your turn, Léa").is_restored());
    arcade
        .send("\x1b[<0;45;10M\x1b[<0;45;10m")
        .expect("Léa wins!")
        .send("\x1b")
        .expect("Four games")
        .send("\x1b");
    assert!(arcade.status() == 0 && arcade.is_restored());
    let id = home.json("history")["games"][0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    home.open(&format!("replay {id}"))
        .expect("Léa eats 1 column");
}

#[test]
fn every_ending_restores_the_terminal_and_keeps_the_game() {
    for signal in [
        None,
        Some(Signal::TERM),
        Some(Signal::INT),
        Some(Signal::HUP),
    ] {
        let home = Home::new();
        let mut arcade = home.open(GAME);
        arcade.make_a_move();
        let status = signal.map_or(0, |signal| 128 + signal.as_raw() as u32);
        assert_eq!(
            if let Some(signal) = signal {
                arcade.signal(signal)
            } else {
                arcade.send("\x03")
            }
            .status(),
            status
        );
        assert!(arcade.is_restored(), "{signal:?}");
        home.assert_resumable();
    }
}

#[test]
fn a_panic_on_another_thread_restores_the_terminal() {
    let home = Home::new();
    let mut arcade = home.open_with(GAME, &[("JEUX_PANIC_WHEN_EXISTS", "now")]);
    arcade.make_a_move().send("?").expect("Help");
    home.write("now", "");
    assert!(arcade.status() == 1 && arcade.expect("a test asked").is_restored());
    home.assert_resumable();
}

#[test]
fn the_program_leaves_when_its_terminal_vanishes_even_with_no_sighup() {
    let home = Home::new();
    // The shell leads the session and ignores the hang-up, so no signal reaches jeux.
    let script = format!(
        "trap '' HUP; '{JEUX}' {}; echo $? > status",
        Home::arguments(GAME).join(" ")
    );
    let mut arcade = home.in_terminal(&["/bin/sh", "-c", &script], &[]);
    arcade.make_a_move().master = None;
    arcade.status();
    assert_eq!(std::fs::read_to_string(home.path("status")).unwrap(), "1\n");
    home.assert_resumable();
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_redraws() {
    let home = Home::new();
    let mut shell = home.in_terminal(&["/bin/sh", "-i"], &[("PS1", "ready> ")]);
    shell
        .expect("ready>")
        .send(&format!("'{JEUX}' {}\n", Home::arguments(GAME).join(" ")));
    assert!(
        shell
            .make_a_move()
            .send("\x1a")
            .expect("Stopped")
            .is_restored()
    );
    assert!(
        !shell
            .send("echo $((6 * 7))\n")
            .expect("42")
            .send("fg\n")
            .expect("Computer takes")
            .is_restored()
    );
    shell.send("?").expect("Help");
}

#[test]
fn a_resize_is_followed_and_an_idle_screen_writes_nothing() {
    let home = Home::new();
    let mut arcade = home.open(GAME);
    arcade.make_a_move();
    for (cols, rows, shown) in [(60, 10, "too small"), (80, 24, "Computer takes")] {
        arcade
            .master
            .as_ref()
            .unwrap()
            .0
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        arcade.expect(shown);
    }
    arcade.expect("menu");
    while arcade.read(Duration::from_millis(300)) {}
    assert!(!arcade.read(Duration::from_millis(500)));
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain() {
    let home = Home::new();
    let mut arcade = home.open_with("", &[("TERM", "dumb")]);
    assert!(arcade.expect("--plain").status() == 1 && !arcade.written.contains(&0x1b));
}

#[test]
fn colours_characters_and_language_follow_the_environment() {
    for (variable, present, absent) in [
        (("COLORTERM", "truecolor"), "48;2;", "48;5;"),
        (("TERM", "xterm-256color"), "48;5;", "48;2;"),
        (("TERM", "linux"), "►", "48;"),
        (("NO_COLOR", "1"), ";7m", "[48"),
        (("LANG", "fr_FR.ISO-8859-1"), "Reglages", "▄"),
        (("LANG", "de_DE.UTF-8"), "Settings", "Réglages"),
    ] {
        let home = Home::new();
        let written = String::from_utf8_lossy(
            &home
                .open_with("", &[variable])
                .expect("?")
                .expect("Qui")
                .expect(" qui")
                .written,
        )
        .into_owned();
        assert!(
            written.contains(present) && !written.contains(absent),
            "{variable:?}"
        );
    }
}
