//! The hint, the lens and the review of dice poker when a draw would settle the match.

use crossterm::event::Event;

use super::Arcade;
use crate::games::{GameKind, Options};

const FULL_HOUSES: &str = "1 1 6 6 6 / 1 1 6 6 6";
const PAIRS: &str = "4 1 3 3 5 / 5 3 3 1 2";
/// From the first die, the keys that set each need.
const MUST_WIN: &str = "Up";
const MAY_DRAW: &str = "Down";

fn explore(written: &str, is_opening: bool, need: &str, language: &str) -> Arcade {
    let options = Options::classroom(GameKind::Dice);
    let settings = format!("language = '{language}'");
    let mut arcade = Arcade::exploring(options, written, is_opening, &settings);
    arcade.send(Event::Resize(120, 34));
    let dice = written.chars().filter(char::is_ascii_digit).count();
    // Past the dice, the length and the role.
    for _ in 0..dice + 2 {
        arcade.press("Right");
    }
    arcade.press(need);
    arcade
}

/// Plays on from the Explorer's position.
fn play(written: &str, need: &str) -> Arcade {
    let mut arcade = explore(written, false, need, "en");
    arcade.press("Left Left Left Enter");
    arcade
}

#[test]
fn the_explorer_goes_through_the_needs() {
    let mut arcade = explore(FULL_HOUSES, false, MUST_WIN, "en");
    arcade.shows("must win");
    arcade.shows("Keeping 6 6 6 wins 15 times in 36: no choice is better.");
    arcade.shows("wins 41.7%").lacks("loses").lacks("expected");
    arcade.press("Up").shows("a tie will do");
    arcade.shows("Keeping all the dice is sure to tie: no choice is better.");
    arcade
        .press("Up")
        .shows("for points")
        .shows("expected score");
}

#[test]
fn when_a_draw_is_enough_every_figure_counts_it() {
    let mut arcade = explore(PAIRS, false, MAY_DRAW, "en");
    arcade
        .press("m 0 0 1 1 1")
        .shows("Keeping 3 3 never loses: no choice is better.");
    arcade
        .press("1 1 0 0 1")
        .shows("wins or ties 186 times in 216; it is better to");
    arcade.shows("wins or ties 86.1%").lacks("less often");
    arcade
        .press("Esc v")
        .shows("ranked by the chance of not losing");
    arcade.shows("win+draw").lacks("expected");
}

#[test]
fn the_responder_wants_the_opposite_of_the_opener() {
    let mut arcade = explore(FULL_HOUSES, true, MAY_DRAW, "en");
    arcade.shows("wins or ties 58.3% of the time against the best reply");
    arcade.shows("of not losing").press("m Enter");
    arcade
        .shows("Best choice: keep 6 6 6")
        .lacks("wins or ties");
}

#[test]
fn the_lens_of_a_game_says_what_the_round_must_bring() {
    play(FULL_HOUSES, MUST_WIN)
        .press("x")
        .shows("A tie would lose the game")
        .shows("Keeping 6 6 6 wins 15 times in 36");
}

#[test]
fn the_hint_says_why_before_it_says_what() {
    let mut arcade = play(FULL_HOUSES, MUST_WIN);
    arcade
        .press("i")
        .shows("A tie would lose the game. The best choice wins this round 41.7%");
    arcade.press("i i").shows("It is best to keep 6 6 6.");
    let mut arcade = play(PAIRS, MAY_DRAW);
    arcade.press("i").shows("A tie is enough to win the game.");
    arcade.shows("wins or ties this round 100%");
}

#[test]
fn the_review_gives_the_chance_that_was_thrown_away() {
    let mut arcade = play(FULL_HOUSES, MUST_WIN);
    arcade.press("Enter").seconds(5).click_on("Review");
    arcade.shows("A tie would lose the game. This choice wins the round 0% of the time:");
    arcade
        .shows("keep 6 6 6 (41.7%)")
        .shows("−0.42")
        .lacks("of a point");
    arcade
        .press("x")
        .shows("is sure to tie; it is better to keep 6 6 6")
        .lacks("This choice");
}

#[test]
fn nothing_is_cut_off_under_a_need() {
    let mut cut = std::collections::BTreeSet::new();
    let many = format!("{} / {}", "123456".repeat(4), "112345".repeat(4));
    for (written, is_opening) in [(PAIRS, false), (FULL_HOUSES, true), (&many, false)] {
        for (need, language) in [MUST_WIN, MAY_DRAW]
            .map(|need| [(need, "en"), (need, "fr")])
            .concat()
        {
            let mut arcade = explore(written, is_opening, need, language);
            for key in "v v v m 1 1 1 1 Enter".split(' ') {
                arcade.press(key);
                for (columns, rows) in [(78, 23), (80, 24), (120, 34), (200, 55)] {
                    arcade.send(Event::Resize(columns, rows));
                    arcade.screen();
                    let texts = arcade.shortened.iter();
                    cut.extend(texts.map(|text| format!("{columns}: {text}")));
                }
            }
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
