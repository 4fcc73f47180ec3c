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
    arcade.expect("Esc pause").send(ENTER).expect(REPLY);
}

#[track_caller]
fn assert_resumable(home: &Home) {
    home.open("--no-animation")
        .select("Continue")
        .send(ENTER)
        .expect(REPLY);
}

#[test]
fn a_whole_game_is_played_by_keys_and_mouse_and_the_terminal_is_given_back() {
    let home = Home::new();
    let mut arcade = home.open("play chocolate --bars 2x1 --name Léa");
    arcade.expect("▶ Léa");
    assert!(!arcade.is_restored());
    let on_the_second_square = click(48, 10);
    arcade.send(&on_the_second_square).expect("Léa wins!");
    arcade.send(ESCAPE).expect("Settings").send(ESCAPE);
    arcade.expect("▶ Quit").send(ENTER);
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

#[cfg(debug_assertions)]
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
fn a_stopped_job_can_be_killed() {
    let home = Home::new();
    let mut shell = home.in_terminal(&["/bin/sh", "-i"], &[("PS1", "ready> ")]);
    shell
        .expect("ready>")
        .send(&game_as_typed_in_a_shell())
        .send("\n");
    make_a_move(&mut shell);
    shell.send(CTRL_Z).expect("Stopped");
    shell
        .send("kill %1; bg; wait %1; echo status $?\n")
        .expect("status 143");
    assert!(shell.is_restored());
}

#[test]
fn a_false_size_exhausts_no_memory() {
    let home = Home::new();
    let mut arcade = home.open(GAME);
    arcade.expect("Esc pause").resize(u16::MAX, u16::MAX);
    arcade.read_until("its first row", |terminal| {
        !terminal.contents().contains("Esc")
    });
    assert_eq!(arcade.send(CTRL_C).exit_status(), 0);
}

#[test]
fn a_resize_is_followed_and_an_idle_screen_writes_nothing() {
    let home = Home::new();
    let mut arcade = home.open(GAME);
    make_a_move(&mut arcade);
    arcade.resize(60, 10).expect("too small");
    arcade.resize(80, 24).expect(REPLY).expect("pause");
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
    let (true_colour, one_of_256) = ("48;2;", "48;5;");
    for (variable, present, absent) in [
        (("COLORTERM", "truecolor"), true_colour, one_of_256),
        (("TERM", "xterm-256color"), one_of_256, true_colour),
        (("TERM", "linux"), "►", true_colour),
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

/// Each cell of the menu, once its last word has come.
fn cells_of_the_menu(arcade: &mut Terminal) -> Vec<vt100::Cell> {
    let screen = arcade.expect("quit").parser.screen();
    let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let cells = places.filter_map(|(row, column)| screen.cell(row, column));
    cells.cloned().collect()
}

#[test]
fn no_color_leaves_bold_and_reverse_and_yields_to_the_settings() {
    let home = Home::new();
    let cells = || cells_of_the_menu(&mut home.open_with("", &[("NO_COLOR", "1")]));
    let has_colour =
        |cell: &vt100::Cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2];
    let plain = cells();
    assert!(plain.iter().any(vt100::Cell::bold) && plain.iter().any(vt100::Cell::inverse));
    assert!(!plain.iter().any(has_colour));
    home.write("config.toml", "colours = '256'");
    assert!(cells().iter().all(has_colour));
}

/// There, bold and bright are one switch. A colour given by `38;5` sets it either way, while 90 to
/// 97 would leave it on, and 22 would dim a bright colour.
#[test]
fn on_the_linux_console_only_the_colour_decides_what_is_bright() {
    let home = Home::new();
    let mut arcade = home.open_with(GAME, &[("TERM", "linux")]);
    make_a_move(&mut arcade);
    let written = String::from_utf8_lossy(&arcade.written);
    assert!(written.contains("[38;5;15;"));
    for code in (90..=97).chain([1, 22]) {
        assert!(!written.contains(&format!("\x1b[{code}m")), "{code}");
    }
}

/// For each thread, the nanoseconds that it has run and how often it has been woken.
#[cfg(target_os = "linux")]
fn cpu_times(process: u32) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let read = |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("schedstat"));
    let times: Vec<_> = threads.flatten().flat_map(read).collect();
    assert!(!times.is_empty());
    times
}

#[cfg(target_os = "linux")]
#[track_caller]
fn assert_falls_asleep(arcade: &mut Terminal) {
    crate::pty::eventually("every thread sleeps", || {
        let before = cpu_times(arcade.process_id());
        !arcade.read(Duration::from_millis(400)) && cpu_times(arcade.process_id()) == before
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_still_screen_uses_no_cpu() {
    let home = Home::new();
    assert_falls_asleep(home.open("").expect("quit"));
    let mut game = home.open(GAME);
    make_a_move(&mut game);
    assert_falls_asleep(&mut game);
}

#[cfg(target_os = "linux")]
#[test]
fn a_paused_tournament_never_wakes_and_can_still_be_stopped() {
    let home = Home::new();
    let mut arcade = home.open("--no-animation");
    arcade.select("Contest").send(ENTER);
    arcade
        .select("Start")
        .send(ENTER)
        .send(" ")
        .expect("resume");
    assert_falls_asleep(&mut arcade);
    arcade.send("s").read_until("the end", |terminal| {
        !terminal.contents().contains("resume")
    });
}

#[test]
fn controls_in_a_bot_s_name_never_reach_the_terminal() {
    let home = Home::new();
    let name = "z\x1bc\u{9b}z";
    home.script(name, "while read line; do echo 1 1; done");
    let mut arcade = home.open(&format!("{GAME} --bot './{name}'"));
    arcade.expect(r"z\ec");
    let written = String::from_utf8_lossy(&arcade.written);
    assert!(!written.contains("\x1bc") && !written.contains('\u{9b}'));
}
