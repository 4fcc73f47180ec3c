//! The bots that `jeux bot new` writes work as they are.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::home::Home;

/// Each game that has a starter, with its comments in English and in French by turns.
fn starters() -> Vec<(String, &'static str)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/starters");
    let games: BTreeSet<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()))
        .collect();
    assert!(!games.is_empty());
    games
        .into_iter()
        .zip(["fr", "en"].into_iter().cycle())
        .collect()
}

#[track_caller]
fn require(program: &str) {
    let answer = Command::new(program).arg("--version").output();
    assert!(
        answer.is_ok_and(|output| output.status.success()),
        "this test needs `{program}` on the PATH: install it and run the test again"
    );
}

#[track_caller]
fn assert_plays(home: &Home, game: &str, program: &str) {
    home.run(&format!("bot check {game} ./{program}"))
        .exits(0)
        .prints("ready");
    let arena = format!("arena {game} easy --bot ./{program} --games 20 --json");
    assert_eq!(home.run(&arena).exits(0).forfeits(), 0, "{program}");
}

#[test]
fn every_c_starter_builds_cleanly_and_plays() {
    require("cc");
    let home = Home::new();
    for (game, language) in &starters() {
        let source = format!("{game}.c");
        home.run(&format!("bot new {game} {source} --lang {language}"))
            .exits(0);
        let build = Command::new("cc")
            .args(["-Wall", "-Wextra", "-Werror", "-O2", "-o", game, &source])
            .current_dir(home.folder())
            .status();
        assert!(build.unwrap().success(), "{source} does not build cleanly");
        assert_plays(&home, game, game);
    }
}

#[test]
#[ignore = "needs python3; run it with `cargo test -- --include-ignored`, as .ci/run does"]
fn every_python_starter_plays() {
    require("python3");
    let home = Home::new();
    for (game, language) in &starters() {
        let script = format!("{game}.py");
        home.run(&format!("bot new {game} {script} --lang {language}"))
            .exits(0);
        assert_plays(&home, game, &script);
    }
}

#[test]
fn a_file_is_never_overwritten() {
    let home = Home::new();
    for file in ["bot.c", "bot.py"] {
        home.write(file, "my own work");
        home.run(&format!("bot new dice {file}"))
            .exits(2)
            .complains("already exists");
        assert_eq!(home.read(file), "my own work");
    }
}
