//! The opponent beside the board.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::buffer::Cell;

use super::Arcade;
use crate::store::settings::LanguageChoice;
use crate::text::layout::wrap;
use crate::text::{Character, Cue, Text};
use crate::tui::simulation::Simulation;
use crate::tui::theme::Theme;

const GAMES: [(&str, &str); 4] = [
    ("Chocolate", "The Fox"),
    ("Matches", "The Fox"),
    ("Dice", "The Fox"),
    ("Secret", "The computer"),
];
/// Where the opponent stands at 80x24: the first column, and the rows of its bubble and face.
const FIRST_COLUMN: u16 = 60;
const ROWS: std::ops::Range<u16> = 1..19;

impl Simulation {
    /// The cells of the opponent's column, colours included.
    fn opponent(&mut self) -> Vec<Cell> {
        self.screen();
        let cells = &self.buffer;
        ROWS.flat_map(|y| (FIRST_COLUMN..80).map(move |x| cells[(x, y)].clone()))
            .collect()
    }

    /// What is written in bubbles, whose paper is the colour of text.
    fn speech(&mut self) -> String {
        self.screen();
        let paper = Theme::DARK.text.into();
        let cells = self.buffer.content.iter();
        let in_bubble = cells.filter(|cell| cell.bg == paper && cell.symbol() != "▄");
        let letters: String = in_bubble.map(|cell| cell.symbol()).collect();
        letters.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn says(&mut self, character: Character, cue: Cue) -> &mut Self {
        let (speech, screen) = (self.speech(), self.screen());
        let lines = self.app.cx.text.lines_of(character, cue);
        assert!(lines.contains(&speech), "{speech:?}, {cue:?}\n{screen}");
        self
    }
}

#[test]
fn every_game_has_its_opponent_in_the_smallest_window_until_the_lens_opens() {
    for (game, name) in GAMES {
        let mut arcade = Arcade::with("[dice]\nfirst = 'human'");
        arcade.send(Event::Resize(78, 23));
        let character = match name {
            "The Fox" => Character::Fox,
            _ => Character::Computer,
        };
        arcade.start(game).shows(name).says(character, Cue::Greets);
        assert_eq!(arcade.press("x").speech(), "");
    }
}

#[test]
fn it_reacts_to_a_big_bite_a_move_an_undo_and_a_long_wait() {
    let mut arcade = Arcade::with("animation = true\n[matches]\nrows = '9,1,1'\nlevel = 'perfect'");
    let robot = Character::Robot;
    arcade
        .start("Matches")
        .press("Enter")
        .says(robot, Cue::Thinks);
    arcade.seconds(2).says(robot, Cue::Moves);
    assert_eq!(arcade.seconds(5).speech(), "");
    arcade.seconds(8).says(robot, Cue::Nags);
    arcade.press("u").says(robot, Cue::Objects);
    arcade.press("Left*6 Enter").says(robot, Cue::Gasps);
}

/// The same keys under both endings: the Robot can win one of the games, and not the other.
#[test]
fn it_looks_and_talks_the_same_whether_it_is_winning_or_losing() {
    let watch = |last_wins: bool| {
        let mut arcade = Arcade::with(&format!(
            "animation = true\n[matches]\nlevel = 'perfect'\nrows = '1,1,1,1,1,1'\n\
             last_wins = {last_wins}"
        ));
        arcade.start("Matches");
        let mut seen = Vec::new();
        for _ in 0..2 {
            arcade.press("Enter");
            arcade.wait(Duration::from_secs(15), |app| seen.push(app.opponent()));
        }
        arcade.finish("Enter");
        (seen, arcade.screen().contains("The Robot wins"))
    };
    let ((winning, has_won), (losing, has_won_too)) = (watch(true), watch(false));
    assert!(has_won && !has_won_too);
    assert!(winning.iter().any(|frame| *frame != winning[0]));
    assert!(winning == losing);
}

#[test]
fn no_line_is_said_twice_in_a_visit() {
    let mut arcade = Arcade::with("[matches]\nrows = '1'");
    let mut heard = Vec::new();
    for _ in 0..8 {
        heard.push(arcade.start("Matches").speech());
        heard.push(arcade.press("Enter").speech());
        arcade.press("Esc");
    }
    heard.retain(|line| !line.is_empty());
    let distinct = std::collections::HashSet::<_>::from_iter(&heard);
    assert!(
        heard.len() >= 8 && distinct.len() == heard.len(),
        "{heard:?}"
    );
}

#[test]
fn a_round_is_not_given_away_while_the_dice_roll() {
    let mut arcade = Arcade::with("animation = true\n[dice]\nfirst = 'computer'");
    let mut rounds_remarked_on = 0;
    arcade.start("Dice");
    // The person rolls last in every other round.
    for _ in 0..2 {
        assert_eq!(arcade.seconds(5).press("Space Enter").speech(), "");
        rounds_remarked_on += u32::from(!arcade.seconds(2).speech().is_empty());
        arcade.press("Enter").seconds(5).press("Enter");
        arcade.seconds(5).press("Enter");
    }
    assert!(rounds_remarked_on > 0);
}

#[test]
fn an_idle_game_soon_asks_for_no_tick_and_one_with_no_animation_never_does() {
    for (game, _) in GAMES {
        let mut arcade = Arcade::with("animation = true");
        assert!(arcade.start(game).wait(Duration::from_secs(20), |_| {}) > 0);
        assert_eq!(arcade.app.next_tick(), None, "{game}");
        assert_eq!(Arcade::with("").start(game).app.next_tick(), None, "{game}");
    }
    let mut arcade = Arcade::with("animation = true\n[matches]\nrows = '1'");
    arcade.start("Matches").finish("Enter").seconds(5);
    assert_eq!(arcade.says(Character::Fox, Cue::Wins).app.next_tick(), None);
}

#[test]
fn every_line_fits_the_narrowest_bubble() {
    use Cue::{Concedes, Greets, Loses, Moves, Nags, Objects, Scores, Thinks, Wins};
    for text in [LanguageChoice::English, LanguageChoice::French].map(Text::new) {
        for character in Character::ALL {
            for cue in [
                Greets, Thinks, Moves, Nags, Objects, Scores, Concedes, Wins, Loses,
            ] {
                for line in text.lines_of(character, cue) {
                    let rows = wrap(&line, 14);
                    assert!(rows.join(" ") == line && rows.len() <= 3, "{rows:?}");
                }
            }
        }
    }
}
