//! The saves that the menu has no room for.

use super::Arcade;
use crate::store::SavedGame;
use crate::store::tests::Scratch;
use crate::tui::Opening;

/// A game of dice by Zoé, then as many games of matches by Sam as the menu offers.
fn with_one_save_too_many() -> Arcade {
    let mut arcade = Arcade::with("[matches]\nrows = '3'");
    arcade
        .select("Dice")
        .press("Enter Down*2 Zoé Enter Enter")
        .leave_game();
    for _ in 0..SavedGame::OFFERED {
        arcade.select("Matches");
        arcade
            .press("Enter Down*2 Sam Enter Enter Enter")
            .leave_game();
    }
    arcade.shows("1/9");
    assert_eq!(players(&arcade), ["Sam"; SavedGame::OFFERED]);
    arcade
}

fn players(arcade: &Arcade) -> Vec<&str> {
    let games = arcade.app.cx.saved_games.iter();
    games.map(|game| game.session.players[0].id()).collect()
}

#[test]
fn an_older_save_comes_back_when_one_is_abandoned_or_finished() {
    let mut arcade = with_one_save_too_many();
    arcade
        .press("Delete Enter Right")
        .shows("▶ Continue")
        .shows("Zoé");

    let mut arcade = with_one_save_too_many().relaunched();
    arcade.press("Enter Enter");
    assert_eq!(arcade.history().len(), 1);
    assert_eq!(players(&arcade).len(), SavedGame::OFFERED);
    assert!(players(&arcade).contains(&"Zoé"));
}

#[test]
fn older_saves_follow_renaming_and_forgetting() {
    let [zoe, lea, sam] = ["Zoé", "Léa", "Sam"].map(|name| name.parse().unwrap());
    let mut arcade = with_one_save_too_many();
    arcade.app.cx.rename_player(&zoe, Some(&lea));
    arcade.app.cx.rename_player(&sam, None);
    arcade.press("Home");
    assert_eq!(players(&arcade), ["Léa"]);
}

#[test]
fn a_renaming_that_the_disk_refuses_is_undone_on_the_screen() {
    let [lea, zoe] = ["Léa", "Zoé"].map(|name| name.parse().unwrap());
    let save = include_str!("../../../tests/data/v1/unfinished.json");
    for new in [None, Some(&zoe)] {
        let scratch = Scratch::new()
            .with("players.json", r#"{"v":1,"players":[{"name":"Léa"}]}"#)
            .with("players.json.damaged", r#"{"name":"Léa""#)
            .with("unfinished/a.json", save);
        let mut arcade = Arcade::in_folder(scratch, "", Opening::Menu);
        arcade.app.cx.rename_player(&lea, new);
        arcade.press("Home").shows("Nothing was changed");
        assert_eq!(arcade.app.cx.player().as_ref(), Some(&lea));
        assert_eq!(players(&arcade), ["Léa"]);
    }
}
