//! A terminal that stops reading.

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{Terminal, eventually};

const GAME: &str = "play chocolate --bars 2x1 --name Léa";
const WIN: &str = "\x1b[C\r";
const CTRL_C: &str = "\x03";

/// A game whose next frame is larger than a pseudo-terminal holds, and is not being read.
fn frozen_game(home: &Home) -> Terminal {
    let mut arcade = home.open(GAME);
    arcade.expect("Esc pause").resize(500, 150);
    eventually("the terminal is full", || arcade.unread() > 2048);
    arcade
}

#[test]
fn keys_typed_at_a_frozen_terminal_are_obeyed_once_it_thaws() {
    let home = Home::new();
    let mut arcade = frozen_game(&home);
    arcade.send(WIN).resize(80, 24).expect("Léa wins!");
    assert_eq!(arcade.send(CTRL_C).exit_status(), 0);
    assert!(arcade.is_restored());
}

#[test]
fn a_signal_ends_the_program_on_a_frozen_terminal_which_is_sound_once_it_thaws() {
    let home = Home::new();
    let mut arcade = frozen_game(&home);
    arcade.signal(Signal::TERM);
    eventually("the program ends", || arcade.has_ended());
    assert_eq!(arcade.exit_status(), 143);
    assert!(arcade.is_restored());
    assert_eq!(arcade.contents().trim(), "");
}

#[test]
fn a_signal_ends_the_program_on_a_terminal_that_takes_no_byte() {
    let home = Home::new();
    let mut arcade = home.open(GAME);
    arcade.expect("Esc pause").stop_output();
    assert_eq!(arcade.signal(Signal::TERM).exit_status(), 143);
    assert!(!arcade.is_raw());
}

#[cfg(debug_assertions)]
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
