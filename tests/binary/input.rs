//! Keys as they reach the real program: in floods, in pieces and in other encodings.

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{ENTER, Terminal};

const GAME: &str = "play number --no-animation --seed 1";

fn guessing(home: &Home, environment: &[(&str, &str)]) -> Terminal {
    let mut arcade = home.open_with(GAME, environment);
    arcade.expect("Guess 1");
    arcade
}

#[test]
fn a_flood_is_read_to_its_end() {
    let home = Home::new();
    let mut arcade = guessing(&home, &[]);
    arcade.send(&format!("{}\x03", "\x1b[<35;1;1M".repeat(300)));
    assert_eq!(arcade.exit_status(), 0);
    assert!(arcade.is_restored());
}

#[test]
fn keys_count_in_any_form_and_unknown_sequences_do_not() {
    let home = Home::new();
    let unknown = "\x1b[?62;4c\x1b]11;rgb:0/0/0\x1b\\\x1b[I\x1b[999~";
    guessing(&home, &[])
        .send(&format!(
            "{unknown}\x1b[27;2;52~\x1bOw\x1b[39:57;2u\x1b[57400u"
        ))
        .expect("4791");
}

#[test]
fn a_pasted_second_line_is_left_out() {
    let home = Home::new();
    guessing(&home, &[])
        .send("\x1b[200~12\r34\x1b[201~")
        .expect("Only the start")
        .send("99")
        .expect("1299");
}

#[test]
fn ctrl_c_ends_a_paste_that_has_no_end() {
    let home = Home::new();
    let mut arcade = guessing(&home, &[]);
    arcade.send("\x1b[200~4791").expect("4791").send("\x03");
    assert_eq!(arcade.exit_status(), 0);
}

#[test]
fn an_accent_in_latin_1_takes_no_other_key() {
    for locale in ["en_GB.ISO-8859-1", "en_GB.UTF-8"] {
        let home = Home::new();
        guessing(&home, &[("LANG", locale)])
            .send_bytes(b"\xe94791")
            .expect("4791")
            .send(&"\x7f".repeat(5))
            .send("1")
            .send(ENTER)
            .expect("Guess 2");
    }
}

#[test]
fn the_modes_of_input_are_set_again_after_a_stop() {
    let home = Home::new();
    let mut arcade = guessing(&home, &[]);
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
