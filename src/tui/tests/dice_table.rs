//! What the table of dice poker tells a newcomer.

use crossterm::event::Event;

use super::Arcade;
use crate::games::{GameKind, Options};

fn explore(written: &str, settings: &str) -> Arcade {
    Arcade::exploring(Options::classroom(GameKind::Dice), written, false, settings)
}

#[test]
fn the_bar_and_the_cursor_show_how_to_reroll() {
    let mut arcade = Arcade::with("");
    arcade.start("Dice").send(Event::Resize(120, 34));
    arcade.shows("↑ reroll this one").shows("↑ reroll?");
    arcade.shows("Enter keep them all").lacks("Space");
    arcade.press("Up").shows("▲reroll").shows("Enter roll");
    arcade.click_on("keep this one").shows("↑ reroll?");
    arcade.press("Space").shows("▲reroll");
    arcade.press("?").shows("Space");
}

#[test]
fn the_compact_list_of_hands_has_examples_and_names_a_tie() {
    let mut arcade = Arcade::with("");
    arcade
        .resized(120, 24)
        .start("Dice")
        .shows("1 2 3 4 5")
        .shows("6 6 6 1 1");
    arcade.shows("6 6 6 6 6").shows("◀ both").lacks("▼");
}

#[test]
fn a_lone_round_has_no_score_and_its_choices_say_what_they_win() {
    let mut arcade = explore("3 3 6 1 2 / 3 5 4 4 5", "");
    arcade.shows("The opponent").lacks("· 0").lacks("↑↑");
    arcade.shows("wins 55.6%").shows("Each square is");
}

#[test]
fn once_the_match_is_over_the_tick_is_the_winners() {
    for rounds in 3..=9 {
        let mut arcade = Arcade::with(&format!("[dice]\nrounds = {rounds}"));
        let screen = arcade.start("Dice").finish("Enter").screen();
        let has_won = |name| screen.contains(&format!("{name} wins!"));
        for name in ["Player 1", "The Fox"] {
            let has_tick = screen.contains(&format!("✓ {name} ·"));
            assert_eq!(has_tick, has_won(name), "{screen}");
        }
    }
}
