//! What the table of dice poker tells a newcomer.

use std::collections::BTreeSet;

use super::Arcade;
use crate::games::dice::{self, Dice};
use crate::games::{GameKind, Options, Seat};

/// Plays on from two hands, of which the second is final.
fn facing(written: &str, settings: &str) -> Arcade {
    let options = Options::classroom(GameKind::Dice);
    let mut arcade = Arcade::exploring(options, written, false, settings);
    arcade.resized(120, 34).press("Enter");
    arcade
}

#[test]
fn the_first_screen_has_at_most_55_words() {
    for language in ["en", "fr"] {
        let mut arcade = Arcade::with(&format!("language = '{language}'\nanimation = true"));
        let screen = arcade.resized(120, 34).start("oker").seconds(3).screen();
        let is_a_word = |word: &&str| word.contains(char::is_alphabetic);
        let words = screen.split_whitespace().filter(is_a_word).count();
        assert!((30..=55).contains(&words), "{words} words in\n{screen}");
    }
}

#[test]
fn the_table_says_what_enter_will_do() {
    let mut arcade = facing("3 3 6 1 2 / 3 5 4 4 5", "");
    arcade
        .shows("to beat 2 pairs")
        .shows("Enter: keep them all")
        .lacks("reroll?");
    arcade.press("Up").shows("Enter: reroll one die");
    arcade.press("Right Space").shows("Enter: reroll 2 dice");
    arcade
        .press("Down Down Left Up")
        .shows("Enter: keep them all");
    arcade
        .click_on("Enter: keep")
        .shows("\"2 pairs\" beats \"a pair\"");
}

#[test]
fn the_cursor_follows_the_sorted_hand_and_stops_at_its_ends() {
    let mut arcade = facing("1 3 6 3 2 / 3 5 4 4 5", "");
    arcade
        .press("Right*9 Up x")
        .shows("This choice: keep 2 3 3 6");
    arcade.press("Left*9 Up").shows("This choice: keep 2 3 6");
}

#[test]
fn many_dice_lie_in_their_groups_from_the_largest() {
    let mut arcade = Arcade::with("[dice]\ndice = 30\nfirst = 'human'");
    let screen = arcade.start("Dice").screen();
    let first_row = usize::from(arcade.app.targets.borrow().cursor.unwrap().y) - 1;
    let rows = screen
        .lines()
        .skip(first_row)
        .take_while(|row| !row.contains("Player 1"));
    let shown = Vec::from_iter(rows.flat_map(str::bytes).filter(u8::is_ascii_digit));
    let sizes = Vec::from_iter(shown.chunk_by(u8::eq).map(<[u8]>::len));
    assert_eq!((shown.len(), sizes.len()), (30, 6), "{shown:?}");
    assert!(sizes.iter().rev().is_sorted(), "{shown:?}");
}

#[test]
fn hands_have_a_childs_name_and_then_the_exercises() {
    let mut arcade = facing("2 5 2 5 2 / 3 1 4 2 5", "language = 'fr'");
    arcade
        .shows("3 pareils + 2 pareils (House)")
        .shows("une suite (Straight)");
    arcade.shows("Ta main gagne déjà");
}

#[test]
fn both_players_stand_on_the_staircase_in_the_smallest_window() {
    let mut arcade = facing("3 3 6 1 2 / 4 4 4 4 5", "");
    let screen = arcade
        .resized(78, 23)
        .shows("none pair 2 pairs 3 run 3+2 4 5")
        .screen();
    let floor = arcade.find("none").1 as usize;
    let stairs = Vec::from_iter(screen.lines().take(floor).skip(floor - 4));
    let row_of = |name| {
        stairs
            .iter()
            .position(|line| line.contains(name))
            .expect(&screen)
    };
    assert!(row_of("The Fox") < row_of("Player 1"), "{screen}");
}

#[test]
fn a_round_ends_by_showing_what_decided_it() {
    use dice::{Scoring::*, Ties};
    for (written, scoring, ties, reason) in [
        (
            "5 5 2 2 1 / 3 3 4 4 6",
            Classic,
            Ties::Groups,
            "2 pairs each: 5s beat 4s",
        ),
        ("5 5 2 2 1 / 5 5 4 4 6", Classic, Ties::Groups, "4s beat 2s"),
        (
            "1 2 3 4 5 / 2 3 4 5 6",
            Classic,
            Ties::Groups,
            "the 6 beats the 5",
        ),
        (
            "3 3 1 2 4 / 3 3 1 2 6",
            Classic,
            Ties::Groups,
            "only matching dice count",
        ),
        (
            "3 3 1 2 4 / 3 3 1 2 6",
            Classic,
            Ties::Kickers,
            "the 6 beats the 4",
        ),
        (
            "3 3 1 2 4 / 6 6 1 2 4",
            Classic,
            Ties::None,
            "faces do not count",
        ),
        (
            "3 3 1 1 4 / 2 2 2 1 4",
            X2,
            Ties::Groups,
            "3 alike beat 2 alike",
        ),
        (
            "3 3 1 1 4 / 2 2 5 1 4",
            X2,
            Ties::Groups,
            "8 points against 4",
        ),
        (
            "3 3 3 1 1 1 / 2 2 2 2 5 4",
            X10,
            Ties::Groups,
            "4 alike beat 3 alike",
        ),
    ] {
        let rules = dice::Rules {
            ranking: dice::Ranking { scoring, ties },
            ..dice::Rules::default()
        };
        let mut arcade = Arcade::exploring(Options::Dice(rules), written, false, "");
        arcade.resized(120, 34).press("Enter").lacks(reason);
        arcade.press("Enter").shows(reason);
    }
}

#[test]
fn each_round_leaves_a_chip_that_points_at_its_winner() {
    let mut arcade = Arcade::with("[dice]\nrounds = 7\nreroll = false");
    let screen = arcade
        .resized(120, 34)
        .start("Dice")
        .press("Enter*5")
        .screen();
    let chips = screen
        .lines()
        .find(|line| line.contains("Round 6 / 7"))
        .expect(&screen);
    let position = arcade.saved_position();
    let points = Seat::BOTH.map(|seat| usize::from(position.of::<Dice>().unwrap().points(seat)));
    assert_eq!(
        ['▼', '▲'].map(|mark| chips.matches(mark).count()),
        points,
        "{screen}"
    );
}

#[test]
fn nothing_is_cut_off_at_the_limits_of_the_options() {
    let mut cut = BTreeSet::new();
    for dice in [1, 3, 5, 7, 12, 40, 100] {
        for (language, scoring) in [("en", "x2"), ("fr", "classic")] {
            let mut arcade = Arcade::with(&format!(
                "language = '{language}'\n[dice]\ndice = {dice}\nrounds = 99\nscoring = '{scoring}'"
            ));
            arcade.start("oker");
            for key in ["Up", "Enter", "Enter", "Enter"] {
                for (columns, rows) in [(78, 23), (120, 34)] {
                    arcade.resized(columns, rows).shows("/ 99");
                    let texts = arcade.shortened.iter();
                    cut.extend(texts.map(|text| format!("{dice} dice, {columns}: {text}")));
                }
                arcade.press(key);
            }
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_click_lifts_a_die_and_another_puts_it_back() {
    let mut arcade = facing("3 3 6 1 2 / 3 5 4 4 5", "");
    let (x, y) = arcade.find("▲");
    for plate in ["Enter: reroll one die", "Enter: keep them all"] {
        arcade.point(x, y - 3, true);
        arcade.seconds(1).shows(plate);
    }
}
