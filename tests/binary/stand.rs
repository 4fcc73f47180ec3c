//! `jeux demo`, and removing a visitor's name afterwards.

use serde_json::json;

use crate::home::Home;

#[test]
fn a_name_stays_text_and_can_be_forgotten_with_its_games_and_stars() {
    let home = Home::new();
    let players = json!({"v": 1, "players": [
        {"name": "-1+2", "stars": {"dice": [1]}, "visited": "2026-12-02T10:00:00Z"},
        {"name": "Sam", "stars": {"dice": [1, 2]}},
    ]});
    home.write("data/players.json", &players.to_string());
    home.feed("play chocolate --plain --bars 2x1 --name=-1+2", "c\n1\nn\n")
        .exits(0);
    home.run("history --csv").prints(",'-1+2,");

    home.run("history --forget -1+2").exits(0).prints("erased");
    let history = home.json("history");
    assert_eq!(history["games"], json!([]));
    assert_eq!(history["players"][0]["name"], "Sam");
    assert!(!home.read("data/players.json").contains("1+2"));

    home.run("history --forget -1+2")
        .exits(2)
        .complains("Nobody");
    home.run("history --forget Sam --json").exits(2);
    home.run("history --forget sam").exits(0);
    assert_eq!(home.json("history")["players"], json!([]));
}

#[cfg(unix)]
#[test]
fn the_show_dares_or_explains_and_a_key_starts_its_game() {
    let home = Home::new();
    for (flag, words) in [("", "to play the Fox"), ("--explain", "The secret is")] {
        let mut arcade = home.open(&format!("demo --kiosk {flag}"));
        arcade.expect(words).send("k").expect("Esc pause");
        assert_eq!(arcade.send("\x11").exit_status(), 0);
    }
}
