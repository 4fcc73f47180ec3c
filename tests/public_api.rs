//! A program that uses every public item of every release. It must always compile and pass.
//!
//! Each function is first bound to its exact type, so that a change of signature fails to compile.
//! An enum that is not `non_exhaustive` is matched with no wildcard, so a new variant does too.

mod public_api {
    mod chocolate;
    mod dice;
    mod every_game;
    mod matches;
    mod number;
    mod protocol;
    mod traits;
}

use std::ffi::OsString;
use std::process::ExitCode;

#[test]
fn run_takes_any_list_of_arguments_and_gives_the_exit_status() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("config.toml"), "").unwrap();
    let arguments = |words: &[&str]| {
        let mut arguments: Vec<OsString> = vec!["jeux".into()];
        arguments.extend(["--config".into(), folder.path().join("config.toml").into()]);
        arguments.extend(["--data-dir".into(), folder.path().into()]);
        arguments.extend(words.iter().map(OsString::from));
        arguments
    };
    let run: fn(Vec<OsString>) -> ExitCode = jeux::run;
    assert_eq!(
        run(arguments(&["solve", "number", "100", "--json"])),
        ExitCode::SUCCESS
    );
    let one_by_one = arguments(&["play", "chess"]).into_iter();
    assert_eq!(jeux::run(one_by_one), ExitCode::from(2));
}
