//! The lens of dice poker and its pages in the Explorer, by keys.

use crossterm::event::Event;

use super::Arcade;
use crate::games::{GameKind, Options};

const EXAMPLE: &str = "3 3 6 1 2 / 3 5 4 4 5";
const SIZES: [(u16, u16); 4] = [(78, 23), (80, 24), (120, 34), (200, 55)];

fn explore(written: &str, is_opening: bool, settings: &str) -> Arcade {
    let options = Options::classroom(GameKind::Dice);
    Arcade::exploring(options, written, is_opening, settings)
}

fn hands_of(dice: usize) -> String {
    let hand = |faces: &str| faces.chars().cycle().take(dice).collect::<String>();
    format!("{} / {}", hand("3361254"), hand("35445126"))
}

/// In the left half of the window and in the right, between the titles and the figures.
fn won_cells(arcade: &mut Arcade) -> [usize; 2] {
    let screen = arcade.screen();
    [0, 1].map(|half| {
        let rows = screen
            .lines()
            .map(|line| String::from_iter(line.chars().skip(100 * half).take(100)));
        let below = rows.skip_while(|row| !row.contains(" choice: ")).skip(1);
        let cells = below.take_while(|row| !row.contains("✓ wins"));
        cells.map(|row| row.matches('✓').count()).sum()
    })
}

#[test]
fn the_lens_opens_on_the_best_choice_beside_the_players() {
    let mut arcade = explore("4 4 4 1 2 / 2 2 2 2 6", false, "");
    arcade.press("m").lacks("No chance").press("Esc Enter x");
    arcade
        .shows("Best choice: keep 4 4 4")
        .shows("wins 11 times in 36");
    let screen = arcade.screen();
    let is_own = |line: &str| line.contains('▶') && line.contains("keep all the dice");
    assert!(screen.lines().any(is_own), "{screen}");
}

#[test]
fn the_grid_follows_the_cursor_and_agrees_with_its_sentence() {
    let mut arcade = explore(EXAMPLE, false, "");
    arcade
        .resized(200, 55)
        .shows("Keeping 3 3 6 wins 20 times in 36: no choice is better.");
    assert_eq!(won_cells(&mut arcade)[1], 20);
    arcade
        .press("m")
        .shows("Keeping all the dice is sure to lose");
    arcade.press("0 0 1 1 1").shows("wins 108 times in 216");
    assert_eq!(won_cells(&mut arcade), [108, 20]);
    arcade.press("0 0 1 0 0").shows("wins once in 6");
    assert_eq!(won_cells(&mut arcade), [1, 20]);
    arcade
        .press("1 1 1 1 1")
        .shows("This choice: reroll all the dice");
    arcade.shows("one chance in 100");
}

#[test]
fn a_choice_that_wins_more_and_is_still_worse_is_explained() {
    let mut arcade = explore("4 1 3 3 5 / 5 3 3 1 2", false, "");
    arcade.send(Event::Resize(120, 34));
    arcade
        .press("m 1 1 0 0 1")
        .shows("to lose less often, keep 3 3.");
    arcade.shows("loses 0%").shows("loses 13.9%");
    arcade.send(Event::Resize(80, 24));
    arcade.shows("loses 13.9%");
}

#[test]
fn a_click_on_a_listed_choice_lifts_its_dice() {
    let mut arcade = explore(EXAMPLE, false, "");
    arcade
        .press("m")
        .click_on("keep 3 3 6")
        .shows("20 times in 36");
}

#[test]
fn the_last_choice_stays_with_the_cell_that_came_up() {
    let mut arcade = explore(EXAMPLE, false, "");
    arcade
        .resized(120, 34)
        .press("m 0 0 0 1 1")
        .lacks("The dice fell");
    arcade
        .press("Enter")
        .shows("The dice fell")
        .shows("wins 55.6%");
    arcade.press("u").lacks("The dice fell").shows("wins 55.6%");
}

#[test]
fn both_sides_move_in_turn_and_the_opener_allows_for_the_reply() {
    let mut arcade = explore(EXAMPLE, true, "");
    arcade
        .resized(120, 34)
        .shows("one chance in 100")
        .shows("against the best reply");
    arcade.press("m Enter").lacks("against the best reply");
    arcade.press("Enter").shows("The final score is");
    arcade.press("u u").shows("against the best reply");
}

#[test]
fn with_no_reroll_the_lens_says_that_there_is_no_choice() {
    let mut arcade = Arcade::with("[dice]\nreroll = false");
    arcade.start("Dice").press("x").shows("nothing to choose");
}

#[test]
fn the_pages_of_choices_leave_none_out() {
    let mut arcade = explore("1 2 3 4 5 6 6 / 1 1 2 2 3 3 4", false, "");
    arcade.press("v").shows("your 96 choices");
    let mut listed = 0;
    while listed < 96 {
        let screen = arcade.shows(&format!("Choices {} to", listed + 1)).screen();
        listed += screen.lines().filter(|line| line.contains('%')).count();
        arcade.press("f");
    }
    assert_eq!(listed, 96);
    arcade.shows("Choices 1 to").press("b").shows("to 96 of 96");
}

#[test]
fn the_blackboard_works_out_the_value() {
    let mut arcade = explore("4 6 2 4 3 6 6 6 3", false, "");
    arcade.press("v v").shows("2X²").shows("X⁴").shows("10200");
    let mut arcade = explore("1 2 3 4 5", false, "");
    arcade.press("v v").shows("a straight is worth 1050");
}

#[test]
fn nothing_is_cut_off_whatever_the_number_of_dice() {
    let mut cut = std::collections::BTreeSet::new();
    let cases = [1, 2, 5, 6, 9, 21, 100].map(|dice| (dice, false));
    for (dice, is_opening) in cases.into_iter().chain([(5, true), (21, true)]) {
        for language in ["en", "fr"] {
            let settings = format!("language = '{language}'");
            let mut arcade = explore(&hands_of(dice), is_opening, &settings);
            for key in "v b v v m 1 1 1 1 Enter".split(' ') {
                arcade.press(key);
                for (columns, rows) in SIZES {
                    arcade.send(Event::Resize(columns, rows));
                    arcade.screen();
                    let texts = arcade.shortened.iter();
                    cut.extend(texts.map(|text| format!("{dice} dice, {columns}: {text}")));
                }
            }
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
