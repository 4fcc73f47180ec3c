//! A search whose guesses are used up.

use super::Arcade;
use crate::games::GameKind;

fn out_of_guesses(mut arcade: Arcade) -> Arcade {
    arcade.start("Secret").press("0 Enter 1 Enter");
    arcade.lacks("How do I win?").press("2 Enter");
    arcade.shows("▶ How do I win?").shows("no guesses left");
    arcade
}

fn devil(settings: &str) -> Arcade {
    Arcade::with(&format!("{settings}\n[number]\nmax = 6\ndevil = true"))
}

#[test]
fn the_first_button_leads_to_the_quest_and_the_game_can_be_continued() {
    let mut arcade = out_of_guesses(devil(""));
    arcade.press("Enter").shows("Step 1");
    let mut arcade = arcade.relaunched();
    arcade.select("Continue").press("Enter");
    arcade.shows("▶ How do I win?").shows("no guesses left");
}

#[test]
fn with_every_star_it_shows_the_guess_that_lost_and_comes_back() {
    let mut arcade = devil("");
    arcade.finish_path(GameKind::Number);
    let mut arcade = out_of_guesses(arcade);
    arcade.press("Enter").shows("Guessing 0");
    arcade.press("Esc").shows("▶ How do I win?");
}

#[test]
fn the_second_button_or_a_digit_goes_on_looking_and_nobody_is_asked_twice() {
    let mut arcade = out_of_guesses(devil(""));
    arcade.press("Right").shows("▶ Keep looking").press("Enter");
    arcade.shows("Guess 4:").press("Enter").shows("Guess 5:");
    let mut arcade = out_of_guesses(devil(""));
    arcade.press("3 Enter").shows("Guess 5:").lacks("How do I");
    arcade.press("u u").shows("Guess 3:").press("2 Enter");
    arcade.click_on("Keep looking").shows("Guess 4:");
}

#[test]
fn an_enter_meant_for_one_more_guess_presses_no_button() {
    let mut arcade = out_of_guesses(devil("animation = true"));
    arcade.press("Enter Enter").shows("▶ How do I win?");
    arcade.seconds(2).press("Enter").shows("Step 1");
}
