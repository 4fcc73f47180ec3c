//! Visitors' names: giving one, what it keeps, and today's best.

use std::time::Duration;

use crossterm::event::Event;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::Arcade;
use super::demo::KIOSK;
use crate::games::GameKind;
use crate::session::Name;
use crate::store::tests::Scratch;
use crate::tui::Opening;
use crate::tui::app::Message;
use crate::tui::route::Route;
use crate::tui::simulation::Simulation;

/// The first move wins.
const EASY_WIN: &str = "[chocolate]\nbars = '2x1'\nlevel = 'perfect'";
const HALL: &str = "Today's best";

fn stand(players: Value) -> Arcade {
    Arcade::in_folder(with_players(players), EASY_WIN, KIOSK)
}

fn with_players(players: Value) -> Scratch {
    Scratch::new().with(
        "players.json",
        json!({"v": 1, "players": players}).to_string(),
    )
}

/// Someone who signed today, with the first stars of dice.
pub(super) fn visitor(name: &str, stars: u32) -> Value {
    json!({"name": name, "stars": {"dice": Vec::from_iter(1..=stars)}, "visited": Timestamp::now()})
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

impl Simulation {
    /// From the show to the menu.
    pub(super) fn arrive(&mut self) -> &mut Self {
        self.seconds(1).press("k").seconds(1).leave_game()
    }

    fn leave(&mut self) -> &mut Self {
        self.seconds(181).shows("Press any key to play")
    }

    pub(super) fn open_signing(&mut self) -> &mut Self {
        self.app.cx.open(Route::Signing);
        self.send(Message::Tick);
        self
    }

    fn win(&mut self) -> &mut Self {
        self.press("Home").start("Chocolate").press("Enter")
    }

    pub(super) fn earn_star(&mut self, number: usize) -> &mut Self {
        self.open_step(GameKind::Chocolate, number)
            .pass_step(&mut |_| {})
    }

    fn stars(&self) -> usize {
        GameKind::TAUGHT
            .iter()
            .map(|&game| self.app.cx.stars(game).count())
            .sum()
    }

    /// Whether the show comes to today's best within a few games.
    fn reaches_hall(&mut self) -> bool {
        (0..200).any(|_| self.seconds(1).screen().contains(HALL))
    }

    fn ranking(&self) -> Vec<String> {
        let champions = self.app.cx.champions();
        champions
            .iter()
            .map(|champion| champion.name.to_string())
            .collect()
    }
}

fn recorded_names(arcade: &Arcade) -> Vec<String> {
    let games = arcade.history();
    games
        .iter()
        .map(|game| game.players[0].id().to_owned())
        .collect()
}

#[test]
fn every_visit_starts_with_no_name_and_no_star_in_either_language() {
    for is_kiosk in [true, false] {
        let players = json!([{"name": "Presenter"}, visitor("Visitor", 2), visitor("Visiteur", 3)]);
        let opening = Opening::Demo {
            is_kiosk,
            explains: false,
        };
        let mut arcade = Arcade::in_folder(with_players(players), EASY_WIN, opening);
        assert_eq!(arcade.arrive().stars(), 0);
        assert_eq!(arcade.earn_star(1).stars(), 1);
        arcade.leave().arrive();
        assert_eq!(arcade.stars(), 0);
        arcade
            .earn_star(2)
            .open_signing()
            .press("Zoé Enter")
            .leave();
        arcade
            .press("k")
            .shows("Visitor")
            .lacks("Zoé")
            .lacks("Presenter");
        assert_eq!(arcade.stars(), 0);

        let stored = arcade.scratch.store.roster();
        assert_eq!(stored.names().next(), Some(&name("Presenter")));
        assert_eq!(
            stored.stars(&name("Visitor"), GameKind::Chocolate).count(),
            0
        );
        assert_eq!(stored.stars(&name("Zoé"), GameKind::Chocolate).count(), 1);
    }
}

#[test]
fn unsigned_stars_follow_a_change_of_language_and_never_reach_the_disk() {
    let mut arcade = Arcade::in_folder(Scratch::new(), "", KIOSK);
    arcade
        .arrive()
        .earn_star(1)
        .press("Esc Esc")
        .select("Français")
        .press("Enter");
    assert_eq!(
        (arcade.app.cx.player(), arcade.stars()),
        (Some(name("Visiteur")), 1)
    );
    assert_eq!(arcade.scratch.store.roster().names().count(), 0);
}

#[test]
fn signing_claims_this_visits_games_and_no_others() {
    let mut arcade = stand(json!([]));
    arcade.arrive().win().leave();
    arcade.arrive().win().click_on("Give my name");
    arcade.hold_jobs();
    arcade
        .press("Zoé Enter")
        .shows(HALL)
        .shows("▶ Zoé")
        .shows("beat the Robot");
    arcade.release_jobs();
    assert_eq!(recorded_names(&arcade), ["Visitor", "Zoé"]);

    arcade
        .seconds(5)
        .press("k")
        .lacks("Give my name")
        .seconds(1);
    arcade.click_on("Play again").shows("Zoé").press("Enter");
    assert_eq!(recorded_names(&arcade), ["Visitor", "Zoé", "Zoé"]);
}

#[test]
fn the_key_that_signs_does_not_dismiss_the_hall_of_fame_and_the_show_then_goes_on() {
    let mut arcade = stand(json!([]));
    arcade
        .arrive()
        .earn_star(1)
        .open_signing()
        .press("Zoé Enter Enter Enter");
    arcade
        .seconds(9)
        .shows("any key to carry on")
        .lacks("comes back");
    arcade
        .seconds(10)
        .shows("comes back in 1 s")
        .shows("▶ Zoé")
        .shows("1 star");
    arcade
        .seconds(2)
        .shows("Press any key to play")
        .lacks("Zoé");
    assert!(arcade.app.cx.is_unsigned_visitor());
    assert!(arcade.reaches_hall());
    arcade
        .shows("Zoé")
        .lacks("▶ Zoé")
        .press("k")
        .shows("green square")
        .shows("▶ Visitor");
}

#[test]
fn a_name_can_be_given_with_the_arrows_alone() {
    let mut arcade = stand(json!([]));
    arcade.arrive().open_signing().shows(&"_".repeat(16));
    // The cursor stops at each edge.
    arcade.press("Up Left Right*20 Left Enter Left*20 Down Down Enter Enter");
    arcade.shows("Léé_").press("Down*5 Left*5 Enter");
    arcade.press("Up*5 Left*20 Enter").shows("Léa_");
    arcade.press("Down*3 Enter").is_on_menu();
    assert_eq!(arcade.app.cx.player().unwrap().as_str(), "Léa");
}

#[test]
fn esc_asks_before_it_throws_letters_away() {
    let mut arcade = stand(json!([]));
    arcade.arrive().open_signing().press("Esc").is_on_menu();
    arcade.open_signing().press("Zo Esc").shows("not be kept");
    arcade.press("Esc").shows("Zo_");
    arcade.press("Esc Enter").is_on_menu();
    assert!(arcade.app.cx.is_unsigned_visitor());
}

#[test]
fn a_name_can_be_given_with_the_mouse() {
    let mut arcade = stand(json!([visitor("Sam", 1)]));
    arcade
        .arrive()
        .open_signing()
        .click_on("Z")
        .click_on("Done");
    assert_eq!(arcade.app.cx.player(), Some(name("Z")));
    arcade.open_signing().click_on("Sam");
    assert_eq!(arcade.stars(), 1);
}

#[test]
fn a_returning_visitor_picks_or_retypes_their_name_and_finds_their_stars() {
    for keys in ["Up Right Enter", "lÉa Enter", "le Up*4 Enter"] {
        let mut arcade =
            stand(json!([{"name": "Presenter"}, visitor("Léa", 2), visitor("Sam", 1)]));
        arcade
            .arrive()
            .earn_star(1)
            .open_signing()
            .shows("Sam")
            .lacks("Presenter");
        arcade.press(keys).shows("▶ Léa").shows("3 stars");
        arcade.seconds(1).press("k").seconds(1).earn_star(2);
        let stored = arcade.scratch.store.roster();
        assert_eq!(stored.stars(&name("Léa"), GameKind::Chocolate).count(), 2);
    }
}

#[test]
fn the_menu_lets_a_visitor_pick_their_name_before_winning_anything() {
    let mut arcade = stand(json!([visitor("Léa", 2)]));
    arcade.arrive().select("Name").press("Enter Up Enter");
    arcade.is_on_menu().lacks(HALL);
    assert_eq!(arcade.stars(), 2);
}

#[test]
fn a_name_typed_in_the_set_up_is_a_signature() {
    let mut arcade = stand(json!([]));
    arcade
        .arrive()
        .win()
        .press("Esc")
        .select("Chocolate")
        .press("Enter");
    arcade.select("Your name").press("Zoé Enter");
    while arcade.app.cx.is_unsigned_visitor() {
        arcade.lacks("Your turn").press("Enter");
    }
    assert_eq!(arcade.app.cx.player(), Some(name("Zoé")));
    assert_eq!(recorded_names(&arcade), ["Zoé"]);
}

#[test]
fn a_name_is_plain_text_of_a_stated_length_and_nobodys_placeholder() {
    let mut arcade = stand(json!([]));
    arcade
        .arrive()
        .open_signing()
        .press("End Enter")
        .shows("at least one letter");
    for placeholder in ["visiteur", "VISITOR", "Joueur Space 2"] {
        arcade
            .press(placeholder)
            .press("Enter")
            .shows("everybody's name")
            .press("Backspace*9");
    }
    arcade.send(Event::Paste("e\u{301}\u{1b}[2J\u{202e}\nx".to_owned()));
    arcade
        .shows("é[2J_")
        .press("明*13")
        .shows("at most 16 letters")
        .press("Enter");
    assert_eq!(
        arcade.app.cx.player().unwrap().as_str(),
        format!("é[2J{}", "明".repeat(12))
    );
}

#[test]
fn a_deserted_signing_gives_no_name_and_leaves_nothing() {
    let mut arcade = stand(json!([]));
    arcade
        .arrive()
        .earn_star(1)
        .open_signing()
        .press("Zoé")
        .leave();
    assert_eq!((arcade.stars(), arcade.ranking().len()), (0, 0));
    arcade.arrive().open_signing().lacks("Zoé");
}

#[test]
fn the_best_are_ranked_by_stars_then_by_opponent_across_a_restart_until_midnight() {
    let yesterday =
        json!({"name": "Old", "stars": {"dice": [1, 2, 3]}, "visited": "2020-01-01T12:00:00Z"});
    let mut arcade = stand(json!([
        yesterday,
        visitor("Two", 2),
        visitor("Winner", 1),
        visitor("One", 1),
        visitor("None", 0)
    ]));
    arcade
        .arrive()
        .win()
        .open_signing()
        .press("Winner Enter")
        .leave();
    arcade.arrive().open_signing().press("One Enter");

    let mut arcade = Arcade::open(arcade.scratch, KIOSK);
    assert_eq!(arcade.ranking(), ["Two", "Winner", "One"]);
    assert!(arcade.reaches_hall());
    arcade.shows("Winner").shows("beat the Robot").lacks("Old");
    arcade.sleep(Duration::from_hours(25));
    arcade.seconds(10);
    assert!(!arcade.reaches_hall());
    arcade
        .shows("visitors 0 – 0 machine")
        .arrive()
        .open_signing()
        .shows("Winner");
}

#[test]
fn whoever_has_just_signed_is_in_view_whatever_their_rank() {
    let crowd: Vec<Value> = (0..40)
        .map(|number| visitor(&format!("Child {number}"), 3))
        .collect();
    let mut arcade = stand(json!(crowd));
    arcade.arrive().earn_star(1).open_signing();
    for number in (0..40).rev() {
        let key = if number == 39 { "Up" } else { "Right" };
        arcade.press(key).shows("▶ Child");
    }
    arcade.press("Zoé Enter").shows("41. ▶ Zoé");
    assert_eq!(arcade.ranking()[40], "Zoé");
}

#[test]
fn a_name_removed_from_another_terminal_leaves_the_running_show() {
    let mut arcade = stand(json!([visitor("Rude", 3), visitor("Sam", 1)]));
    assert_eq!(arcade.ranking(), ["Rude", "Sam"]);
    arcade
        .scratch
        .store
        .rename_player(&name("rude"), None)
        .unwrap();
    assert!(arcade.reaches_hall());
    arcade
        .shows("Sam")
        .lacks("Rude")
        .arrive()
        .open_signing()
        .lacks("Rude");
}
