//! The arcade in a pseudo-terminal: how it takes the terminal, and how it gives it back.

use std::time::Duration;

use rustix::process::Signal;

use crate::home::{FOLDER_FLAGS, Home, JEUX};
use crate::pty::{ENTER, Terminal};

const GAME: &str = "play matches --no-animation --seed 1";

const ESCAPE: &str = "\x1b";
const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";

/// What the screen says once the computer has replied to the first move of `GAME`.
const REPLY: &str = "The Fox takes";

/// The left button, pressed and released.
fn click(column: u16, row: u16) -> String {
    format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
}

fn game_as_typed_in_a_shell() -> String {
    format!("'{JEUX}' {FOLDER_FLAGS} {GAME}")
}

#[track_caller]
fn make_a_move(arcade: &mut Terminal) {
    arcade.expect("Your turn").send(ENTER).expect(REPLY);
}

#[track_caller]
fn assert_resumable(home: &Home) {
    home.open("").select("Continue").send(ENTER).expect(REPLY);
}

#[test]
fn a_whole_game_is_played_by_keys_and_mouse_and_the_terminal_is_given_back() {
    let home = Home::new();
    let mut arcade = home.open("play chocolate --bars 2x1 --name Léa");
    arcade.expect("Your turn, Léa");
    assert!(!arcade.is_restored());
    let on_the_second_square = click(36, 10);
    arcade.send(&on_the_second_square).expect("Léa wins!");
    arcade.send(ESCAPE).expect("Four games").send(ESCAPE);
    assert_eq!(arcade.exit_status(), 0);
    assert!(arcade.is_restored());

    let history = home.json("history");
    let id = history["games"][0]["id"].as_str().unwrap();
    home.open(&format!("replay {id}"))
        .expect("Léa eats one column");
}

#[test]
fn ctrl_c_restores_the_terminal_and_keeps_the_game() {
    let home = Home::new();
    let mut arcade = home.open(GAME);
    make_a_move(&mut arcade);
    assert_eq!(arcade.send(CTRL_C).exit_status(), 0);
    assert!(arcade.is_restored());
    assert_resumable(&home);
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut arcade = home.open(GAME);
        make_a_move(&mut arcade);
        assert_eq!(
            arcade.signal(signal).exit_status(),
            128 + signal.as_raw() as u32
        );
        assert!(arcade.is_restored(), "{signal:?}");
        assert_resumable(&home);
    }
}

#[test]
fn a_panic_on_another_thread_restores_the_terminal() {
    let home = Home::new();
    let mut arcade = home.open_with(GAME, &[("JEUX_PANIC_WHEN_EXISTS", "now")]);
    make_a_move(&mut arcade);
    arcade.send("?").expect("Help");
    home.write("now", "");
    assert_eq!(arcade.exit_status(), 1);
    assert!(arcade.expect("a test asked").is_restored());
    assert_resumable(&home);
}

#[test]
fn the_program_leaves_when_its_terminal_vanishes_even_with_no_sighup() {
    let home = Home::new();
    // The shell leads the session and ignores the hang-up, so no signal reaches jeux.
    let script = format!(
        "trap '' HUP; {}; echo $? > status",
        game_as_typed_in_a_shell()
    );
    let mut shell = home.in_terminal(&["/bin/sh", "-c", &script], &[]);
    make_a_move(&mut shell);
    shell.close();
    shell.exit_status();
    assert_eq!(home.read("status"), "1\n");
    assert_resumable(&home);
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_redraws() {
    let home = Home::new();
    let mut shell = home.in_terminal(&["/bin/sh", "-i"], &[("PS1", "ready> ")]);
    shell
        .expect("ready>")
        .send(&game_as_typed_in_a_shell())
        .send("\n");
    make_a_move(&mut shell);

    shell.send(CTRL_Z).expect("Stopped");
    assert!(shell.is_restored());
    shell.send("echo $((6 * 7))\n").expect("42");

    shell.send("fg\n").expect(REPLY);
    assert!(!shell.is_restored());
    shell.send("?").expect("Help");
}

#[test]
fn a_resize_is_followed_and_an_idle_screen_writes_nothing() {
    let home = Home::new();
    let mut arcade = home.open(GAME);
    make_a_move(&mut arcade);
    arcade.resize(60, 10).expect("too small");
    arcade.resize(80, 24).expect(REPLY).expect("menu");
    // The rest of that frame may still be on its way.
    while arcade.read(Duration::from_millis(300)) {}
    assert!(!arcade.read(Duration::from_millis(500)));
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain() {
    let home = Home::new();
    let mut arcade = home.open_with("", &[("TERM", "dumb")]);
    assert_eq!(arcade.expect("--plain").exit_status(), 1);
    assert!(!arcade.written.contains(&b'\x1b'));
}

#[test]
fn colours_characters_and_language_follow_the_environment() {
    // Parts of the escape codes that set the background.
    let (true_colour, one_of_256, either) = ("48;2;", "48;5;", "48;");
    let reverse_video = ";7m";
    for (variable, present, absent) in [
        (("COLORTERM", "truecolor"), true_colour, one_of_256),
        (("TERM", "xterm-256color"), one_of_256, true_colour),
        (("TERM", "linux"), "►", either),
        (("NO_COLOR", "1"), reverse_video, "[48"),
        (("TERM", "vte-256color"), "▄", true_colour),
        (("LANG", "fr_FR.KOI8-R"), "Reglages", "▄"),
        (("LANG", "de_DE.UTF-8"), "Settings", "Réglages"),
    ] {
        let home = Home::new();
        let mut arcade = home.open_with("", &[variable]);
        // The last word of the frame.
        arcade.expect(if variable.1.starts_with("fr") {
            "quitter"
        } else {
            "quit"
        });
        let written = String::from_utf8_lossy(&arcade.written);
        assert!(
            written.contains(present),
            "no {present:?} with {variable:?}"
        );
        assert!(!written.contains(absent), "{absent:?} with {variable:?}");
    }
}
