//! `jeux quest`, and the stars in `jeux history`.

use serde_json::json;

use crate::home::Home;

const PLAYERS: &str = r#"{"v":1,"players":[{"name":"Sam"},
    {"name":"Léa","stars":{"chocolate":[1,2,4],"go":[1]}}]}"#;

#[test]
fn the_history_lists_a_player_who_has_only_stars() {
    let home = Home::new();
    home.write("data/players.json", PLAYERS);
    let players = home.json("history")["players"].take();
    assert_eq!(players.as_array().unwrap().len(), 1);
    assert_eq!(
        players[0]["stars"],
        json!({"number": 0, "chocolate": 3, "matches": 0, "dice": 0})
    );
    home.run("history").exits(0).prints("Léa");
    let run = home.run("history --player léa");
    run.exits(0).prints("Chocolate: 3 stars");
}

#[test]
fn a_wrong_game_or_name_is_refused_and_a_terminal_is_needed() {
    let home = Home::new();
    home.run("quest chess").exits(2).complains("chocolate");
    let run = home.run("quest --name Seventeen-letters");
    run.exits(2).complains("--name");
    home.run("quest dice").exits(1).complains("terminal");
}

#[cfg(unix)]
#[test]
fn the_map_opens_on_the_game_and_the_player_given() {
    let home = Home::new();
    home.write("data/players.json", PLAYERS);
    let mut arcade = home.open("quest chocolat --name LÉA --no-animation");
    arcade.expect("Léa · 3 stars out of 20").expect("Step 3");
    arcade.send("\x1b").expect("Settings");
    assert_eq!(arcade.send("\x03").exit_status(), 0);
}
