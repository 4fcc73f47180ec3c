//! The commands, flags, keys and stored things that came with 0.1.1. `marking` has the rest.

use serde_json::{Value, json};

use super::expect::{assert_headings, assert_includes, types_of};
use super::samples::{sample, stand};
use crate::home::Home;

/// With no terminal, a command that opens a screen fails with 1 once its arguments are understood.
const STATUSES: [(&str, i32); 22] = [
    ("explore --help", 0),
    ("quest --help", 0),
    ("class --help", 0),
    ("bot grade --help", 0),
    ("solve number --max '1 000'", 0),
    ("solve matches '[1, 3; 5]'", 0),
    ("arena matches --games 1 000 --csv --spreadsheet", 0),
    ("explore number 100", 1),
    ("explore chocolate 8x5 3x3", 1),
    ("explore matches 21 --max-take 3 --last-wins", 1),
    ("explore dice --dice 12 --scoring x2 --ties none", 1),
    ("explore dice 1 2 --against 3 4 --opening --need win", 1),
    ("quest", 1),
    ("quest chocolate --name Léa", 1),
    ("demo --kiosk --explain", 1),
    ("explore", 2),
    ("explore dice --no-reroll", 2),
    ("solve dice 1 2 --need win", 2),
    ("arena dice --json --spreadsheet", 2),
    ("history --forget Nobody", 2),
    ("class dice .", 2),
    ("bot grade dice", 2),
];

#[test]
fn the_commands_and_flags_give_the_same_statuses() {
    for (command, status) in STATUSES {
        let run = Home::new().run(command);
        assert_eq!(run.status, Some(status), "{command}\n{}", run.stderr);
    }
}

#[test]
fn the_words_of_a_need_keep_their_meaning() {
    for words in ["win victoire gagner", "draw tie nul nulle egalite"] {
        for word in words.split(' ') {
            let answer = Home::new().json(&format!("solve dice 1 --against 2 --need {word}"));
            assert_eq!(answer["need"].as_str(), words.split(' ').next(), "{word}");
        }
    }
}

#[test]
fn a_standing_keeps_the_keys_of_its_tier() {
    let keys = json!({
        "tier": "integer", "between_tiers": "null", "possible_ranks": ["integer"],
        "better_than": ["string"], "excluded": "null",
    });
    for game in ["number", "chocolate", "matches", "dice"] {
        let report = Home::new().json(&format!("arena {game} easy perfect --games 200 --seed 1"));
        assert_includes(&types_of(&report["standings"][0]), &keys);
    }
}

#[test]
fn a_spreadsheet_keeps_its_headings() {
    for (command, headings) in [
        (
            "arena dice --games 2",
            "Rank,Tier,Name,Score (%),95% interval: from,95% interval: to,Best possible rank,\
            Worst possible rank,Wins,Draws,Losses,Games,Forfeits,Excluded for,Seed",
        ),
        (
            "arena number --games 2",
            "Rank,Tier,Name,Mean guesses,95% interval: from,95% interval: to,Best possible rank,\
            Worst possible rank,Worst,Games,Forfeits,Excluded for,Seed",
        ),
        (
            "history",
            "Identifier,Date,Time,Game,Player 1,Player 2,Kind of player 1,Kind of player 2,\
            Result,Winner,Aided,Guesses,Guesses that always suffice",
        ),
    ] {
        let run = Home::new().run(&format!("{command} --spreadsheet"));
        assert_headings(&run.exits(0).stdout, headings);
    }
}

#[test]
fn a_stands_folder_opens_whole() {
    let run = stand().run("history --json").exits(0);
    assert_eq!(run.stderr, "");
    let stars = |chocolate| json!({"number": 0, "chocolate": chocolate, "matches": 0, "dice": 0});
    assert_includes(
        &run.json(),
        &json!({
            "players": [
                {"name": "Sam", "wins": 1, "stars": stars(0)},
                {"name": "Léa", "losses": 1, "stars": stars(1)},
            ],
            "games": [{"id": "epjzvae2", "winner_seat": 1}, {"id": "wqzskssz", "winner_seat": 0}],
        }),
    );
}

#[test]
fn a_new_game_keeps_stars_and_visits_and_records_the_game_that_waited() {
    let home = stand();
    home.feed("play matches --rows 2 --plain --name Sam", "1\n1\n")
        .exits(0);
    let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_includes(
        &parsed(&home.read("data/players.json")),
        &parsed(&sample("stand/players.json")),
    );
    let history = home.read("data/history.jsonl");
    let waiting = parsed(&sample("stand/finished/wqzskssz.json"));
    let recorded = history.lines().find(|line| line.contains("wqzskssz"));
    assert_includes(&parsed(recorded.unwrap()), &waiting);
    assert_eq!(history.lines().count(), 3);
}

#[test]
fn forgetting_a_visitor_leaves_the_others() {
    let home = stand();
    home.run("history --forget Léa").exits(0);
    let left = json!({"players": [{"name": "Sam"}], "games": [{"id": "wqzskssz"}]});
    assert_includes(&home.json("history"), &left);
}
