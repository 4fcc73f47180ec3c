//! The machine that learns.

use super::Arcade;
use crate::tui::route::Route;
use crate::tui::theme::{Rgb, Theme};

fn learning(matches: u8, max_take: u8, settings: &str) -> Arcade {
    let mut arcade = Arcade::with(settings);
    arcade.go_to(Route::Learner { matches, max_take });
    arcade
}

#[test]
fn the_cups_are_full_to_the_rim_from_the_first_frame() {
    let theme = Theme::DARK;
    for (matches, max_take) in [(4, 2), (8, 2), (8, 3), (16, 4)] {
        for (columns, rows) in [(80, 24), (120, 34), (200, 55)] {
            let mut arcade = learning(matches, max_take, "");
            let (_, foot) = arcade.resized(columns, rows).find("● take 1");
            let has = |y: u16, colour: Rgb| {
                let mut cells = (0..columns).map(|x| &arcade.buffer[(x, y)]);
                cells.any(|cell| [cell.fg, cell.bg].contains(&colour.into()))
            };
            let glass = (0..foot as u16 - 1).rev();
            let rim = glass.take_while(|&y| has(y, theme.border)).last().unwrap();
            let top_bead = theme.series(usize::from(max_take) - 1);
            assert!(
                has(rim, top_bead) || has(rim + 1, top_bead),
                "{matches} at {columns}"
            );
        }
    }
}

#[test]
fn the_rule_is_told_and_the_cup_pointed_at_is_the_one_that_the_move_leads_to() {
    let mut arcade = learning(8, 2, "");
    arcade.shows("last match loses").shows("▶7").lacks("▶8");
}

#[test]
fn enter_says_that_it_stops_the_training_and_does() {
    let mut arcade = learning(8, 2, "");
    arcade.press("t").seconds(1).shows("Enter stop");
    arcade
        .press("Enter")
        .seconds(60)
        .lacks("training")
        .lacks("of 500");
}

#[test]
fn the_button_that_trains_names_the_trainer_and_the_cursor_stops_at_the_edge() {
    let mut arcade = learning(4, 2, "");
    arcade.finish("Enter").press("Left").shows("▶ Play again");
    arcade
        .press("Down Right*5 Left")
        .shows("▶ Train it against the Fox");
    arcade
        .seconds(1)
        .press("Enter")
        .shows("training against the Fox");
}

#[test]
fn it_can_be_played_stepped_trained_and_reset() {
    let mut arcade = Arcade::with("");
    arcade
        .start("Machine")
        .shows("▶7")
        .press("Enter")
        .seconds(1)
        .shows("From cup 7");
    arcade
        .press("t")
        .seconds(60)
        .shows("of 500")
        .lacks("bad habits");
    assert_eq!(arcade.app.next_tick(), None);
    arcade
        .press("z")
        .shows("Wins: 0 of 0")
        .press("Space")
        .shows("draws a bead")
        .press("Up t")
        .seconds(60)
        .shows("bad habits");
}
