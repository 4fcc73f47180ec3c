//! The locale's encoding and language, and text from outside on its way to a terminal.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use crate::home::Home;

const LATIN_1: &str = "fr_FR.ISO-8859-1";

fn in_locale(home: &Home, locale: &str, arguments: &str) -> Command {
    let mut command = home.command(arguments);
    command.env_remove("LANGUAGE").env("LC_ALL", locale);
    command
}

/// Stdout then stderr, read as Latin-1.
fn latin_output(command: &mut Command, input: &[u8]) -> String {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let bytes = output.stdout.into_iter().chain(output.stderr);
    bytes.map(char::from).collect()
}

#[test]
fn text_for_a_person_is_in_the_encoding_of_the_locale() {
    let home = Home::new();
    for arguments in [
        "solve matches 1 3 5",
        "play matches --plain",
        "arena dice --games 2",
        "--help",
        "solve --help",
        "solve nothing",
    ] {
        let shown = latin_output(&mut in_locale(&home, LATIN_1, arguments), b"");
        assert!(!shown.is_ascii(), "{shown}");
        // The first bytes of UTF-8's accents and signs.
        assert!(
            !shown.contains(['Ã', 'Â']) && !shown.contains("â\u{80}"),
            "{shown}"
        );
        let ascii = format!("--ascii {arguments}");
        assert!(latin_output(&mut in_locale(&home, LATIN_1, &ascii), b"").is_ascii());
    }
}

#[test]
fn a_latin_name_is_read_and_stored_in_utf8() {
    let home = Home::new();
    let mut play = in_locale(&home, LATIN_1, "play matches --rows 2 --plain --name");
    play.arg(OsStr::from_bytes(b"L\xe9a"));
    let transcript = latin_output(&mut play, b"z\xe8bre\n1\n1\n1\n1\n");
    assert!(transcript.contains("zèbre"), "{transcript}");
    assert!(home.read("data/history.jsonl").contains("Léa"));
    assert!(latin_output(&mut in_locale(&home, LATIN_1, "history"), b"").contains("Léa"));
    for arguments in ["history --json", "history --csv"] {
        let output = in_locale(&home, LATIN_1, arguments).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains("Léa"));
    }
}

#[test]
fn a_latin_name_under_utf8_is_refused_in_the_users_language() {
    let home = Home::new();
    let mut play = in_locale(&home, "fr_FR.UTF-8", "play matches --plain --name");
    let child = play.arg(OsStr::from_bytes(b"L\xe9a")).spawn().unwrap();
    crate::run::Run::of(child).exits(2).complains("encodage");
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_with_a_latin_file_name_plays() {
    let home = Home::new();
    home.script("bots/bot", "while read line; do echo 1 1; done");
    let latin = home.folder().join(OsStr::from_bytes(b"bots/zo\xe9"));
    std::fs::rename(home.path("bots/bot"), latin).unwrap();
    let arguments = "arena matches easy --rows 3 --games 2 --bots bots --json";
    let arena = in_locale(&home, LATIN_1, arguments).spawn().unwrap();
    let run = crate::run::Run::of(arena).exits(0).prints("zoé");
    assert_eq!(run.forfeits(), 0);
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
        assert!(
            latin_output(help.env("LANGUAGE", list), b"").contains(word),
            "{list}"
        );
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
