//! The show, and how a visit begins and ends.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use super::Arcade;
use crate::games::GameKind;
use crate::store::tests::Scratch;
use crate::tui::Opening;

pub(super) const KIOSK: Opening = Opening::Demo {
    is_kiosk: true,
    explains: false,
};
const INVITATION: &str = "Press any key";

fn kiosk(settings: &str) -> Arcade {
    Arcade::in_folder(Scratch::with_history(), settings, KIOSK)
}

/// Every screen of five minutes of the show.
fn watch(arcade: &mut Arcade) -> BTreeSet<String> {
    let mut screens = BTreeSet::new();
    arcade.wait(Duration::from_secs(300), |app| {
        screens.insert(app.screen());
    });
    screens
}

#[test]
fn the_show_plays_every_game_and_keeps_every_secret() {
    for language in ["en", "fr"] {
        let mut arcade = kiosk(&format!("language = '{language}'"));
        let screens = watch(&mut arcade);
        let is_seen = |words: &str| screens.iter().any(|screen| screen.contains(words));
        for &game in GameKind::ALL {
            let name = arcade.app.cx.text.game_name(game.usual_mode());
            assert!(is_seen(&name), "{name}");
        }
        // Only the lens marks the move that is about to be played.
        for hint in [
            "%",
            "✓▶",
            "✓▼",
            "✓ −",
            "secret is to",
            "secret est d",
            "packet",
            "paquet",
            "half",
            "moitié",
            "milieu",
            "middle",
        ] {
            let betrays = |screen: &&String| screen.contains(hint);
            assert_eq!(screens.iter().find(betrays), None, "{hint}");
        }
        assert_eq!(arcade.history().len(), 9);
    }
}

#[test]
fn the_show_that_explains_plays_every_game_under_the_lens() {
    let opening = Opening::Demo {
        is_kiosk: false,
        explains: true,
    };
    let mut arcade = Arcade::in_folder(Scratch::new(), "", opening);
    arcade.shows("The secret").shows(INVITATION);
    let screens = watch(&mut arcade);
    let under_lens = screens.iter().filter(|screen| screen.contains('✓'));
    let titles: BTreeSet<&str> = under_lens.map(|screen| &screen[1..8]).collect();
    assert_eq!(titles.len(), GameKind::ALL.len());
}

#[test]
fn the_show_seats_and_names_the_opponent_whom_the_visitor_then_meets() {
    for (level, opponent) in [("easy", "Chick"), ("medium", "Fox"), ("perfect", "Robot")] {
        let mut arcade = kiosk(&format!("[chocolate]\nlevel = '{level}'"));
        let plate = format!("The {opponent}");
        let (column, _) = arcade.resized(120, 34).find(&plate);
        assert!(column > 60, "{}", arcade.screen());
        arcade.shows(&format!("{INVITATION} to play the {opponent}!"));
        arcade.press("k").shows("▶ Visitor").shows(&plate);
    }
}

#[test]
fn a_stand_never_mentions_ctrl_c() {
    for is_kiosk in [true, false] {
        let explains = false;
        let mut arcade =
            Arcade::in_folder(Scratch::new(), "", Opening::Demo { is_kiosk, explains });
        arcade.resized(200, 55).press("k").lacks("Ctrl");
        arcade
            .seconds(1)
            .press("?")
            .shows("Esc close")
            .lacks("Ctrl");
    }
}

#[test]
fn a_key_starts_the_game_on_show_under_its_rules_against_the_level_in_the_settings() {
    let settings =
        "[matches]\nlevel = 'easy'\nfirst = 'computer'\nrows = '9'\n[dice]\nlevel = 'perfect'";
    for &game in GameKind::ALL {
        let mut arcade = kiosk(settings);
        let name = arcade.app.cx.text.game_name(game.usual_mode());
        while !arcade.screen().lines().next().unwrap().contains(&name) {
            arcade.seconds(1);
        }
        arcade.press("k").shows("Visitor").lacks(INVITATION);
        match game {
            GameKind::Matches => arcade
                .shows("The Chick")
                .shows("▶ Visitor")
                .shows("last match loses")
                .shows("←↑↓ how many, where"),
            GameKind::Dice => arcade.shows("The Robot"),
            GameKind::Chocolate => arcade.shows("The Fox").shows("▶ Visitor"),
            GameKind::Number => arcade.shows("between 0 and 100").shows("in 7 guesses"),
        };
        arcade.seconds(1).leave_game().is_on_menu();
    }
}

#[test]
fn the_key_that_starts_a_game_makes_no_move() {
    let held = [660]
        .into_iter()
        .chain([40; 50])
        .map(|pause| (pause, "Enter"));
    let hammered = ["Enter", "Left", "Esc", "Enter", "Enter"].map(|key| (100, key));
    for presses in [held.collect(), hammered.to_vec()] {
        let mut arcade = kiosk("");
        let start = arcade.press("Enter").screen();
        for (pause, key) in presses {
            arcade.wait(Duration::from_millis(pause), |_| {});
            assert_eq!(arcade.press(key).screen(), start);
        }
        assert_ne!(arcade.seconds(1).press("Enter").screen(), start);
    }
}

#[test]
fn a_click_starts_the_game_too() {
    kiosk("").click_on(INVITATION).shows("▶ Visitor");
}

#[test]
fn a_visitor_takes_over_scores_and_is_forgotten_after_a_minute() {
    let mut arcade = kiosk("[matches]\nlevel = 'perfect'");
    let settings = fs::read(arcade.scratch.config()).unwrap();
    arcade
        .press("k")
        .seconds(1)
        .leave_game()
        .select("Français")
        .press("Enter Home")
        .start("Allumettes")
        .finish("Enter");
    arcade
        .press("Esc")
        .start("Allumettes")
        .press("Enter")
        .seconds(59)
        .shows("▶ Visiteur")
        .seconds(2)
        .shows(INVITATION);
    arcade
        .shows("visitors 0 – 1 machine")
        .press("k")
        .seconds(1)
        .leave_game()
        .lacks("Continue");
    assert_eq!(fs::read(arcade.scratch.config()).unwrap(), settings);
    assert!(arcade.scratch.store.unfinished().0.is_empty());
}

#[test]
fn a_kiosk_cannot_be_left_edited_or_made_to_start_a_bot() {
    let mut arcade = kiosk("[bots.dice]\nintruder = 'false'");
    arcade
        .press("k")
        .seconds(1)
        .leave_game()
        .press("Ctrl-c Ctrl-z")
        .lacks("Settings")
        .lacks("Quit")
        .select("Scores")
        .press("Enter n Delete Enter Esc Esc");
    arcade
        .select("Contest")
        .press("Enter")
        .lacks("intruder")
        .press("Esc")
        .select("Dice")
        .press("Enter");
    for _ in 0..9 {
        arcade.press("Right").lacks("intruder");
    }
    arcade.press("Esc Esc").shows(INVITATION);
    assert!(!arcade.has_quit && arcade.history().len() == 9);
    assert!(arcade.press("Ctrl-q").has_quit);
}
