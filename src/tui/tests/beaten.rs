//! The marks on the opponents that a player has beaten.

use super::Arcade;
use crate::session::Name;
use crate::store::tests::Scratch;
use crate::tui::Opening;
use crate::tui::app::Message;
use crate::tui::route::Navigation;

/// Taking one match wins.
const EASY_WIN: &str = "[matches]\nrows = '2'";

impl Arcade {
    /// From a set-up, and back to it.
    fn win(&mut self, help: &str) -> &mut Self {
        self.press("Enter").press(help).press("Enter Enter");
        self.app.cx.go(Navigation::Home);
        self.send(Message::Tick);
        self.select("Matches").press("Enter");
        self
    }
}

fn name(name: &str) -> Name {
    name.parse().unwrap()
}

#[test]
fn a_win_counts_at_once_and_one_with_help_counts_less() {
    let mut arcade = Arcade::with(EASY_WIN);
    arcade.hold_jobs();
    arcade.select("Matches").press("Enter").lacks("★");
    arcade.win("x").shows("✓ beaten with help").lacks("★");
    arcade.win("").shows("★ beaten").lacks("with help");
    arcade.win("x").shows("★ beaten").lacks("with help");
    assert_eq!(arcade.screen().matches("not beaten yet").count(), 2);
    arcade.press("Down*2 Sam Enter").lacks("★");
    arcade.press("Esc").select("Dice").press("Enter").lacks("★");
}

#[test]
fn past_wins_follow_their_player() {
    let scratch = Scratch::new()
        .with(
            "history.jsonl",
            include_str!("../../../tests/data/v1/played/history.jsonl"),
        )
        .with(
            "players.json",
            include_str!("../../../tests/data/v1/played/players.json"),
        );
    let mut arcade = Arcade::in_folder(scratch, "", Opening::Menu);
    arcade.select("Chocolate").press("Enter");
    arcade.shows("★ beaten").shows("✓ beaten with help");

    arcade
        .app
        .cx
        .rename_player(&name("Léa"), Some(&name("Zoé")));
    arcade.press("Up").lacks("★");
    arcade.press("Down*2 Zoé Enter").shows("★ beaten");
    arcade.app.cx.rename_player(&name("Zoé"), None);
    arcade.press("Up").lacks("★").lacks("✓");
}

#[test]
fn the_menu_shows_past_wins_before_any_key() {
    let mut arcade = Arcade::with(EASY_WIN);
    arcade.lacks("✓").start("Matches").press("Enter");
    arcade.relaunched().shows("✓");
}

#[test]
fn a_visitor_does_not_inherit_the_wins_of_the_one_before() {
    let kiosk = Opening::Demo {
        is_kiosk: true,
        explains: false,
    };
    let mut arcade = Arcade::in_folder(Scratch::new(), EASY_WIN, kiosk);
    arcade.set_up_at_a_stand("Matches");
    arcade.win("").shows("★ beaten").seconds(200);
    arcade.set_up_at_a_stand("Matches").lacks("★ beaten");
}
