use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use super::Arcade;
use crate::games::GameKind;
use crate::store::tests::Scratch;
use crate::tui::Opening;

fn kiosk(settings: &str) -> Arcade {
    Arcade::in_folder(
        Scratch::with_history(),
        settings,
        Opening::Demo {
            is_kiosk: true,
            explains: false,
        },
    )
}

#[test]
fn the_demo_plays_every_game_under_the_lens_and_records_none() {
    let (mut arcade, mut titles) = (kiosk(""), BTreeSet::new());
    arcade.shows("The secret").shows("Press any key");
    arcade.wait(Duration::from_secs(300), |app| {
        // Only the lens marks the move that is about to be played.
        let screen = app.screen();
        titles.extend(screen.contains('✓').then(|| screen[9..16].to_owned()))
    });
    assert_eq!(
        (titles.len(), arcade.history().len()),
        (GameKind::ALL.len(), 9)
    );
}

#[test]
fn a_visitor_takes_over_scores_and_is_forgotten_after_a_minute() {
    let mut arcade = kiosk("[matches]\nlevel = 'perfect'");
    let settings = fs::read(arcade.scratch.config()).unwrap();
    arcade
        .press("k")
        .shows("Four games")
        .select("Français")
        .press("Enter Home")
        .start("Allumettes")
        .finish("Enter");
    arcade
        .press("Enter Enter")
        .seconds(59)
        .shows("À vous, Visiteur")
        .seconds(2)
        .shows("Press any key");
    arcade
        .shows("visitors 0 – 1 machine")
        .press("k")
        .lacks("Continue");
    assert_eq!(fs::read(arcade.scratch.config()).unwrap(), settings);
    assert!(arcade.scratch.store.unfinished().0.is_empty());
}

#[test]
fn a_kiosk_cannot_be_left_edited_or_made_to_start_a_bot() {
    let mut arcade = kiosk("[bots.dice]\nintruder = 'false'");
    arcade
        .press("k Ctrl-c Ctrl-z")
        .lacks("Settings")
        .lacks("Quit")
        .select("History")
        .press("Enter n Delete Enter Esc Esc");
    arcade
        .select("AI tournament")
        .press("Enter")
        .lacks("intruder")
        .press("Esc")
        .select("Dice")
        .press("Enter")
        .select("Opponent");
    for _ in 0..9 {
        arcade.press("Right").lacks("intruder");
    }
    arcade.press("Esc Esc").shows("Press any key");
    assert!(!arcade.has_quit && arcade.history().len() == 9);
    assert!(arcade.press("Ctrl-q").has_quit);
}
