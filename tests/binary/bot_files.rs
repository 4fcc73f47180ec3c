//! Which files are bots, what they are called, and why one cannot start.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::home::Home;
use crate::run::Run;

const TAKES_ONE: &str = "while read q; do echo 1 1; done";
const ARENA: &str = "arena matches --rows 3 --games 2 --json";

/// Sorted. Every bot must have played well.
fn names(arena: Run) -> Vec<String> {
    let arena = arena.exits(0);
    assert_eq!(arena.forfeits(), 0, "{}", arena.stderr);
    let report = arena.json();
    let standings = report["standings"].as_array().unwrap().iter();
    let mut names: Vec<String> = standings
        .map(|entrant| entrant["name"].as_str().unwrap().to_owned())
        .collect();
    names.sort();
    names
}

fn executable(home: &Home, name: &str, bytes: &[u8]) {
    fs::write(home.path(name), bytes).unwrap();
    fs::set_permissions(home.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn names_are_whole_and_distinct() {
    let long = "x".repeat(60);
    let cases = [
        ("a/SAM.SH", "SAM"),
        ("a/bot", "a/bot"),
        ("a/easy", "a/easy"),
        ("b/bot", "b/bot"),
        ("a/c\x1bd", "c\\ed"),
        ("a/cd", "cd"),
        ("a/j.dupont", "j.dupont"),
        ("a/j.martin.py", "j.martin"),
        ("a/lea", "lea"),
        ("a/lea.py", "lea.py"),
        (&format!("a/{long}"), &long),
    ];
    let home = Home::new();
    let mut expected = vec!["easy"];
    let mut one_by_one = String::new();
    for (file, name) in cases {
        home.script(file, TAKES_ONE);
        expected.push(name);
        one_by_one += &format!(" --bot {file}");
    }
    expected.sort_unstable();
    for bots in ["--bots a --bots b", &one_by_one] {
        assert_eq!(names(home.run(&format!("{ARENA} easy {bots}"))), expected);
    }
}

#[test]
fn namesakes_that_no_path_tells_apart_are_numbered() {
    let home = Home::new();
    home.script("bot", TAKES_ONE);
    let bots = "--bot ./bot --bot ./bot --bot easy=./bot --bot 'easy (2)=./bot'";
    assert_eq!(
        names(home.run(&format!("{ARENA} easy {bots}"))),
        ["bot", "bot (2)", "easy", "easy (2)", "easy (3)"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_text() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    for file in [b"class/zo\xe9".as_slice(), b"class/zo\xe8", b"\xff"] {
        home.script("class/bot", TAKES_ONE);
        let file = home.folder().join(OsStr::from_bytes(file));
        fs::rename(home.path("class/bot"), file).unwrap();
    }
    let mut arena = home.command(&format!("{ARENA} --bots class --bot"));
    let arena = arena.arg(OsStr::from_bytes(b"./\xff")).spawn().unwrap();
    assert_eq!(names(Run::of(arena)), ["\\xff", "zo\\xe8", "zo\\xe9"]);
}

#[test]
fn every_file_that_is_not_entered_is_reported() {
    let home = Home::new();
    for file in ["ana", "bob", ".hidden", "sub/deep/cy"] {
        home.script(&format!("class/{file}"), TAKES_ONE);
    }
    home.write("class/dan", "#!/bin/sh\n");
    home.write("class/EVE.C", "int main;");
    std::os::unix::fs::symlink("nowhere", home.path("class/link")).unwrap();
    let arena = home
        .run(&format!("{ARENA} --bots class"))
        .complains("class/.hidden is not entered")
        .complains("class/sub/deep/cy is not entered: it is in a subfolder")
        .complains("class/dan is not entered: it is not executable")
        .complains("class/EVE.C is not entered: it is a C source")
        .complains("class/link is not entered");
    assert_eq!(names(arena), ["ana", "bob"]);
}

#[test]
#[ignore = "needs Python"]
fn python_needs_no_execute_bit_and_no_first_line() {
    let home = Home::new();
    let source = "import sys\r\nfor line in sys.stdin: print(1, 1, flush=True)\r\n";
    home.write("class/lea.PY", source);
    executable(
        &home,
        "class/sam.py",
        format!("\u{feff}{source}").as_bytes(),
    );
    let arena = home.run(&format!("{ARENA} --bots class"));
    assert_eq!(names(arena), ["lea", "sam"]);

    let wide: Vec<u8> = format!("\u{feff}{source}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(home.path("wide.py"), wide).unwrap();
    home.run("bot check dice wide.py").exits(1).prints("UTF-16");
}

#[test]
fn a_path_that_exists_is_that_path() {
    let home = Home::new();
    home.script("bot", "exit 9");
    for file in ["bot 2", "l'as", "a=b"] {
        home.script(file, TAKES_ONE);
        for path in [file.to_owned(), format!("./{file}")] {
            home.run(&format!("bot check matches --rows 9 \"{path}\""))
                .exits(0);
            let bots = format!("--bot \"{path}\" --bot \"z'y={path}\"");
            assert_eq!(names(home.run(&format!("{ARENA} {bots}"))), [file, "z'y"]);
        }
    }
    home.run("play matches --rows 3 --players 0 --plain --bot './bot 2'")
        .exits(0)
        .prints("bot 2 ");
    home.write("config.toml", "bots.matches.lea = '~/bot 2'");
    home.run("config").exits(0).prints("'~/bot 2'");
    home.run("bot new dice 'my bot.c'")
        .prints("jeux bot check dice './my bot'\n");
}

#[test]
fn a_command_that_is_no_path_is_split_as_a_shell_would() {
    let home = Home::new();
    home.write("my bots/zoé.sh", TAKES_ONE);
    let bot = "--bot \"sh 'my bots/zoé.sh' --level 0.5\"";
    let arena = home.run(&format!("{ARENA} easy {bot}"));
    assert_eq!(names(arena), ["easy", "zoé"]);
    for command in ["\"'open\"", "' '"] {
        home.run(&format!("bot check dice {command}")).exits(2);
    }
}

#[test]
fn advice_names_the_real_cause_of_a_failure_to_start() {
    let cases: [(&[u8], &str); 12] = [
        (b"#!/bin/sh\r\necho\r\n", "CRLF"),
        (b"#!/usr/bin/env sh\r\necho\r\n", "CRLF"),
        (b"\xef\xbb\xbf#!/bin/sh\n", "(BOM)"),
        (b"\xff\xfe#\0!\0/\0", "UTF-16"),
        (b"\n#!/bin/sh\n", "blank line"),
        (b"echo 1 1\n", "must name its interpreter"),
        (b"#!/nowhere/python\n", "interpreter /nowhere/python,"),
        (
            b"#!/usr/bin/env no-such-thing\n",
            "interpreter no-such-thing,",
        ),
        (b"/* Lea */\n#include <stdio.h>\n", "C source"),
        (b"MZ\x90\0\x03\0", "another system"),
        (
            b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x02\0\x2b\0",
            "another system",
        ),
        (b"PK\x03\x04\0\0", "archive"),
    ];
    let home = Home::new();
    for (bytes, advice) in cases {
        executable(&home, "bot", bytes);
        home.run("bot check dice ./bot").exits(1).prints(advice);
        let report = home.json("arena dice easy --games 2 --bot ./bot");
        assert_eq!(report["standings"][1]["reasons"]["cannot-start"], 2);
    }
    home.write("folder/bot.c", "int main;");
    for (command, advice) in [("folder", "a folder"), ("folder/bot.c", "C source")] {
        home.run(&format!("bot check dice {command}"))
            .exits(1)
            .prints(advice);
    }
}
