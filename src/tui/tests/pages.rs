use std::fs;

use super::Arcade;
use crate::store::tests::Scratch;
use crate::tui::Opening;
use crate::tui::simulation::Simulation;

#[test]
fn a_setting_takes_effect_at_once_and_holds_at_the_next_launch() {
    let mut arcade = Arcade::with("");
    arcade
        .select("Settings")
        .press("Enter Left")
        .shows("Réglages")
        .select("Maximum");
    arcade
        .press("0 Enter")
        .shows("Il faut un nombre entier de 1")
        .press("Backspace 500 Enter");
    assert_eq!(
        fs::read_to_string(arcade.scratch.config()).unwrap(),
        "language = \"fr\"\nanimation = false\n\n[number]\nmax = 500\n"
    );
    arcade
        .relaunched()
        .press("Enter Enter")
        .shows("entre 0 et 500");
}

#[test]
fn a_broken_settings_file_is_shown_and_left_alone() {
    let mut arcade = Arcade::open(
        Scratch::new().with("config.toml", "slip = 101"),
        Opening::Menu,
    );
    arcade
        .shows("101")
        .shows("100")
        .press("Enter End Left Enter Down Right");
    assert_eq!(
        (
            arcade.app.cx.warnings.shown().len(),
            fs::read_to_string(arcade.scratch.config())
                .unwrap()
                .as_str()
        ),
        (1, "slip = 101")
    );
}

#[test]
fn with_nowhere_to_save_the_games_play_with_one_warning() {
    let scratch = Scratch::new()
        .with("config.toml", "language = 'en'")
        .with("file", "");
    for data_folder in [Some(scratch.config().with_file_name("file")), None] {
        let mut store = scratch.store.clone();
        store.data_folder = data_folder;
        let mut app = Simulation::launch(store, Opening::Menu, (80, 24));
        app.start("Matches")
            .shows("Saving failed")
            .seconds(3)
            .press("Enter")
            .lacks("Saving failed");
        app.finish("Enter").lacks("Saving failed").shows("wins!");
    }
}

#[test]
fn the_history_shows_records_and_replays_a_game_both_ways() {
    let mut arcade = Arcade::in_folder(Scratch::with_history(), "", Opening::Menu);
    arcade
        .select("Scores")
        .press("Enter")
        .shows("9 games")
        .shows("Léa has won 4 games out of 7.")
        .press("Enter")
        .shows("Mean guesses: 2.5 (limit 4.5)")
        .shows("Dice, the Fox")
        .press("Esc");
    let first = arcade
        .press("Right Down*4 Enter")
        .shows("Léa takes one match from the 3rd row")
        .screen();
    arcade
        .press("End")
        .shows("Sam wins!")
        .press("Left")
        .shows("Léa takes one match from the 2nd row");
    assert_eq!(arcade.press("Left*9").screen(), first);
    arcade.press("v").shows("gave the win away");
}

#[test]
fn a_player_is_renamed_or_forgotten_only_after_a_confirmation() {
    let mut arcade = Arcade::in_folder(Scratch::with_history(), "", Opening::Menu);
    arcade
        .select("Scores")
        .press("Enter n sam Enter")
        .shows("cannot share")
        .press("Backspace*3 Zoé Enter Esc");
    assert_eq!(arcade.history()[0].players[0].id(), "Léa");
    arcade
        .press("Zoé Enter Enter")
        .shows("Zoé")
        .lacks("Léa")
        .press("Delete Esc")
        .shows("9 games");
    arcade.press("Delete Enter").shows("2 games").lacks("Zoé");
}

#[test]
fn skipped_lines_get_one_notice() {
    let mut arcade = Arcade::in_folder(
        Scratch::new().with("history.jsonl", "torn"),
        "",
        Opening::Menu,
    );
    arcade
        .select("Scores")
        .press("Enter")
        .shows("skipped")
        .seconds(3)
        .press("Esc Enter")
        .lacks("skipped");
}

#[test]
fn a_tournament_lets_a_pair_be_watched_unrecorded() {
    let mut arcade = Arcade::with("");
    arcade
        .select("Contest")
        .press("Enter Down Left Down Left*3 Home Enter");
    arcade
        .shows("Games: 300 of 300")
        .shows("The tournament is over")
        .shows("▶ perfect")
        .press("Home Enter");
    arcade
        .shows("The Robot")
        .seconds(1)
        .shows("wins!")
        .press("Esc")
        .shows("Games: 300 of 300");
    assert!(arcade.history().is_empty());
}

#[test]
fn the_settings_hold_still_under_the_mouse_and_keep_a_heading_with_its_rows() {
    let mut arcade = Arcade::with("");
    arcade.select("Settings").press("Enter").select("Rows");
    let (heading, (x, y)) = (arcade.find("Matches"), arcade.find("Maximum"));
    arcade.point(x, y, false);
    assert_eq!(arcade.shows("▶ Maximum").find("Matches"), heading);
    arcade.press("Home").select("Bars").lacks("Matches");
    arcade.press("Down").shows("Matches");
}

#[test]
fn the_history_tells_of_the_selected_row_and_its_cursor_stops_at_the_ends() {
    let mut arcade = Arcade::in_folder(Scratch::with_history(), "", Opening::Menu);
    arcade.select("Scores").press("Enter Left Up");
    arcade.shows("Léa has won").press("Down*5");
    arcade.shows("Sam has won 1 game out of 2.");
    arcade.click_on("Games").press("Down*4");
    arcade.shows("Sam won against Léa.").press("Right");
    arcade.shows("Sam won against Léa.");
}

#[test]
fn escape_offers_to_resume_stop_or_leave_a_running_tournament() {
    let paused = || {
        let mut arcade = Arcade::with("");
        arcade.select("Contest").press("Enter").hold_jobs();
        arcade.press("Enter Esc").shows("▶ Resume");
        arcade
    };
    paused().press("Enter").lacks("paused");
    paused().press("End Enter").shows("Start");
    let mut arcade = paused();
    arcade.press("Right Enter").release_jobs();
    arcade.shows("stopped");
}
