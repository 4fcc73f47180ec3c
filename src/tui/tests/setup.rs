//! Choosing an opponent and the rules.

use std::time::Duration;

use crossterm::event::Event;

use super::Arcade;
use super::tour::LARGEST_BOARDS;
use crate::store::tests::Scratch;
use crate::tui::Opening;

const BOT: &str = "[bots.matches]\nZed = './zed'";

fn set_up(game: &str, settings: &str) -> Arcade {
    let mut arcade = Arcade::with(settings);
    arcade.select(game).press("Enter");
    arcade
}

#[test]
fn the_level_in_the_settings_is_offered_and_the_arrows_choose_another() {
    set_up("Chocolate", "[chocolate]\nlevel = 'easy'")
        .shows("▶ The Chick · easy")
        .press("Left Right*5")
        .shows("▶ The Robot · perfect")
        .press("Enter")
        .shows("The Robot")
        .shows("Esc pause");
}

#[test]
fn named_strategies_and_bots_lie_beyond_the_robot() {
    set_up("Dice", "[dice]\nlevel = 'optimal'")
        .shows("▶ The Robot")
        .press("Right")
        .shows("keep")
        .press("Enter")
        .shows("The computer");
    set_up("Matches", BOT).press("Right*2").shows("▶ Zed");
}

#[test]
fn a_kiosk_offers_no_bot_and_forgets_the_choices() {
    let kiosk = Opening::Demo {
        is_kiosk: true,
        explains: false,
    };
    let mut arcade = Arcade::in_folder(Scratch::new(), BOT, kiosk);
    arcade.set_up_at_a_stand("Matches").press("Right*3");
    arcade.shows("▶ The Robot").seconds(200);
    arcade.set_up_at_a_stand("Matches").shows("▶ The Fox");
}

#[test]
fn a_seeker_meets_the_computer_or_the_devil_or_swaps_roles() {
    set_up("Secret", "")
        .shows("▶ The computer")
        .press("Right Enter")
        .shows("The Devil")
        .shows("Esc pause");
    set_up("Secret", "[number]\ndevil = true")
        .shows("▶ The Devil")
        .press("Right Enter")
        .shows("▶ The Fox")
        .press("Right Enter")
        .shows("Is it 50?");
}

#[test]
fn between_two_people_the_cards_choose_who_starts() {
    set_up("Matches", "")
        .press("Down Right Up")
        .shows("▶ Player 1")
        .lacks("Fox")
        .press("Right*2 Enter")
        .shows("▶ Player 2")
        .shows("Esc pause");
}

#[test]
fn choices_last_for_their_game_until_a_setting_overrules_them() {
    let mut arcade = set_up("Matches", "");
    arcade.press("Right").select("Rows").press("4,4 Enter Esc");
    arcade.select("Dice").press("Enter").shows("▶ The Fox");
    arcade.press("Esc").select("Matches").press("Enter");
    arcade.shows("▶ The Robot");
    arcade.press("Down").shows("4,4").press("Esc Esc");

    arcade.select("Settings").press("Enter").select("Rows");
    arcade.press("Up*2").shows("◀ the Fox · medium ▶");
    arcade.press("Left Esc").select("Matches").press("Enter");
    arcade.shows("▶ The Chick").press("Down").shows("4,4");
    let mut arcade = arcade.relaunched();
    arcade.select("Matches").press("Enter Down").lacks("4,4");
}

#[test]
fn a_wrong_value_is_explained_and_holds_the_focus() {
    let mut arcade = set_up("Secret", "");
    arcade.press("End 0 Enter").shows("2147483646");
    arcade.press("Up").shows("▶ Maximum").shows("2147483646");
    arcade.press("Backspace 9 Enter").shows("between 0 and 9");
}

#[test]
fn the_mouse_changes_a_rule_and_picks_an_opponent() {
    let mut arcade = set_up("Dice", "");
    arcade.lacks("Rounds").click_on("Rules").seconds(1);
    arcade.click_on("Rounds").shows("◀ 6 ▶").click_on("◀ 6");
    arcade.shows("◀ 5 ▶").point(0, 1, true);
    arcade.lacks("Rounds").click_on("The Chick");
    arcade.shows("The Chick").shows("Esc pause");
}

#[test]
fn every_value_shows_in_the_smallest_window() {
    let settings = format!("language = 'fr'\n{LARGEST_BOARDS}\nties = 'kickers'");
    for (game, value) in [
        ("Poker", "groupes, dés isolés"),
        ("Allumettes", "50,50,50,50,50,50,50,50,50,50"),
        ("Tablette", "30x30,30x30,30x30,30x30,30x30,30x30"),
    ] {
        let mut arcade = set_up(game, &settings);
        arcade.send(Event::Resize(78, 23));
        arcade.press("Down*2 Marie-Antoinette Up").shows(value);
        arcade.press("Right").shows(value).lacks("…");
        assert_eq!(arcade.shortened, [""; 0]);
    }
}

#[test]
fn the_chosen_face_moves_and_then_rests() {
    let mut arcade = set_up("Chocolate", "animation = true");
    arcade.seconds(3).press("Right").render();
    let mut changes = 0;
    arcade.wait(Duration::from_secs(2), |app| {
        changes += u32::from(!app.render().is_empty());
    });
    assert!(changes >= 3);
    assert_eq!(arcade.app.next_tick(), None);
    assert_eq!(set_up("Chocolate", "").press("Right").app.next_tick(), None);
}

#[test]
fn esc_folds_the_rules_and_asks_before_it_drops_typed_text() {
    let mut arcade = set_up("Matches", "");
    arcade.press("Down*2 Zoé Esc").shows("will not be kept");
    arcade.press("Esc").shows("Zoé┃").press("Esc Enter");
    arcade.shows("▶ The Fox").shows("Player 1").lacks("Zoé");
    arcade.press("Down Esc").shows("▶ The Fox");
    arcade.press("Esc").is_on_menu();
}

#[test]
fn a_name_left_blank_does_not_keep_the_game_from_starting() {
    let mut arcade = set_up("Matches", "");
    arcade.press("Down*2 Right").shows("┃").press("Esc Enter");
    arcade.shows("Player 1").shows("Esc pause");
}

#[test]
fn the_cursor_stops_at_the_ends_of_the_rules() {
    let mut arcade = set_up("Dice", "");
    arcade.press("Up").shows("▶ The Fox");
    let last = arcade.press("End").screen();
    assert_eq!(arcade.press("Down").screen(), last);
}
