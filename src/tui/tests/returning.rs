//! A stand waits for a child who reads, and gives a returning one their stars back.

use serde_json::json;

use super::Arcade;
use super::demo::KIOSK;
use super::signing::visitor;
use crate::games::GameKind;
use crate::store::tests::Scratch;
use crate::tui::Opening;
use crate::tui::app::Message;
use crate::tui::route::Route;

const OFFER: &str = "Been here before? Find your stars";
const SHOW: &str = "Press any key to play";

/// Léa has come today, and has the first stars of dice.
fn folder(stars: u32) -> Scratch {
    let players = json!({"v": 1, "players": [visitor("Léa", stars)]});
    Scratch::new().with("players.json", players.to_string())
}

fn on_map(scratch: Scratch) -> Arcade {
    let mut arcade = Arcade::in_folder(scratch, "", KIOSK);
    arcade.arrive().select("Secrets").press("Enter");
    arcade
}

fn step_sentence(arcade: &Arcade, game: GameKind, index: usize) -> String {
    let pitch = &crate::quest::Path::of(game).steps[index].pitch;
    format!("Step {} · {}", index + 1, pitch.get(&arcade.app.cx.text))
}

#[test]
fn the_map_offers_a_returning_visitor_their_stars_and_their_unfinished_path() {
    on_map(Scratch::new()).lacks(OFFER);
    for uses_mouse in [false, true] {
        let mut arcade = on_map(folder(2));
        arcade.shows(&format!("↑ {OFFER}"));
        if uses_mouse {
            arcade.click_on(OFFER).click_on("Léa");
        } else {
            arcade.press("Up").shows(&format!("▶ {OFFER}"));
            arcade.press("Enter Up Enter");
        }
        let next = step_sentence(&arcade, GameKind::Dice, 2);
        arcade.shows("Léa · 2 stars").lacks(OFFER).shows(&next);
    }
}

#[test]
fn the_map_opens_on_a_begun_path_or_else_on_the_first_unfinished_one() {
    for (stars, game, index) in [(2, GameKind::Dice, 2), (5, GameKind::Number, 0)] {
        let opening = Opening::Quest {
            game: None,
            player: None,
        };
        let mut arcade = Arcade::in_folder(folder(stars), "", opening);
        let next = step_sentence(&arcade, game, index);
        arcade.shows(&next).lacks(OFFER);
    }
}

#[test]
fn the_quest_and_the_signing_wait_three_minutes_and_count_the_last_seconds() {
    let pages: [fn(&mut Arcade); 5] = [
        |_| {},
        |arcade| _ = arcade.press("Enter"),
        |arcade| _ = arcade.earn_star(1),
        |arcade| _ = arcade.open_signing(),
        |arcade| {
            arcade.app.cx.open(Route::Secret(GameKind::Dice));
            arcade.send(Message::Tick);
        },
    ];
    for open in pages {
        let mut arcade = on_map(Scratch::new());
        open(&mut arcade);
        arcade
            .press("Left")
            .seconds(169)
            .lacks("comes back")
            .lacks(SHOW);
        arcade.seconds(1).shows("comes back in 10 s");
        arcade.seconds(9).shows("comes back in 1 s");
        arcade.seconds(1).shows(SHOW).lacks("comes back");
    }
}

#[test]
fn the_key_that_stops_the_countdown_plays_no_move() {
    let mut arcade = Arcade::in_folder(Scratch::new(), "", KIOSK);
    let before = arcade.press("k").seconds(49).screen();
    arcade.seconds(6).shows("comes back in 5 s");
    assert_eq!(arcade.press("Enter").seconds(49).screen(), before);
}

#[test]
fn signing_praises_the_visitor_counts_their_stars_and_lets_them_carry_on() {
    let mut arcade = Arcade::in_folder(folder(4), "characters = 'ascii'", KIOSK);
    arcade
        .arrive()
        .earn_star(1)
        .open_signing()
        .press("Sam Enter");
    arcade.shows("Bravo Sam!").shows("to carry on");
    assert!(arcade.screen().lines().next().unwrap().contains("5 stars"));
    arcade
        .seconds(19)
        .press("Enter")
        .lacks("Bravo Sam!")
        .lacks(SHOW);
    assert!(!arcade.app.cx.is_unsigned_visitor());
}
