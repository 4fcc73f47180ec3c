//! A game that is played today is written as 0.1.0 wrote it. These are the commands and the answers
//! that made the files of `tests/data/v1/played`.

use serde_json::Value;

use super::expect::{assert_includes, types_of};
use super::samples::sample;
use crate::home::Home;

#[track_caller]
fn assert_same_game(written: &str, released: &str) {
    let written: Value = serde_json::from_str(written).unwrap();
    let released: Value = serde_json::from_str(released).unwrap();
    assert_includes(&types_of(&written), &types_of(&released));
    for key in [
        "v", "rules", "first", "seats", "moves", "seed", "assisted", "forfeit",
    ] {
        assert_eq!(written[key], released[key], "{key} of {released}");
    }
}

/// Plays line by line. `answers` has a comma between lines.
fn play(home: &Home, arguments: &str, answers: &str) {
    let input = answers.replace(',', "\n") + "\n";
    home.feed(&format!("play {arguments} --plain"), &input)
        .exits(0);
}

#[track_caller]
fn assert_finishes_as(id: &str, home: &Home, arguments: &str, answers: &str) {
    play(home, arguments, answers);
    let (history, released) = (
        home.read("data/history.jsonl"),
        sample("played/history.jsonl"),
    );
    let released_line = released.lines().find(|line| line.contains(id)).unwrap();
    assert_same_game(history.lines().last().unwrap(), released_line);
}

#[test]
fn the_secret_number_in_each_mode() {
    let home = Home::new();
    let secret = "number --max 20 --name Léa --seed 1";
    assert_finishes_as("zvgmkfrw", &home, secret, "10,5,2,0,1,3,4,6,7");
    let devil = "number --max 7 --devil --name Léa --seed 2";
    assert_finishes_as("xxeh3wpy", &home, devil, "3,5,6,7");
    let swapped = "guess --max 1000 --strategy thirds --name Sam --seed 3";
    assert_finishes_as("ykywxq8y", &home, swapped, "<,>,=");
    let cheating = "guess --max 9 --level easy --name Sam --seed 4";
    assert_finishes_as("jjiupt4f", &home, cheating, "<,>");
}

#[test]
fn chocolate_alone_and_for_two() {
    let home = Home::new();
    let alone = "chocolate --bars 5x2 --level perfect --name Léa --seed 6";
    assert_finishes_as("tdpedz5d", &home, alone, "c,3,r,1");
    let for_two = "chocolate --bars 3x2,1x2 --players 2 --name Léa --name Sam --seed 7";
    assert_finishes_as("prwipf3y", &home, for_two, "1,c,2,2,r,1,1,r,1");
}

#[test]
fn matches_with_every_option() {
    let rules = "--rows 1,2,3 --last-wins --max-take 2";
    let game = format!("matches {rules} --first computer --level easy --name Sam --seed 8");
    assert_finishes_as("sjpzfau5", &Home::new(), &game, "1,1,3,1");
}

#[test]
fn dice_under_each_scoring() {
    let home = Home::new();
    let classic = "dice --rounds 2 --strategy optimal --name Léa --seed 11";
    assert_finishes_as("f52b52g2", &home, classic, "00111,11000");

    let rules = "--dice 3 --rounds 1 --scoring x10 --ties kickers";
    let for_two = format!("dice {rules} --players 2 --name Sam --name Léa --first human --seed 12");
    assert_finishes_as("k9detb2p", &home, &for_two, "100,011");

    let rules = "--dice 2 --rounds 2 --scoring x2 --ties none --no-reroll";
    let one_roll = format!("dice {rules} --strategy keep-all --name Sam --seed 13");
    assert_finishes_as("yd65ya8q", &home, &one_roll, "");
}

#[cfg(unix)]
#[test]
fn bots_that_guess_finish_and_forfeit() {
    let home = Home::new();
    home.script("lowest", "while read game low high; do echo $low; done");
    let guessing = "number --max 9 --bot ./lowest --name Léa --seed 5";
    assert_finishes_as("gy45pkxx", &home, guessing, "<,<,=");

    home.script("steady", "while read q; do echo 1 1; done");
    let finishing = "matches --rows 5 --bot ./steady --name Léa --seed 9";
    assert_finishes_as("k9m8rnqc", &home, finishing, "1,2,1,1");

    home.script("quitter", "read q; echo 1 1; read q; exit 3");
    let forfeiting = "matches --rows 9 --bot ./quitter --name Léa --seed 10";
    assert_finishes_as("nwzxav8f", &home, forfeiting, "1,1,1,1");
}

#[cfg(unix)]
#[test]
fn an_unfinished_game_keeps_the_command_of_its_bot() {
    let home = Home::new();
    home.script("steady", "while read q; do echo 1 1; done");
    play(
        &home,
        "matches --rows 7 --bot ./steady --name Léa --seed 26",
        "1,2",
    );
    let mut saves = std::fs::read_dir(home.path("data/unfinished")).unwrap();
    let written = std::fs::read_to_string(saves.next().unwrap().unwrap().path()).unwrap();
    assert_same_game(&written, &sample("played/unfinished/vpf2fe4z.json"));
}
