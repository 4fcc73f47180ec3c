//! Signals as a shell expects them: ignored if they were, and otherwise the cause of death.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::home::{FOLDER_FLAGS, Home, JEUX};
use crate::pty::eventually;

/// It waits to be told to play.
const PATIENT_BOT: &str = "touch started
    until [ -e go ]; do sleep 0.05; done
    while read line; do echo 1 1; done";
const ARENA: &str =
    "arena matches easy --bot ./bot --rows 3 --games 2 --timeout 60000 --unconfined";

#[test]
fn a_command_dies_of_the_signal_that_it_caught() {
    for command in [
        ARENA,
        "bot check matches ./bot --timeout 60000 --unconfined",
        "play matches --plain --players 0 --bot ./bot --unconfined",
    ] {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
            let home = Home::new();
            home.script("bot", PATIENT_BOT);
            let mut jeux = home.command(command).spawn().unwrap();
            eventually("the bot starts", || home.path("started").exists());
            // As in a pipeline, whose reader dies of the same Ctrl-C.
            drop(jeux.stdout.take());
            kill_process(Pid::from_child(&jeux), signal).unwrap();
            let status = jeux.wait().unwrap();
            assert_eq!(status.signal(), Some(signal.as_raw()), "{command}");
        }
    }
}

#[test]
fn an_ignored_signal_stops_neither_an_arena_nor_its_bots() {
    let home = Home::new();
    home.script("bot", &format!("kill -HUP $$\n{PATIENT_BOT}"));
    let script = format!("trap '' HUP INT QUIT; exec '{JEUX}' {FOLDER_FLAGS} {ARENA} --json");
    let arena = Command::new("/bin/sh")
        .args(["-c", &script])
        .current_dir(home.folder())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    eventually("the bot starts", || home.path("started").exists());
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT] {
        kill_process(Pid::from_child(&arena), signal).unwrap();
    }
    home.write("go", "");
    let run = crate::run::Run::of(arena).exits(0);
    assert_eq!(run.json()["complete"], true);
    assert_eq!(run.forfeits(), 0);
}

#[test]
fn an_ignored_signal_does_not_stop_the_arcade() {
    let home = Home::new();
    let script = format!("trap '' INT TSTP; exec '{JEUX}' {FOLDER_FLAGS}");
    let mut arcade = home.in_terminal(&["/bin/sh", "-c", &script], &[]);
    arcade.expect("quit");
    for signal in [Signal::INT, Signal::TSTP] {
        arcade.signal(signal);
    }
    arcade.send("\x1a?").expect("Help");
    assert_eq!(arcade.send("\x03").exit_status(), 0);
}

#[test]
fn a_hang_up_ends_the_arcade_even_if_it_was_ignored() {
    let home = Home::new();
    let script = format!("trap '' HUP; exec '{JEUX}' {FOLDER_FLAGS}");
    let mut arcade = home.in_terminal(&["/bin/sh", "-c", &script], &[]);
    assert_eq!(arcade.expect("quit").signal(Signal::HUP).exit_status(), 0);
    assert!(arcade.is_restored());
}
