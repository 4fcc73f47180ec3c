//! No key that was meant for an earlier state dismisses a result.

use std::time::Duration;

use super::Arcade;
use crate::games::GameKind;
use crate::tui::simulation::Simulation;

const ANIMATED: &str = "animation = true\n";
/// Whatever the person takes, the computer takes the last match and wins.
const LOST_ROW: &str = "[matches]\nrows = '1,1'\nlast_wins = true";

impl Simulation {
    fn milliseconds(&mut self, time: u64) -> &mut Self {
        self.wait(Duration::from_millis(time), |_| {});
        self
    }
}

#[test]
fn a_key_during_the_last_move_or_the_last_pause_brings_the_result_on() {
    // During the person's move, the computer's pause, and the computer's move.
    for delay in [0, 300, 1000, 1700] {
        for key in ["Enter", "Esc", "Right", "Enter*3"] {
            let mut arcade = Arcade::with(&format!("{ANIMATED}{LOST_ROW}"));
            arcade.start("Matches").press("Enter").milliseconds(delay);
            arcade.lacks("Play again").press(key).seconds(5);
            arcade.shows("The Fox wins!").shows("▶ How did he do it?");
            arcade.press("Enter").lacks("Play again");
            assert_eq!(arcade.history().len(), 1, "{key} after {delay} ms");
        }
    }
}

#[test]
fn an_enter_that_comes_too_soon_to_be_an_answer_is_ignored() {
    let mut arcade = Arcade::with(&format!("{ANIMATED}[matches]\nrows = '1'"));
    arcade.start("Matches").press("Enter").milliseconds(600);
    arcade
        .shows("Play again")
        .press("Enter")
        .shows("Play again");
    arcade.milliseconds(500).press("Enter").lacks("Play again");
}

#[test]
fn an_enter_that_is_held_down_stops_at_the_result() {
    let mut arcade = Arcade::with(&format!("{ANIMATED}{LOST_ROW}"));
    arcade.start("Matches");
    for _ in 0..100 {
        arcade.press("Enter").milliseconds(40);
    }
    assert_eq!(arcade.history().len(), 1);
    arcade.shows("Play again").milliseconds(200);
    arcade.press("Enter").lacks("Play again");
}

#[test]
fn a_click_on_the_key_bar_brings_the_result_on_too() {
    let mut arcade = Arcade::with(&format!("{ANIMATED}{LOST_ROW}"));
    arcade.start("Matches").press("Enter");
    arcade.click_on("Enter").click_on("Enter");
    arcade.shows("The Fox wins!");
    arcade.seconds(1).click_on("Play again").lacks("wins!");
}

#[test]
fn a_round_of_dice_is_seen_before_the_next_one() {
    for first in ["human", "computer"] {
        let mut arcade = Arcade::with(&format!("{ANIMATED}[dice]\nfirst = '{first}'"));
        arcade
            .start("Dice")
            .press("Space Enter Enter Enter")
            .seconds(5);
        arcade.shows("Enter next round");
        arcade.press("Enter").seconds(5).shows("Round 2");
    }
}

#[test]
fn keys_typed_while_the_computer_thinks_stop_at_the_result() {
    for animation in [true, false] {
        let mut arcade = Arcade::with(&format!(
            "animation = {animation}\n[dice]\ndice = 12\nrounds = 1\nfirst = 'human'"
        ));
        arcade.start("Dice").held_jobs = Some(Vec::new());
        arcade
            .press("Enter")
            .seconds(1)
            .shows("is thinking")
            .press("Enter*3");
        for job in arcade.held_jobs.take().unwrap() {
            arcade.run(job);
        }
        arcade.seconds(5).shows("Play again");
    }
}

#[test]
fn the_learning_machine_s_result_is_seen_and_leads_to_training_by_the_arrows() {
    let mut arcade = Arcade::with(ANIMATED);
    arcade.start("Machine").press("Enter*20").seconds(5);
    arcade.shows(" of 1 ").shows("▶ Play again");
    arcade.press("Right Enter").seconds(60).shows(" of 501 ");
    arcade.press("Enter*20").seconds(5);
    arcade.click_on("Forget all").shows("Wins: 0 of 0");
}

#[test]
fn a_challenge_s_answer_is_seen_before_the_next_one() {
    let mut arcade = super::secrets::in_challenges(GameKind::Matches, ANIMATED);
    let mut misses = 0;
    for _ in 0..8 {
        arcade
            .shows("Find the winning move")
            .press("Enter*4")
            .seconds(2);
        if arcade.screen().contains("Missed!") {
            misses += 1;
            arcade.press("Enter*2").seconds(2).shows("It is best to");
        } else {
            arcade.shows("Well done!");
        }
        arcade.press("Enter");
    }
    assert!((1..8).contains(&misses), "{misses}");
}
