//! The history, the players and the settings of `tests/data/v1` open with nothing lost.

use serde_json::{Value, json};

use super::expect::{assert_includes, starts_with_columns};
use super::samples::sample;
use crate::home::Home;

/// Each stored history, and the start of the names of the files that say what it prints.
const HISTORIES: [(&str, &str); 2] = [
    ("history.jsonl", "printed/sample-history"),
    ("played/history.jsonl", "printed/played-history"),
];

fn toml_as_json(text: &str) -> Value {
    toml::from_str(text).unwrap()
}

#[test]
fn a_history_gives_the_same_json() {
    for (stored, printed) in HISTORIES {
        let home = Home::new();
        home.write("data/history.jsonl", &sample(stored));
        let run = home.run("history --json").exits(0);
        let expected = serde_json::from_str(&sample(&format!("{printed}.json"))).unwrap();
        assert_includes(&run.json(), &expected);
        assert_eq!(run.stderr, "");
        assert_eq!(home.read("data/history.jsonl"), sample(stored));
    }
}

#[test]
fn a_history_gives_the_same_csv() {
    for (stored, printed) in HISTORIES {
        let home = Home::new();
        home.write("data/history.jsonl", &sample(stored));
        let actual = home.run("history --csv").exits(0).stdout;
        let expected = sample(&format!("{printed}.csv"));
        assert_eq!(actual.lines().count(), expected.lines().count());
        for (row, columns) in actual.lines().zip(expected.lines()) {
            assert!(starts_with_columns(row, columns), "{row}\n{columns}");
        }
    }
}

#[test]
fn a_new_game_is_added_after_the_old_ones() {
    let (home, old) = (Home::new(), sample("played/history.jsonl"));
    home.write("data/history.jsonl", &old);
    home.feed("play matches --rows 2 --plain", "1\n1\n")
        .exits(0);
    let history = home.read("data/history.jsonl");
    assert!(history.starts_with(&old));
    assert_eq!(history.lines().count(), old.lines().count() + 1);
}

#[test]
fn config_prints_every_setting_of_a_file() {
    for stored in ["config.toml", "played/config.toml"] {
        let home = Home::new();
        home.write("config.toml", &sample(stored));
        let run = home.run("config").exits(0);
        assert_includes(&toml_as_json(&run.stdout), &toml_as_json(&sample(stored)));
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn streaks_survive_a_rewriting_of_the_players() {
    for stored in ["players.json", "played/players.json"] {
        let home = Home::new();
        home.write("data/players.json", &sample(stored));
        home.run("play matches --plain --name Newcomer").exits(0);

        let mut expected: Value = serde_json::from_str(&sample(stored)).unwrap();
        let players = expected["players"].as_array_mut().unwrap();
        players.insert(0, json!({"name": "Newcomer", "streaks": {}}));
        let rewritten = serde_json::from_str(&home.read("data/players.json")).unwrap();
        assert_includes(&rewritten, &expected);
    }
}
