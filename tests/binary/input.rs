//! Keys as they reach the real program: in floods, in pieces and from the keypad.

use rustix::process::Signal;

use crate::home::{FOLDER_FLAGS, Home, JEUX};
use crate::pty::Terminal;

const GAME: &str = "play number --no-animation --seed 1";

fn guessing(home: &Home) -> Terminal {
    let mut arcade = home.open(GAME);
    arcade.expect("in 7 guesses");
    arcade
}

#[test]
fn a_flood_is_read_to_its_end() {
    let home = Home::new();
    let mut arcade = guessing(&home);
    arcade.send(&format!("{}\x03", "\x1b[<35;1;1M".repeat(300)));
    assert_eq!(arcade.exit_status(), 0);
    assert!(arcade.is_restored());
}

#[test]
fn no_key_of_a_burst_is_lost() {
    let home = Home::new();
    // One digit or one Backspace less, and something else would be left in the field.
    let burst = format!("47{}91", "5\x7f".repeat(1500));
    guessing(&home).send(&burst).expect("4791");
}

#[test]
fn the_keypad_is_put_in_numeric_mode() {
    let home = Home::new();
    let script = format!("printf '\\033=\\033[?1h'; exec '{JEUX}' {FOLDER_FLAGS}");
    let mut arcade = home.in_terminal(&["/bin/sh", "-c", &script], &[]);
    let screen = arcade.expect("quit").parser.screen();
    assert!(!screen.application_keypad() && !screen.application_cursor());
    assert!(arcade.written.starts_with(b"\x1b="));
}

#[test]
fn a_pasted_second_line_is_left_out() {
    let home = Home::new();
    guessing(&home)
        .send("\x1b[200~12\r34\x1b[201~")
        .expect("Only the start")
        .send("99")
        .expect("1299");
}

#[test]
fn the_modes_of_input_are_set_again_after_a_stop() {
    let home = Home::new();
    let mut arcade = guessing(&home);
    // What a shell and its programs may do to the terminal meanwhile.
    arcade
        .parser
        .process(b"\x1b[?2004l\x1b[?1003l\x1b[?1h\x1b=");
    arcade.signal(Signal::CONT).read_until("modes", |terminal| {
        let screen = terminal.parser.screen();
        screen.bracketed_paste()
            && !screen.application_cursor()
            && !screen.application_keypad()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::AnyMotion
    });
}

#[test]
fn an_arrow_in_two_pieces_neither_quits_nor_loses_the_game() {
    let home = Home::new();
    let mut arcade = guessing(&home);
    arcade.send("1\r").expect("6 guesses are left");
    arcade.send("\x1b").expect("Resume").send("[A");
    // As Option+Up comes on a Mac. What follows its Esc is typed, and can be erased.
    arcade
        .send("\x1b\x1b[A")
        .send("\x7f\x7f2\r")
        .expect("5 guesses are left");
}

#[test]
fn the_second_click_of_a_double_click_does_nothing() {
    let home = Home::new();
    let mut arcade = guessing(&home);
    let key_bar = arcade
        .expect("Esc")
        .parser
        .screen()
        .contents_between(23, 0, 23, 80);
    let column = key_bar.split("Enter").next().unwrap().chars().count() + 1;
    arcade.send(&format!("\x1b[<0;{column};24M\x1b[<0;{column};24m").repeat(2));
    arcade
        .expect("6 guesses are left")
        .send("4791")
        .expect("4791");
    arcade.send(&"\x7f".repeat(4)).expect("6 guesses are left");
}
