//! The Explorer: writing a position, moving in it and playing on from it.

use std::time::Duration;

use super::Arcade;

/// On 1 3 5 7, in the window of a lecture.
pub(super) fn explorer(settings: &str) -> Arcade {
    let mut arcade = Arcade::with(settings);
    arcade.select("Explorer").press("Enter");
    arcade.resized(120, 34);
    arcade
}

const LOST: &str = "All the packets are in pairs";
const WON: &str = "✓ The winning move";

#[test]
fn a_called_out_position_takes_its_digits_and_nothing_more() {
    let mut arcade = explorer("");
    arcade.shows("1 XOR 3 XOR 5 XOR 7 = 0").shows(LOST);
    arcade.press("2 Space 5 Space 6");
    arcade.shows("2 XOR 5 XOR 6 = 1").shows(WON);
    arcade.press("Enter 2 Space 5 Space 7");
    arcade.shows("2 XOR 5 XOR 7 = 0").shows(LOST);
}

#[test]
fn the_arrows_change_a_number_the_length_and_the_rules() {
    let mut arcade = explorer("");
    arcade.press("Right Up").shows("1 XOR 4 XOR 5 XOR 7");
    arcade.press("PageUp").shows("1 XOR 14 XOR 5 XOR 7");
    arcade.press("Right*3 Down*2").shows("1 XOR 14 = 15");
    arcade.press("Up").shows("1 XOR 14 XOR 1 = 14");
    arcade.press("1 Space 1 Enter").lacks(LOST);
    arcade.press("Right*3 Up").shows(LOST);
}

#[test]
fn a_position_out_of_range_is_refused_and_the_last_good_one_stays() {
    let mut arcade = explorer("");
    arcade.press("3 Space 51").shows("0 to 50").shows("3 XOR 5");
    arcade.press("Enter").shows("0 to 50").shows("3 51");
    arcade.press("Backspace Enter").lacks("0 to 50");
    arcade.press("Down*3").lacks("0 to 50");
    arcade.press("Down").shows("0 to 50").shows("▶0  5");
    arcade.press("Tab Tab Tab 8x").lacks("1 to 30");
    arcade.press("31").shows("1 to 30");
}

#[test]
fn moves_are_made_for_either_side_and_taken_back() {
    let mut arcade = explorer("");
    arcade.press("2 Space 2 Enter m Enter").shows("1 XOR 2");
    arcade.press("Enter u u").shows("2 XOR 2 = 0");
    arcade.press("u").shows("nothing to undo");
}

#[test]
fn playing_on_returns_to_the_blackboard_and_records_nothing() {
    let mut arcade = explorer("");
    arcade.press("2 Space 3 Enter Enter").shows("Esc pause");
    arcade.finish("Enter").press("Esc").shows("2 XOR 3 = 1");
    arcade
        .press("Enter Enter Esc End Enter")
        .shows("will not be kept");
    arcade.press("Esc").shows("Esc pause");
    arcade.press("Esc End Enter Enter").shows("2 XOR 3 = 1");
    let mut arcade = arcade.relaunched();
    arcade.lacks("Continue");
    assert!(arcade.history().is_empty());
}

#[test]
fn each_game_keeps_its_position_while_another_is_shown() {
    let mut arcade = explorer("");
    arcade.press("2 Space 9 Enter Tab").shows("Dice");
    arcade.press("BackTab").shows("2 XOR 9");
}

#[test]
fn editing_goes_on_while_a_slow_dice_position_is_being_solved() {
    let mut arcade = explorer("");
    arcade.press("Tab");
    arcade.hold_jobs();
    let twenty_dice = "1,2,3,4,5,".repeat(3) + "1,2,3,4,5";
    arcade.press(&format!("{twenty_dice}/{twenty_dice} Enter"));
    arcade.shows("Thinking").press("Up").shows("▶2  2  3");
    arcade.press("6,6,6,6,6/1,1,2,2,3").lacks("Thinking");
    // The answers to the abandoned positions change nothing.
    let screen = arcade.screen();
    arcade.release_jobs();
    assert_eq!(arcade.screen(), screen);
}

#[test]
fn every_view_at_rest_asks_for_no_tick() {
    let mut arcade = explorer("animation = true");
    for key in "v v v v v Tab ".repeat(4).split_whitespace() {
        arcade.press(key).seconds(5);
        assert_eq!(arcade.wait(Duration::from_secs(60), |_| {}), 0);
    }
}

#[test]
fn an_enter_after_a_typed_answer_plays_nothing_and_the_ending_is_told() {
    let mut arcade = explorer("");
    arcade.press("Tab Tab m Enter <");
    let screen = arcade.screen();
    assert_eq!(arcade.press("Enter").screen(), screen);
    arcade.press("Enter =").shows("was found in 2 guesses");
}

#[test]
fn the_page_keys_double_and_halve_a_large_number() {
    let mut arcade = explorer("");
    arcade.press("Tab Tab PageUp*2").shows("▶400");
    arcade.press("PageDown*3").shows("▶90");
}

#[test]
fn a_second_hand_is_no_mistake_while_it_is_unfinished() {
    let mut arcade = explorer("");
    arcade.press("Tab 12345/6").lacks("Please enter");
    arcade.press("Enter").shows("Please enter");
    arcade.press("6655").lacks("Please enter");
    arcade.press("5").shows("Please enter");
}

#[test]
fn typing_that_is_given_up_or_refused_leaves_the_earlier_position() {
    let mut arcade = explorer("");
    for keys in ["6 Esc", "60 Esc", "60 Right", "Backspace*9 Home"] {
        arcade.press(keys).shows("1 XOR 3 XOR 5 XOR 7");
    }
    arcade.press("2 Space 6 Right").shows("2 XOR 6");
}

#[test]
fn esc_asks_before_it_drops_an_edited_position() {
    explorer("").press("Right v Tab Esc").is_on_menu();
    let mut arcade = explorer("");
    arcade
        .press("Up Tab Esc")
        .shows("will not be kept")
        .shows("▶ Leave");
    arcade.press("Right*2").shows("▶ Cancel");
    arcade.press("Enter BackTab").shows("2 XOR 3 XOR 5 XOR 7");
    arcade.press("m Esc").lacks("will not be kept");
    arcade.press("Esc Enter").is_on_menu();
}

#[test]
fn the_arrows_and_enter_reach_the_tabs_the_moves_and_the_other_games() {
    let mut arcade = explorer("");
    arcade.press("Left*3 Enter").shows("▶[Map]");
    let whole = arcade.screen();
    assert_ne!(arcade.press("Enter").screen(), whole);
    arcade.press("Right*2 Enter Enter Esc").shows("0 XOR 3");
    arcade.press("Right Enter").shows("1 XOR 3").lacks("Undo");
    arcade.press("Left*20").shows("▶Matches");
    arcade.press("Enter").shows("▶Dice");
    arcade.press("Down").shows("▶Matches");
}

#[test]
fn the_mouse_opens_a_tab_and_raises_a_number() {
    let mut arcade = explorer("");
    arcade.click_on("Proof").shows("[Proof]").seconds(1);
    arcade.click_on("7  ±").shows("▶8");
}

#[test]
fn a_long_position_is_shown_where_the_cursor_is() {
    let mut arcade = explorer("");
    arcade.resized(80, 24).press("Tab").hold_jobs();
    let hand = "123456".repeat(5);
    arcade.press(&format!("{hand}/{hand} Enter"));
    arcade.shows("▶1  2  3").shows(" …");
    arcade.press("Right*59").shows("▶6").shows("… ");
}
