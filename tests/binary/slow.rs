//! A terminal that stops reading or is far away, and a program with nothing to do.

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{Terminal, eventually};

const GAME: &str = "play chocolate --bars 2x1 --name Léa";
const WIN: &str = "\x1b[C\r";
const CTRL_C: &str = "\x03";
const QUESTION: &str = "\x1b[5n";
const ANSWER: &str = "\x1b[0n";

/// A game whose next frame is larger than a pseudo-terminal holds, and is not being read.
fn frozen_game(home: &Home) -> Terminal {
    let mut arcade = home.open(GAME);
    arcade.expect("Your turn").resize(500, 150);
    eventually("the terminal is full", || arcade.unread() > 2048);
    arcade
}

fn has_a_game_in_the_history(home: &Home) -> bool {
    let history = std::fs::read_to_string(home.path("data/history.jsonl"));
    history.is_ok_and(|history| history.contains("Léa"))
}

#[test]
fn keys_are_obeyed_while_the_terminal_is_frozen_and_the_screen_then_catches_up() {
    let home = Home::new();
    let mut arcade = frozen_game(&home);
    arcade.send(WIN);
    eventually("the game is recorded", || has_a_game_in_the_history(&home));
    arcade.resize(80, 24).expect("Léa wins!");
    assert_eq!(arcade.send(CTRL_C).exit_status(), 0);
    assert!(arcade.is_restored());
}

#[test]
fn a_signal_ends_the_program_on_a_frozen_terminal_which_is_sound_once_it_thaws() {
    // After Ctrl-C, the program is already waiting for the terminal to take its last words.
    for keys in ["", CTRL_C] {
        let home = Home::new();
        let mut arcade = frozen_game(&home);
        arcade.send(WIN).send(keys);
        eventually("the game is recorded", || has_a_game_in_the_history(&home));
        arcade.signal(Signal::TERM);
        eventually("the program ends", || arcade.has_ended());
        assert_eq!(arcade.exit_status(), 143);
        assert!(arcade.is_restored(), "{keys:?}");
        assert_eq!(arcade.contents().trim(), "");
    }
}

#[test]
fn no_frame_follows_a_panic_on_a_frozen_terminal() {
    let home = Home::new();
    let mut arcade = home.open_with("demo", &[("JEUX_PANIC_WHEN_EXISTS", "now")]);
    arcade.expect("key").resize(500, 150);
    eventually("the terminal is full", || arcade.unread() > 2048);
    home.write("now", "");
    assert_eq!(arcade.exit_status(), 1);
    assert!(arcade.expect("a test asked").is_restored());
    let written = String::from_utf8_lossy(&arcade.written);
    assert!(
        !written
            .rsplit("\x1b[?1049l")
            .next()
            .unwrap()
            .contains("48;")
    );
}

#[test]
fn over_ssh_the_terminal_is_asked_how_far_it_has_read_and_its_answer_is_no_key() {
    let home = Home::new();
    let mut arcade = home.open_with(GAME, &[("SSH_TTY", "/dev/pts/0")]);
    arcade.expect("Your turn").send(WIN);
    // A second question shows that the first answer was heard.
    for answered in 0..2 {
        arcade.send("\x0c").read_until("a question", |terminal| {
            let written = String::from_utf8_lossy(&terminal.written);
            written.matches(QUESTION).count() > answered
        });
        arcade.send(ANSWER);
    }
    assert_eq!(arcade.send(CTRL_C).exit_status(), 0);
    assert!(arcade.is_restored());
}

/// How often the threads of a process have gone to sleep.
#[cfg(target_os = "linux")]
fn sleeps(process: u32) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let count = |thread: std::fs::DirEntry| {
        let status = std::fs::read_to_string(thread.path().join("status")).ok()?;
        Some(status.split_once("voluntary_ctxt_switches")?.1.to_owned())
    };
    threads.flatten().filter_map(count).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn a_paused_tournament_never_wakes_and_can_still_be_stopped() {
    use std::time::Duration;

    use crate::pty::ENTER;

    let home = Home::new();
    let mut arcade = home.open("--no-animation");
    arcade.select("AI tournament").send(ENTER);
    arcade
        .select("Start")
        .send(ENTER)
        .send(" ")
        .expect("resume");
    eventually("every thread sleeps", || {
        let before = sleeps(arcade.process_id());
        !arcade.read(Duration::from_millis(400)) && sleeps(arcade.process_id()) == before
    });
    arcade.send("s").read_until("the end", |terminal| {
        !terminal.contents().contains("resume")
    });
}
