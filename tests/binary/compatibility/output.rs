//! The JSON keys and their types, the CSV headings, and the results that a seed gives.

use serde_json::{Value, json};

use super::expect::{assert_headings, assert_includes, types_of};
use crate::home::Home;

#[track_caller]
fn assert_prints(command: &str, expected: Value) {
    assert_includes(&Home::new().json(command), &expected);
}

#[track_caller]
fn assert_prints_types(command: &str, expected: Value) {
    assert_includes(&types_of(&Home::new().json(command)), &expected);
}

#[test]
fn solve_keeps_its_keys_and_answers() {
    assert_prints("solve number 100", json!({"worst_case": 7, "guess": 50}));
    assert_prints(
        "solve chocolate 8x5",
        json!({"wins": true, "winning_moves": [{"bar": 1, "cut": "columns", "count": 3}]}),
    );
    assert_prints(
        "solve chocolate 2x2 3x4",
        json!({"wins": true, "winning_moves": [
            {"bar": 1, "cut": "columns", "count": 1},
            {"bar": 1, "cut": "rows", "count": 1},
            {"bar": 2, "cut": "rows", "count": 1},
        ]}),
    );
    assert_prints(
        "solve matches 2 5",
        json!({"wins": true, "winning_moves": [{"row": 2, "take": 3}]}),
    );
    assert_prints(
        "solve matches 2 2",
        json!({"wins": false, "winning_moves": []}),
    );
}

#[test]
fn solve_dice_keeps_its_keys() {
    let hand = json!({"name": "string", "value": "string"});
    assert_prints_types("solve dice 3 3 6 1 2", json!({"hand": hand}));
    for role in ["", "--opening"] {
        assert_prints_types(
            &format!("solve dice 3 3 6 1 2 --against 3 5 4 4 5 {role}"),
            json!({
                "hand": hand, "against": hand, "now": "integer",
                "best": {
                    "reroll": ["integer"], "win": "real", "draw": "real", "loss": "real",
                    "exact": "boolean",
                },
            }),
        );
    }
}

#[test]
fn an_arena_of_duels_keeps_its_keys() {
    for game in ["chocolate", "matches", "dice"] {
        assert_prints_types(
            &format!("arena {game} perfect perfect --games 4 --seed 1"),
            json!({
                "seed": "integer", "complete": "boolean",
                "pairs": [{
                    "a": "string", "b": "string",
                    "wins": "integer", "draws": "integer", "losses": "integer",
                }],
                "standings": [{
                    "name": "string", "score": "real", "low": "real", "high": "real",
                    "wins": "integer", "draws": "integer", "losses": "integer",
                    "games": "integer", "forfeits": "integer", "reasons": {},
                }],
                "indistinguishable": [["string"]],
            }),
        );
    }
}

#[test]
fn an_arena_of_guessers_keeps_its_keys() {
    assert_prints_types(
        "arena number --games 200 --seed 1",
        json!({
            "seed": "integer", "complete": "boolean",
            "standings": [{
                "name": "string", "mean": "real", "low": "real", "high": "real",
                "worst": "integer", "games": "integer", "forfeits": "integer", "reasons": {},
            }],
            "indistinguishable": [["string"]],
        }),
    );
}

#[test]
fn csv_keeps_its_byte_order_mark_and_headings() {
    let duels = "name,score,low,high,wins,draws,losses,games,forfeits,seed";
    let guessers = "name,mean,low,high,worst,games,forfeits,seed";
    let history = "id,time,game,player1,player2,kind1,kind2,winner,assisted,guesses,bound";
    for (command, headings) in [
        ("arena number --games 2", guessers),
        ("arena chocolate --games 2", duels),
        ("arena matches --games 2", duels),
        ("arena dice --games 2", duels),
        ("history", history),
    ] {
        let csv = Home::new().run(&format!("{command} --csv")).exits(0).stdout;
        assert_headings(&csv, headings);
    }
}

#[test]
fn a_seed_gives_the_same_guesses() {
    assert_prints(
        "arena number --games 200 --seed 1",
        json!({"seed": 1, "complete": true, "standings": [
            {"name": "bisection", "mean": 5.785, "worst": 7},
            {"name": "thirds", "mean": 6.185, "worst": 11},
            {"name": "random", "mean": 7.595, "worst": 15},
            {"name": "doubling", "mean": 10.285, "worst": 14},
            {"name": "exhaustive", "mean": 50.77, "worst": 101},
        ]}),
    );
    assert_prints(
        "arena number random thirds --max 1000 --devil --games 200 --seed 2",
        json!({"standings": [
            {"name": "thirds", "mean": 16.0, "worst": 16},
            {"name": "random", "mean": 20.285, "worst": 28},
        ]}),
    );
}

#[test]
fn a_seed_gives_the_same_duels() {
    let pair = |a: &str, b: &str, wins: u32| {
        let losses = 200 - wins;
        json!({"a": a, "b": b, "wins": wins, "draws": 0, "losses": losses})
    };
    assert_prints(
        "arena chocolate --games 200 --seed 1",
        json!({"pairs": [
            pair("easy", "medium", 26),
            pair("easy", "perfect", 2),
            pair("medium", "perfect", 54),
        ]}),
    );
    assert_prints(
        "arena chocolate easy medium --bars 4x3,2x2 --games 200 --seed 2",
        json!({"pairs": [pair("easy", "medium", 34)]}),
    );
    assert_prints(
        "arena matches --games 200 --seed 1",
        json!({"pairs": [
            pair("easy", "medium", 19),
            pair("easy", "perfect", 0),
            pair("medium", "perfect", 13),
        ]}),
    );
    assert_prints(
        "arena matches easy medium --rows random --last-wins --max-take 3 --games 200 --seed 2",
        json!({"pairs": [pair("easy", "medium", 26)]}),
    );
}
