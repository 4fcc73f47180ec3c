//! `--need`: a round of dice in which a draw would settle the match.

use serde_json::json;

use crate::home::Home;

const FULL_HOUSES: &str = "dice 1 1 6 6 6 --against 1 1 6 6 6";

#[test]
fn the_need_changes_the_best_reroll_and_the_chances_stay_the_round_s() {
    let home = Home::new();
    let standing =
        json!({"reroll": [0, 0, 0, 0, 0], "win": 0.0, "draw": 1.0, "loss": 0.0, "exact": true});
    let breaking = json!({
        "reroll": [1, 1, 0, 0, 0],
        "win": 15.0 / 36.0, "draw": 1.0 / 36.0, "loss": 20.0 / 36.0,
        "exact": true,
    });
    for (flag, need, best) in [
        ("", json!(null), &standing),
        ("--need draw", json!("draw"), &standing),
        ("--need Égalité", json!("draw"), &standing),
        ("--need win", json!("win"), &breaking),
        ("--need victoire", json!("win"), &breaking),
        ("--need win --no-reroll", json!("win"), &standing),
    ] {
        let answer = home.json(format!("solve {FULL_HOUSES} {flag}").trim());
        assert_eq!((&answer["need"], &answer["best"]), (&need, best), "{flag}");
    }
}

#[test]
fn an_opener_who_may_draw_expects_a_reply_that_must_win() {
    let home = Home::new();
    let answer = home.json(&format!("solve {FULL_HOUSES} --opening --need draw"));
    assert!((answer["best"]["loss"].as_f64().unwrap() - 15.0 / 36.0).abs() < 1e-9);
}

#[test]
fn solve_says_why_in_both_languages() {
    let home = Home::new();
    home.run(&format!("solve {FULL_HOUSES} --need win"))
        .exits(0)
        .prints("the two hands are level")
        .prints("A tie would lose the game")
        .prints("Keeping 6 6 6 wins 15 times in 36");
    home.run(&format!("solve {FULL_HOUSES} --need nul --lang fr"))
        .exits(0)
        .prints("Un nul suffit");
}

#[test]
fn a_need_that_cannot_be_used_is_refused() {
    let home = Home::new();
    for (arguments, cause) in [
        ("solve dice 1 1 --against 2 2 --need loss", "win, draw"),
        ("explore dice --need points", "win, draw"),
        ("solve dice 1 1 --need win", "--against"),
        ("solve matches 1 2 --need win", "dice only"),
        ("explore chocolate --need draw", "dice only"),
    ] {
        home.run(arguments)
            .exits(2)
            .complains("--need")
            .complains(cause);
    }
}

#[test]
fn the_lens_in_plain_play_says_what_the_last_round_must_give() {
    let standing = "00000\n";
    let input = format!("{standing}{standing}x\n{standing}x\nq\n");
    Home::new()
        .feed(
            "play dice --plain --players 2 --name A --name B --rounds 2 --seed 2",
            &input,
        )
        .exits(0)
        .prints("A tie would lose the game")
        .prints("A tie is enough to win the game");
}

#[cfg(unix)]
#[test]
fn the_explorer_opens_with_the_need() {
    Home::new()
        .open(&format!("explore {FULL_HOUSES} --need win --no-animation"))
        .expect("wins 15 times in 36");
}
