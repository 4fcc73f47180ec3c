//! The map of the quest, the reveal of a secret, and the way to the challenges.

use std::time::Duration;

use super::Arcade;
use crate::games::GameKind;
use crate::quest::Path;
use crate::session::{Name, QuestStep, STEPS_PER_PATH};
use crate::store::RosterChange;
use crate::store::tests::Scratch;
use crate::tui::Opening;
use crate::tui::app::Message;

const PLAYERS: &str = r#"{"v":1,"players":[
    {"name":"Léa","stars":{"number":[1,2,3,4,5],"chocolate":[1,3]}},
    {"name":"Sam","streaks":{"matches":7}}]}"#;
const EVERY_STAR: &str = r#"{"v":1,"players":[{"name":"Léa","stars":{"number":[1,2,3,4,5],
    "chocolate":[1,2,3,4,5],"matches":[1,2,3,4,5],"dice":[1,2,3,4,5]}}]}"#;

fn on_map(players: &str, game: Option<GameKind>, settings: &str) -> Arcade {
    let scratch = Scratch::new().with("players.json", players);
    Arcade::in_folder(scratch, settings, Opening::Quest { game, player: None })
}

/// As Léa, who has every star.
pub(super) fn in_challenges(game: GameKind, settings: &str) -> Arcade {
    let mut arcade = on_map(EVERY_STAR, Some(game), settings);
    arcade.press("Right Enter");
    arcade
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn chocolate(index: usize) -> QuestStep {
    let game = GameKind::Chocolate;
    QuestStep { game, index }
}

#[test]
fn the_map_opens_on_the_first_missing_step_and_hides_unfinished_secrets() {
    let mut arcade = on_map(PLAYERS, None, "");
    arcade.shows("Léa · 7 stars out of 20").shows("Step 2 ·");
    arcade
        .press("Up")
        .shows("Aim for the")
        .press("Down")
        .lacks("Leave a");
    arcade.press("Down").shows("Step 1 ·");
    arcade
        .press("Up End")
        .lacks("Leave a")
        .shows("3 more stars");
    arcade.press("Right Left").shows("Step 5 ·");
    arcade
        .press("End Enter")
        .shows("Step 2: Two small bars")
        .press("Esc");
    arcade.press("Esc").select("Secrets");
    arcade.shows("★★★★★").shows("★★☆☆☆");
}

#[test]
fn back_from_a_step_the_cursor_is_on_the_first_missing_one() {
    let mut arcade = on_map(PLAYERS, Some(GameKind::Chocolate), "");
    for (earned, next) in [(4, "Step 2 ·"), (1, "Step 4 ·"), (3, "found this secret")] {
        arcade.press("Enter").lacks("stars out of 20");
        arcade.app.cx.earn_star(chocolate(earned));
        arcade.press("Esc").shows(next);
    }
    arcade.press("Enter").shows("Always leave a square");
}

#[test]
fn the_cursor_stops_at_the_edges_of_the_map_and_every_step_is_named() {
    let mut arcade = on_map(PLAYERS, Some(GameKind::Matches), "");
    for name in [
        "One row",
        "The traps",
        "The mirror",
        "The packets",
        "The secret",
    ] {
        arcade.shows(name);
    }
    arcade.press("Down*5 Left*5").shows("Step 1 · Two alike");
}

#[test]
fn a_small_window_draws_no_star_for_a_step_that_is_not_passed() {
    let mut arcade = on_map(PLAYERS, Some(GameKind::Dice), "");
    let screen = arcade.screen();
    let path = screen
        .lines()
        .find(|line| line.contains("Chocolate"))
        .unwrap();
    let marks = path.chars().filter(|&c| c == '★' || c.is_ascii_digit());
    assert_eq!(String::from_iter(marks), "★2★45");
}

#[test]
fn a_star_earned_by_another_copy_shows_when_the_map_opens() {
    let mut arcade = on_map(PLAYERS, None, "");
    arcade.press("Esc");
    let store = arcade.scratch.store.clone();
    for player in ["Léa", "Sam"] {
        let star = RosterChange::Star(name(player), chocolate(1));
        store.change_roster(&star).unwrap();
    }
    arcade.select("Secrets").press("Enter");
    arcade.shows("Léa · 8 stars").shows("Step 4 ·");
}

#[test]
fn the_player_is_changed_with_the_arrows_or_by_typing() {
    let mut arcade = on_map(PLAYERS, Some(GameKind::Number), "");
    let latest = |arcade: &Arcade| arcade.scratch.store.roster().names().next().cloned();
    arcade.press("Up Enter Up Right").shows("▶ Sam");
    arcade.press("Esc").shows("Léa · 7 stars");
    assert_eq!(latest(&arcade), Some(name("Léa")));
    arcade
        .press("Up Enter Up Right Enter")
        .shows("Sam · 0 stars")
        .shows("Step 1 ·");
    assert_eq!(latest(&arcade), Some(name("Sam")));
    arcade.press("n Zoé Enter").shows("Zoé · 0 stars");
    assert_eq!(latest(&arcade), Some(name("Zoé")));
}

#[test]
fn the_mouse_opens_a_card_and_the_player() {
    let mut arcade = on_map(PLAYERS, None, "");
    arcade.click_on("Léa").shows("Sam").seconds(1);
    arcade
        .press("Esc")
        .click_on("Number")
        .seconds(1)
        .click_on("Aim for the");
    arcade.shows("Guess the middle");
    arcade.click_on("The other secrets").shows("Step 2 ·");
}

#[test]
fn a_streak_or_a_finished_path_opens_the_challenges() {
    let mut arcade = on_map(PLAYERS, Some(GameKind::Matches), "");
    arcade.press("Right*9").lacks("Endless");
    arcade
        .press("n Up Right Enter Right*9")
        .shows("streak is 7");
    arcade.press("Enter").shows("Find the winning move");
    arcade.press("Esc").shows("Endless challenges");

    let mut arcade = on_map(PLAYERS, Some(GameKind::Number), "");
    arcade.press("Enter Down Down Enter").shows("safest guess");
}

#[test]
fn only_a_safe_guess_solves_a_challenge_of_the_secret_number() {
    let mut arcade = in_challenges(GameKind::Number, "");
    for _ in 0..8 {
        arcade.press("Enter").shows("Missed!").lacks("opponent");
        arcade.press("Enter Enter");
        let [low, high] = ["Home", "End"].map(|key| super::number::guess_in(arcade.press(key)));
        let middle = low.midpoint(high);
        arcade.press(&format!("{middle} Enter")).shows("Well done!");
        arcade.press("Enter");
        if arcade.screen().contains("Large numbers") {
            return;
        }
    }
    panic!("the lessons do not advance");
}

#[test]
fn every_secret_leads_to_its_hardest_game() {
    for &game in GameKind::ALL {
        let mut arcade = on_map(EVERY_STAR, Some(game), "");
        let in_full = Path::of(game).secret.in_full.get(&arcade.app.cx.text);
        arcade.press("Enter").shows(&in_full[..12]);
        assert_eq!(arcade.app.next_tick(), None);
        let opponent = if game.is_duel() { "Robot" } else { "Devil" };
        arcade.shows("▶ The other secrets").shows("Esc the secrets");
        arcade
            .press("Down")
            .shows(&format!("▶ Take on the {opponent}"));
        let screen = arcade.press("Enter").screen();

        assert!(
            screen.contains("Léa") && screen.contains(opponent),
            "{screen}"
        );
    }
}

#[test]
fn the_reveal_ends_by_itself_or_at_a_key_which_does_nothing_else() {
    let mut arcade = on_map(EVERY_STAR, Some(GameKind::Chocolate), "animation = true");
    arcade.press("Enter").lacks("Take on");
    arcade.wait(Duration::from_millis(2500), |app| drop(app.screen()));
    arcade.shows("Take on");
    assert_eq!(arcade.app.next_tick(), None);

    arcade.press("Esc Enter").lacks("Take on");
    arcade.press("Enter*3").shows("Take on");
    arcade.seconds(1).press("Esc").seconds(2).shows("20 stars");
    assert_eq!(arcade.app.next_tick(), None);
    arcade.press("Esc").shows("Settings");
}

#[test]
fn a_player_with_only_stars_can_be_renamed_and_forgotten() {
    let mut arcade = on_map(PLAYERS, None, "");
    arcade.press("Esc").select("Scores").press("Enter");
    arcade
        .press("Enter")
        .shows("Chocolate: 2 stars")
        .press("Esc");
    arcade
        .press("Enter Right Enter Zoé Enter Left Enter")
        .shows("Zoé")
        .lacks("Léa");
    let stars = |arcade: &Arcade| {
        let roster = arcade.scratch.store.roster();
        roster.stars(&name("Zoé"), GameKind::Chocolate).count()
    };
    assert_eq!(stars(&arcade), 2);
    arcade.press("Enter End Enter Left Enter").lacks("Zoé");
    assert_eq!(stars(&arcade), 0);
}

#[test]
fn a_visitor_is_offered_to_sign_from_the_map_and_from_a_secret() {
    let stand = Opening::Demo {
        is_kiosk: true,
        explains: false,
    };
    let scratch = Scratch::new().with("players.json", EVERY_STAR);
    let mut arcade = Arcade::in_folder(scratch, "", stand);
    arcade.press("Enter").seconds(2);
    for index in 0..STEPS_PER_PATH {
        arcade.app.cx.earn_star(chocolate(index));
    }
    arcade.app.cx.open_quest_map(GameKind::Chocolate);
    arcade.send(Message::Tick);
    arcade
        .shows("Visitor · 5 stars")
        .press("n")
        .lacks("5 stars out of")
        .lacks("Léa");
    arcade.press("Esc Enter").shows("▶ Give my name");
    arcade
        .press("Enter")
        .lacks("Take on")
        .press("Esc")
        .shows("Take on");
}

#[test]
fn the_picture_of_the_matches_secret_is_all_in_pairs() {
    let mut arcade = on_map(EVERY_STAR, Some(GameKind::Matches), "");
    arcade.press("Enter").shows("✓").lacks("✗");
}
