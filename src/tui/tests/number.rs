//! The secret number's board, its lens and its pages.

use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseEvent, MouseEventKind};

use super::Arcade;
use crate::games::{GameKind, Options};
use crate::tui::keys::Action;
use crate::tui::simulation::Simulation;
use crate::tui::targets::Hotspot;

const SIZES: [(u16, u16); 6] = [
    (78, 23),
    (100, 30),
    (120, 34),
    (130, 40),
    (200, 55),
    (80, 24),
];

fn against_the_devil(max: u32, settings: &str) -> Arcade {
    let mut arcade = Arcade::with(&format!("{settings}\n[number]\nmax = {max}\ndevil = true"));
    arcade.press("Enter Enter");
    arcade
}

fn exploring(max: u32, settings: &str) -> Arcade {
    let options = Options::classroom(GameKind::Number);
    Arcade::exploring(options, &max.to_string(), false, settings)
}

/// The figures of the line that begins with this one, whatever stands between them.
fn figures_of_line(screen: &str, first: u32) -> Vec<u32> {
    let figures = |line: &str| -> Vec<u32> {
        let words = line.split(|c: char| !c.is_ascii_digit());
        words.filter_map(|word| word.parse().ok()).collect()
    };
    let found = screen
        .lines()
        .map(figures)
        .find(|line| line.first() == Some(&first));
    found.unwrap_or_else(|| panic!("no line of {first} in\n{screen}"))
}

/// The guess on the tag where the terminal's cursor stands.
pub(super) fn guess_in(arcade: &mut Simulation) -> u32 {
    let screen = arcade.screen();
    let row = arcade.app.targets.borrow().cursor.unwrap().y;
    let line = screen.lines().nth(row.into()).unwrap().chars();
    let from_cursor = line.skip(arcade.app.targets.borrow().cursor.unwrap().x.into());
    let digits = String::from_iter(from_cursor.take_while(char::is_ascii_digit));
    digits
        .parse()
        .unwrap_or_else(|_| panic!("no guess in\n{screen}"))
}

/// The guesses that the mouse can reach, from the left.
fn within_reach(arcade: &mut Arcade) -> Vec<u32> {
    arcade.screen();
    let guess = |spot: &Hotspot| match &spot.hover {
        Some(Action::Aim(guess)) => guess.to_string().parse().ok(),
        _ => None,
    };
    let mut guesses = Vec::from_iter(
        arcade
            .app
            .targets
            .borrow()
            .hotspots
            .iter()
            .filter_map(guess),
    );
    guesses.dedup();
    guesses
}

#[test]
fn the_first_screen_has_at_most_35_words() {
    for language in ["en", "fr"] {
        for devil in [false, true] {
            let settings = format!("language = '{language}'\n[number]\ndevil = {devil}");
            let mut arcade = Arcade::with(&settings);
            arcade.press("Enter Enter").send(Event::Resize(120, 34));
            let screen = arcade.shows("100").screen();
            let is_word = |word: &&str| word.contains(char::is_alphanumeric);
            let words = screen.split_whitespace().filter(is_word).count();
            assert!(words <= 35, "{words} words in\n{screen}");
        }
    }
}

#[test]
fn the_guess_on_offer_is_no_end_no_middle_and_no_neighbour_of_the_last() {
    for max in [4, 6, 14, 100, 1000, 2_147_483_646] {
        let mut arcade = against_the_devil(max, "");
        let (mut low, mut high, mut last) = (0, max, u32::MAX);
        for _ in 0..=max.ilog2() {
            let guess = guess_in(&mut arcade);
            let (below, above) = (guess - low, high - guess);
            if high - low >= 4 {
                assert!(below.min(above) > 0 && below.abs_diff(above) > 1, "{guess}");
            }
            assert!(guess.abs_diff(last) > 1, "{guess} after {last}");
            (low, high) = if below > above {
                (low, guess - 1)
            } else {
                (guess + 1, high)
            };
            last = guess;
            arcade.press("Enter");
        }
        arcade.shows("no guesses left");
    }
}

#[test]
fn the_arrows_step_and_jump_and_stop_at_what_is_open() {
    let mut arcade = against_the_devil(100, "");
    arcade.shows("between 0 and 100 in 7 guesses");
    for (keys, guess) in [
        ("Right", 26),
        ("Up Up", 46),
        ("Down*9", 0),
        ("30 Enter Down*9", 31),
    ] {
        arcade.press(keys);
        assert_eq!(guess_in(&mut arcade), guess);
    }
    arcade
        .shows("Higher than")
        .shows("between 31 and 100. 6 guesses are left.");
    arcade
        .press("123")
        .shows("\"123\" is not a number from 0 to 100.");
}

#[test]
fn the_answers_of_the_safes_owner_stop_at_the_edge() {
    let mut arcade = Arcade::with("[number]\nlevel = 'perfect'");
    arcade
        .press("Enter Down Right Up Enter")
        .shows("you win if it lasts 7 guesses");
    arcade
        .lacks("▶ That")
        .press("Enter")
        .shows("First choose your answer");
    arcade.press("Right*3").shows("▶ Larger");
    arcade.press("Left*3").shows("▶ Smaller");
    arcade.press("Enter").shows("smaller or larger than 25?");
}

#[test]
fn a_hover_in_the_burst_that_closes_a_panel_does_not_reach_its_rows() {
    let mut arcade = Arcade::with("");
    arcade.press("Enter Down Right Up Enter Esc");
    let (column, row) = arcade.find("Leave the game");
    // No frame is drawn between the key and the mouse.
    arcade.press("Esc").send(Event::Mouse(MouseEvent {
        kind: MouseEventKind::Moved,
        column: column as u16,
        row: row as u16,
        modifiers: KeyModifiers::NONE,
    }));
    arcade.press("Enter").shows("First choose your answer");
}

#[test]
fn the_line_closes_in_until_the_mouse_reaches_every_possible_number() {
    for max in [1, 7, 14, 31, 101, 250, 1000, 65_536, 2_147_483_646] {
        let mut arcade = against_the_devil(max, "");
        let (mut low, mut high) = (0, max);
        while low < high {
            let offered = within_reach(&mut arcade);
            if high - low < 5 || max < 15 {
                assert_eq!(offered, Vec::from_iter(low..=high));
            } else {
                assert!(offered.len() > 5, "{low} to {high}");
                assert!(offered.iter().all(|guess| (low..=high).contains(guess)));
            }
            // The devil keeps the larger part, which this puts on each side in turn.
            let guess = low + (high - low) / 2 + (high - low) % 2;
            arcade.press(&format!("{guess} Enter"));
            if guess - low > high - guess {
                high = guess - 1;
            } else {
                low = guess + 1;
            }
        }
    }
}

#[test]
fn the_lens_follows_the_digits_and_agrees_with_its_sentence() {
    let mut arcade = against_the_devil(100, "");
    arcade
        .press("x 4")
        .shows("Guessing 4 may leave 96 numbers: that takes 8 guesses instead of 7.")
        .shows("✗ 8 guesses at worst")
        .shows("✓ 7 guesses at worst")
        .shows("too late");
    arcade
        .press("0")
        .shows("Guessing 40 leaves 60 numbers at most")
        .shows("30 numbers")
        .lacks("8 guesses")
        .lacks("too late");
    arcade
        .press("Enter 12")
        .shows("The number 12 is already ruled out")
        .shows("✗ 7 guesses at worst");
}

#[test]
fn the_mouse_chooses_a_guess_under_the_lens() {
    let mut arcade = against_the_devil(6, "");
    let (_, y) = arcade.press("x").find("With this guess");
    arcade.point(19, y + 3, false);
    arcade
        .shows("Guessing 3 leaves 3 numbers at most")
        .point(19, y + 3, true);
    arcade.lacks("Guessing 3 ");
}

#[test]
fn the_lens_is_the_same_whatever_the_secret() {
    let lens = |settings: &str| {
        let screen = Arcade::with(settings).press("Enter Enter x 20").screen();
        screen.lines().skip(1).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(lens(""), lens("[number]\ndevil = true"));
}

#[test]
fn the_lens_shows_the_computers_guess_and_keeps_the_answers() {
    Arcade::with("[number]\nlevel = 'thirds'")
        .press("Enter Down Right Up Enter x")
        .shows("Guessing 33 may leave 67 numbers")
        .shows("✗ 8 guesses at worst")
        .click_on("Smaller")
        .shows("Guessing 10 leaves 22 numbers at most");
}

#[test]
fn a_long_staircase_is_folded_and_says_so() {
    against_the_devil(2_147_483_646, "")
        .press("x")
        .shows("more guesses …")
        .shows("32✗")
        .shows("✓ 31 guesses at worst");
}

#[test]
fn the_explorer_marks_the_best_guesses_and_plays_both_sides() {
    let mut arcade = exploring(100, "");
    arcade
        .shows("safe: 37-63")
        .shows("Any number from 37 to 63");
    arcade.press("m 40 Enter").shows("Larger");
    arcade
        .press("<")
        .shows("Guessing 86 may leave 45 numbers")
        .shows("safe: 69-72");
    arcade.press("u u").shows("Guessing 25 may leave 75");
    arcade
        .press("40 Enter > Esc Enter")
        .shows("between 0 and 39.");
}

#[test]
fn the_tree_is_built_a_level_at_a_time() {
    let mut arcade = exploring(14, "");
    arcade.press("f").shows("leaves 14 to place");
    assert_eq!(
        figures_of_line(&arcade.press("f").screen(), 2),
        [2, 3, 11, 2, 3]
    );
    arcade
        .shows("1 + 2 = 3 numbers")
        .press("f f")
        .shows("the tree is full");
    assert_eq!(
        figures_of_line(&arcade.screen(), 4),
        [4, 0, 2, 4, 6, 8, 10, 12, 14, 8, 15]
    );
    arcade.press("b").shows("leaves 8 to place");
}

#[test]
fn the_figures_of_a_folded_tree_stay_level_with_it() {
    let screen = exploring(2_147_483_646, "").press("v").screen();
    let fold = screen.lines().find(|line| line.contains("more guesses"));
    assert!(!fold.unwrap().contains('+'), "{screen}");
    assert_eq!(figures_of_line(&screen, 31), [31, 1 << 30, (1 << 31) - 1]);
}

#[test]
fn the_costs_follow_the_maximum() {
    let mut arcade = exploring(100, "");
    arcade
        .press("v v")
        .shows(" 101 ")
        .shows(" 51.00")
        .shows(" 5.81 ✓");
    arcade.press("1000").shows(" 10 ✓").shows(" 501.00");
}

#[test]
fn nothing_is_cut_off_at_any_maximum() {
    let mut cut = std::collections::BTreeSet::new();
    let mut look = |mut arcade: Arcade, keys: &str| {
        for key in keys.split(' ') {
            arcade.press(key);
            for (columns, rows) in SIZES {
                arcade.send(Event::Resize(columns, rows));
                arcade.screen();
                let texts = arcade.shortened.iter().filter(|text| !text.is_empty());
                cut.extend(texts.map(|text| format!("{columns}: {text}")));
            }
        }
    };
    for language in ["language = 'en'\n", "language = 'fr'\n"] {
        for max in [1, 14, 100, 5000, 2_147_483_646] {
            look(
                against_the_devil(max, language),
                "Enter x 0 Enter x End Enter",
            );
            look(exploring(max, language), "Home v v m Enter < Enter =");
            let guessing = format!("{language}[number]\nmax = {max}\nlevel = 'perfect'");
            let mut arcade = Arcade::with(&guessing);
            arcade.press("Enter Down Right Up");
            look(arcade, "Enter x = Right Enter");
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn the_steps_come_down_one_after_another() {
    let mut arcade = against_the_devil(100, "animation = true");
    let mut steps_seen = Vec::new();
    arcade
        .seconds(2)
        .press("x")
        .wait(Duration::from_secs(2), |app| {
            let screen = app.screen();
            let counts = ["25 numbers", "6 numbers", "1 number"];
            steps_seen.push(
                counts
                    .iter()
                    .filter(|&count| screen.contains(&format!(" {count}")))
                    .count(),
            );
        });
    steps_seen.dedup();
    assert_eq!(steps_seen, [0, 1, 2, 3]);
}

#[test]
fn confetti_covers_no_word() {
    let mut arcade = against_the_devil(1, "animation = true");
    arcade.press("0 Enter").seconds(2).press("1 Enter");
    let mut frames = Vec::new();
    arcade.wait(Duration::from_secs(4), |app| frames.push(app.screen()));
    let first = frames.iter().position(|frame| frame.contains("Menu"));
    let frames = &frames[first.unwrap()..];
    assert!(frames.len() > 5);
    for frame in frames {
        for words in ["Play again", "was found in", "2 guesses are always"] {
            assert!(frame.contains(words), "{frame}");
        }
    }
}

#[test]
fn the_lens_gives_the_answer_and_says_when_it_takes_luck() {
    let mut arcade = against_the_devil(14, "");
    arcade.press("x 7 Enter").shows("than 7!").lacks("luck");
    let mut arcade = against_the_devil(14, "");
    arcade
        .press("x 0 Enter")
        .shows("than 0!")
        .shows("it takes luck")
        .lacks("✓");
}
