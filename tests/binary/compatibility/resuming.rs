//! Each unfinished game of `tests/data/v1` is offered by the menu, and goes on from where it was.

use serde_json::{Value, json};

use super::expect::assert_includes;
use super::samples::sample;
use crate::home::Home;
use crate::pty::ENTER;

/// Continues a stored game with these keys, and checks the moves that it has gained.
#[track_caller]
fn assert_goes_on(home: &Home, stored: &str, keys: &str, new_moves: &[&str]) {
    let before: Value = serde_json::from_str(&sample(stored)).unwrap();
    let save = format!("data/unfinished/{}.json", before["id"].as_str().unwrap());
    home.write(&save, &sample(stored));
    let mut moves = before["moves"].as_array().unwrap().clone();
    moves.extend(new_moves.iter().map(|&notation| json!(notation)));

    // A game that ends leaves its save for the history.
    let latest_record = || {
        ["data/history.jsonl", &save].iter().find_map(|file| {
            serde_json::from_slice::<Value>(&std::fs::read(home.path(file)).ok()?).ok()
        })
    };
    let has_all_moves = |record: Value| record["moves"].as_array().unwrap().len() >= moves.len();
    let programs = format!("{}:/usr/bin:/bin", home.folder().display());
    let mut arcade = home.open_with("--no-animation", &[("PATH", &programs)]);
    arcade.select("Continue").send(ENTER).send(keys);
    arcade.read_until("the new moves to be saved", |_| {
        latest_record().is_some_and(has_all_moves)
    });

    let after = latest_record().unwrap();
    assert_eq!(after["moves"], json!(moves));
    for key in ["v", "rules", "first", "seats", "seed", "assisted"] {
        assert_includes(&after[key], &before[key]);
    }
}

#[test]
fn the_number_keeps_its_secret() {
    let home = Home::new();
    assert_goes_on(&home, "played/unfinished/iwvcfqvg.json", "158\r", &["158"]);
    let game = &home.json("history")["games"][0];
    assert_includes(game, &json!({"winner": "Léa", "guesses": 2}));
}

#[test]
fn the_devil_remembers_his_answers() {
    // After 300 he kept 301 to 1000, which these guesses narrow down to 1000.
    let guesses = [
        "650", "825", "913", "957", "979", "990", "995", "998", "999", "1000",
    ];
    let (home, keys) = (Home::new(), guesses.join(ENTER) + ENTER);
    assert_goes_on(&home, "played/unfinished/p5jtbwdu.json", &keys, &guesses);
    assert_eq!(home.json("history")["games"][0]["guesses"], 11);
}

#[test]
fn the_computer_goes_on_guessing() {
    let stored = "played/unfinished/hercupwn.json";
    assert_goes_on(&Home::new(), stored, ">", &[">", "626"]);
}

#[test]
fn the_computer_replies_at_chocolate() {
    let stored = "played/unfinished/jis6spnz.json";
    assert_goes_on(&Home::new(), stored, ENTER, &["1 columns 1", "1 rows 1"]);
}

#[test]
fn two_people_go_on_at_matches() {
    let stored = "played/unfinished/vt28h3f2.json";
    assert_goes_on(&Home::new(), stored, ENTER, &["3 1"]);
}

#[test]
fn a_bot_is_started_again() {
    let home = Home::new();
    home.script("steady", "while read q; do echo 1 1; done");
    let stored = "played/unfinished/vpf2fe4z.json";
    assert_goes_on(&home, stored, ENTER, &["1 1", "1 1"]);
}

#[test]
fn the_dice_still_to_come_are_those_of_the_seed() {
    let stored = "played/unfinished/ys2e93qt.json";
    assert_goes_on(
        &Home::new(),
        stored,
        "111\r",
        &["1 1 1", "=624", "0 0 1", "=1"],
    );
}

#[test]
fn a_bot_is_given_the_position_that_was_left() {
    let home = Home::new();
    // The stored command is `python3 zed.py`, and this stands in for it.
    home.script(
        "python3",
        "read line; [ \"$1 $line\" = 'zed.py matches 1 0 4 1 3 1 6' ] && echo 4 6; read line",
    );
    assert_goes_on(&home, "unfinished.json", ENTER, &["3 1", "4 6"]);
}

#[test]
fn a_save_keeps_what_was_chosen_for_a_rematch() {
    let (home, stored) = (Home::new(), "stand/unfinished/qkf8x3sz.json");
    assert_goes_on(&home, stored, ENTER, &["1 columns 1", "1 rows 1"]);
    let save: Value = serde_json::from_str(&home.read("data/unfinished/qkf8x3sz.json")).unwrap();
    assert_includes(
        &save["chosen"],
        &json!({"bars": "random", "first": "random"}),
    );
}
