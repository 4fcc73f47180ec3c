//! Tournaments, up to the thirty bots of a class.

use crossterm::event::Event;

use super::Arcade;
use crate::arena::Tournament;
use crate::games::{Computer, GameKind, Options};
use crate::session::{BotSpec, Player};
use crate::tui::app::Message;
use crate::tui::route::Route;

const SIZES: [(u16, u16); 3] = [(80, 24), (120, 34), (200, 55)];

/// Matches between so many of each level, and a bot that cannot start, which is entered first.
fn crowd(copies: [usize; 3], language: &str, (columns, rows): (u16, u16)) -> Arcade {
    let game = GameKind::Matches;
    let missing = BotSpec::new("absent", vec!["/no/such/bot".to_owned()]);
    let mut entrants = vec![Player::Bot(missing)];
    for (level, copies) in ["easy", "medium", "perfect"].into_iter().zip(copies) {
        let computer = Computer::standard(game.parse_strategy(level).unwrap());
        entrants.extend(vec![Player::Computer(computer); copies]);
    }
    let tournament = Tournament {
        games: 20,
        ..Tournament::new(Options::classroom(game), entrants, 1)
    };
    let mut arcade = Arcade::with(&format!("language = '{language}'\n"));
    arcade.send(Event::Resize(columns, rows));
    arcade.hold_jobs();
    arcade.app.cx.open(Route::Tournament(Box::new(tournament)));
    arcade.send(Message::Tick);
    arcade
}

/// The names of those who stand on the step that `name` is on.
fn step_of(arcade: &mut Arcade, name: &str) -> String {
    let (x, y) = arcade.find(name);
    let cell = |x: u16| &arcade.buffer[(x, y as u16)];
    let on_step = (0..arcade.buffer.area.width)
        .map(cell)
        .filter(|it| it.bg == cell(x as u16).bg);
    on_step
        .map(|it| it.symbol())
        .collect::<String>()
        .trim()
        .to_owned()
}

#[test]
fn thirty_entrants_are_all_in_sight_with_their_tiers() {
    for (language, tier, excluded) in [("en", 'T', "excluded"), ("fr", 'G', "exclu")] {
        for size in SIZES {
            let mut arcade = crowd([10, 10, 9], language, size);
            arcade.shows("absent").release_jobs();
            let screen = arcade.shows(excluded).lacks("page").screen();
            let members =
                [1, 2, 3].map(|number| screen.matches(&format!("{tier}{number}")).count());
            assert_eq!(members, [9, 10, 10], "{screen}");
            assert_eq!(arcade.shortened, [""; 0]);
        }
    }
}

#[test]
fn those_who_cannot_be_told_apart_share_a_step_of_the_podium() {
    for size in SIZES {
        let mut arcade = crowd([1, 0, 2], "en", size);
        arcade.release_jobs();
        assert_eq!(step_of(&mut arcade, "perfect"), "perfect · perfect");
        assert_eq!(step_of(&mut arcade, "easy"), "easy");
    }
}

#[test]
fn entrants_keep_their_lanes_until_the_end_and_the_cursor_stays_on_its_own() {
    let mut arcade = crowd([1, 1, 1], "en", SIZES[0]);
    assert!(arcade.find("easy").1 < arcade.find("perfect").1);
    arcade.press("Down").shows("▶ easy").release_jobs();
    arcade.shows("▶ easy").shows("rank 3");
    arcade.press("Up").shows("▶ medium").press("Up*3");
    arcade.shows("▶ perfect").shows("rank 1").press("Left*3");
    arcade.shows("● medium").shows("against medium");
    arcade.press("Right").shows("● easy").shows("against easy");
}

#[test]
fn a_larger_crowd_is_paged_from_its_leaders_to_the_excluded() {
    let mut arcade = crowd([20, 10, 10], "en", SIZES[0]);
    arcade.release_jobs();
    arcade.shows("page 1 of 2").shows("▶ perfect");
    arcade.lacks("absent").press("End").shows("page 2 of 2");
    arcade.shows("absent · excluded: could not start");
}

#[test]
fn among_a_few_the_excluded_comes_last_and_in_no_tier() {
    let mut arcade = crowd([1, 0, 1], "en", SIZES[0]);
    arcade.release_jobs();
    arcade.shows("T1").shows("T2").lacks("T3");
    assert!(arcade.find("T2").1 < arcade.find("excluded: could not start").1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_tournament_that_the_system_will_not_run_shows_the_error() {
    use std::io::Write;
    use std::os::unix::fs::PermissionsExt;

    // Linux runs no file that is open for writing.
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(b"#!/bin/sh\n").unwrap();
    std::fs::set_permissions(file.path(), PermissionsExt::from_mode(0o755)).unwrap();
    let words = vec![file.path().to_str().unwrap().to_owned()];
    let entrants = vec![Player::Bot(BotSpec::new("busy", words)); 2];
    let tournament = Tournament::new(Options::classroom(GameKind::Matches), entrants, 1);
    let mut arcade = Arcade::with("language = 'en'\n");
    arcade.hold_jobs();
    arcade.app.cx.open(Route::Tournament(Box::new(tournament)));
    arcade.send(Message::Tick);
    arcade.release_jobs();
    arcade.shows("Bots cannot be run").lacks("excluded");
}
