//! The locale's encoding and language, and text from outside on its way to a terminal.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use crate::home::Home;

const LATIN_1: &str = "fr_FR.ISO-8859-1";

fn in_locale(home: &Home, locale: &str, arguments: &str) -> Command {
    let mut command = home.command(arguments);
    command.env_remove("LANGUAGE").env("LC_ALL", locale);
    command
}

/// Stdout then stderr, which must be UTF-8.
fn printed(command: &mut Command) -> String {
    let output = command.spawn().unwrap().wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn an_old_locale_gets_ascii_on_a_terminal_and_utf8_in_a_pipe() {
    let home = Home::new();
    for arguments in [
        "solve matches 1 3 5",
        "play matches --plain",
        "--help",
        "solve nothing",
    ] {
        let shown = printed(&mut in_locale(&home, LATIN_1, arguments));
        assert!(!shown.is_ascii(), "{shown}");
        let ascii = format!("--ascii {arguments}");
        assert!(printed(&mut in_locale(&home, LATIN_1, &ascii)).is_ascii());
    }
    let mut terminal = home.open_with("--lang fr history", &[("LC_ALL", LATIN_1)]);
    assert!(terminal.expect("terminee").contents().is_ascii());
}

#[test]
fn a_latin_name_under_utf8_is_refused_in_the_users_language() {
    let home = Home::new();
    let mut play = in_locale(&home, "fr_FR.UTF-8", "play matches --plain --name");
    let child = play.arg(OsStr::from_bytes(b"L\xe9a")).spawn().unwrap();
    crate::run::Run::of(child).exits(2).complains("encodage");
}

#[test]
fn the_first_known_language_of_the_list_is_spoken() {
    let home = Home::new();
    for (list, locale, word) in [
        ("de:fr", "en_GB.UTF-8", "Utilisation"),
        ("en:fr", "fr_FR.UTF-8", "Usage"),
        ("fry:frr", "fr_FR.UTF-8", "Usage"),
        ("fr", "C", "Usage"),
    ] {
        let mut help = in_locale(&home, locale, "--help");
        assert!(printed(help.env("LANGUAGE", list)).contains(word), "{list}");
    }
}

#[test]
fn controls_in_an_argument_are_spelled_out() {
    let home = Home::new();
    for arguments in [
        "arena dice --bots @",
        "arena dice @",
        "@",
        "solve dice --@",
        "solve dice --json=@",
        "solve matches @",
        "replay @",
        "bot new dice @",
        "bot new dice @.py",
        "bot new dice @/bot.c",
    ] {
        let run = home.run(&arguments.replace('@', "'\x1b[2J\n\u{9b}\u{202e}'"));
        let shown = run.stdout + &run.stderr;
        assert!(shown.contains(r"\e[2"), "{arguments}: {shown}");
        assert!(!shown.contains(['\u{9b}', '\u{202e}']), "{arguments}");
        assert!(!shown.contains("J\n"), "{arguments}: {shown}");
    }
}

#[test]
fn controls_in_a_path_are_spelled_out_on_a_terminal() {
    let home = Home::new();
    home.write("a\x1b[31m\u{202e}", "=");
    for command in ["", "config path"] {
        let mut jeux = home.open(&format!("--config 'a\x1b[31m\u{202e}' {command}"));
        jeux.expect(r"a\e[31m\u{202e}");
    }
}

#[test]
fn system_errors_are_in_the_users_language() {
    let home = Home::new();
    home.write("file", "");
    home.write("folder/file", "");
    for (arguments, words) in [
        ("arena dice --bots nowhere", "n'existe pas"),
        ("arena dice --bots file", "il faut un dossier"),
        ("bot new dice nowhere/bot.c", "n'existe pas"),
        ("history --config folder", "est un dossier"),
    ] {
        let run = home.run(&format!("--lang fr {arguments}")).complains(words);
        assert!(!run.stderr.contains("os error"), "{}", run.stderr);
    }
}
