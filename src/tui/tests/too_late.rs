//! A search whose guesses are used up.

use super::Arcade;
use crate::games::number::{Keeper, Number};
use crate::games::{Outcome, Seat};

fn out_of_guesses(settings: &str) -> Arcade {
    let mut arcade = Arcade::with(settings);
    arcade.start("Secret").press("0 Enter 1 Enter");
    arcade.lacks("Open the safe").press("2 Enter");
    arcade.shows("▶ Keep looking").shows("no guesses left");
    arcade
}

const DEVIL: &str = "[number]\nmax = 6\ndevil = true";

#[test]
fn opening_the_safe_shows_the_secret_loses_the_game_and_offers_another() {
    // Guessing 0 again and again finds nothing.
    let mut arcade = Arcade::with("");
    arcade.start("Secret").press(&"0 Enter ".repeat(7));
    let secret = Number::keeper(arcade.saved_position().of().unwrap());
    let Keeper::Secret(secret) = secret else {
        panic!("{secret:?} has no secret");
    };
    arcade.press("Right Right").shows("▶ Open the safe");
    arcade.press("Enter").shows("▶ Play again");
    let sentence = format!("The computer wins! The secret was {secret}.");
    arcade.shows(&sentence);
    arcade.press("Enter").shows("Find the number");

    let arcade = arcade.relaunched();
    assert!(arcade.app.cx.saved_games.is_empty());
    let [entry] = &arcade.history()[..] else {
        panic!("not one game in the history");
    };
    assert_eq!(entry.outcome, Outcome::Won(Seat::Second));
    assert!(entry.guesses.is_none(), "they would lower the mean");
    let file = std::fs::read_to_string(arcade.scratch.store.history_file().unwrap());
    assert!(file.unwrap().contains(r#""forfeit":0,"gave_up":true"#));
}

#[test]
fn the_devils_safe_holds_the_numbers_still_possible() {
    let mut arcade = out_of_guesses(DEVIL);
    arcade.click_on("Open the safe").shows("  3 to 6");
    arcade.shows("any number from 3 to 6").lacks("Higher than");
    arcade
        .click_on("Review")
        .press("End Home")
        .lacks("forfeits");
}

#[test]
fn a_button_or_a_digit_goes_on_looking_and_nobody_is_asked_twice() {
    let mut arcade = out_of_guesses(DEVIL);
    arcade
        .press("Enter")
        .shows("between 3 and 6. It is too late");
    arcade.press("Enter").shows("between 3 and 5");
    let mut arcade = out_of_guesses(DEVIL);
    arcade.press("3 Enter").shows("between 4 and 6");
    arcade.lacks("Keep looking").press("u u 2 Enter");
    arcade.click_on("Keep looking").shows("between 3 and 6");
}

#[test]
fn the_way_out_of_a_lost_search_is_to_open_the_safe() {
    let mut arcade = out_of_guesses(DEVIL);
    arcade.press("Enter Esc").lacks("Leave the game");
    arcade.press("End Enter").shows("any number from 3 to 6");
    assert!(arcade.app.cx.saved_games.is_empty());
}

#[test]
fn an_enter_meant_for_one_more_guess_presses_no_button() {
    let mut arcade = out_of_guesses(&format!("animation = true\n{DEVIL}"));
    arcade.press("Enter Enter").shows("▶ Keep looking");
    arcade.seconds(2).press("Enter").shows("too late to win");
}
