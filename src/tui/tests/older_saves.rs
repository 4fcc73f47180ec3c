//! The saves that the menu has no room for.

use super::Arcade;
use crate::store::SavedGame;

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
