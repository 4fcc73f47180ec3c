//! The camp, by keys and with the mouse.

use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::StatefulWidget;

use super::Arcade;
use crate::games::Seat;
use crate::games::matches::{Ending, Matches};
use crate::session::MoveLog;
use crate::store::settings::LanguageChoice;
use crate::text::Text;
use crate::tui::boards::{self, BoardView, Lens, Scene};
use crate::tui::look::{Look, WindowSize};
use crate::tui::targets::Targets;
use crate::tui::theme::{Rgb, Theme};

fn playing(options: &str) -> Arcade {
    let mut arcade = Arcade::with(&format!("[matches]\n{options}"));
    arcade.start("Matches");
    arcade
}

/// The cells in which a pixel has this colour.
fn cells_in(arcade: &mut Arcade, colour: Rgb) -> Vec<Position> {
    arcade.screen();
    let (cells, colour) = (&arcade.buffer, Color::from(colour));
    let has_it = |&at: &Position| cells[at].bg == colour || cells[at].fg == colour;
    cells.area.positions().filter(has_it).collect()
}

fn heads(arcade: &mut Arcade) -> Vec<Position> {
    cells_in(arcade, Theme::DARK.match_head.light)
}

#[test]
fn the_first_screen_has_35_words_at_most() {
    for (settings, game) in [("", "Matches"), ("language = 'fr'", "Allumettes")] {
        let screen = Arcade::with(settings).start(game).resized(120, 34).screen();
        let is_a_word = |word: &&str| {
            word.chars()
                .any(|c| c.is_alphanumeric() || c == '←' || c == '↑')
        };
        assert!(
            screen.split_whitespace().filter(is_a_word).count() <= 35,
            "{screen}"
        );
    }
}

#[test]
fn the_sentence_is_the_rule_in_force_and_is_said_once() {
    let screen = playing("").screen();
    assert_eq!(
        screen.matches("the last match loses").count(),
        1,
        "{screen}"
    );
    playing("last_wins = true\nmax_take = 3")
        .shows("Whoever takes the last match wins. Take at most 3 at a time.");
}

#[test]
fn the_cursor_stops_at_every_edge() {
    let mut arcade = playing("rows = '9,2,12'\nmax_take = 3");
    arcade.press("Right Up").shows("▶ 8").shows("Enter take 1");
    arcade.press("Left*5").shows("▶ 6").shows("Enter take 3");
    arcade.press("Down").shows("▶ 0").shows("Enter take 2");
    arcade.press("Down*3").shows("▶ 10").shows("−2");
}

#[test]
fn the_mouse_lights_a_match_and_those_to_its_right() {
    let mut arcade = playing("rows = '5,5'");
    let first = heads(&mut arcade)[0];
    arcade.point(first.x.into(), first.y.into(), false);
    arcade.shows("Enter take 5");
}

#[test]
fn a_chosen_match_keeps_its_wood_in_a_small_window() {
    let mut arcade = playing("");
    arcade.press("Down*5 Left").screen();
    let head = arcade.app.targets.borrow().cursor.unwrap();
    let wood = Rgb::of(arcade.buffer[(head.x, head.y + 2)].bg).unwrap();
    assert!(wood.0 > 200 && wood.1 > 150, "{wood:?}");
}

#[test]
fn taken_matches_leave_nothing_and_move_no_other() {
    let mut arcade = playing("rows = '7,7'");
    let before = heads(&mut arcade);
    arcade.press("Left Enter").seconds(5);
    let after = heads(&mut arcade);
    assert!(after.len() < before.len());
    let is_in_line = |head: &Position| {
        before.iter().any(|it| it.x == head.x) && before.iter().any(|it| it.y == head.y)
    };
    assert!(after.iter().all(is_in_line));
    assert_eq!(cells_in(&mut arcade, Theme::DARK.border), []);
}

#[test]
fn taken_matches_go_to_whoever_took_them() {
    let mut arcade = Arcade::with("animation = true\n[matches]\nrows = '7,7'");
    arcade.start("Matches").seconds(1).press("Enter");
    let mut columns = Vec::new();
    arcade.wait(Duration::from_secs(5), |app| {
        app.screen();
        let is_flame = |at: &Position| {
            let is_between_seats = (19..61).contains(&at.x);
            is_between_seats && matches!(app.buffer[*at].bg, Color::Rgb(230.., _, ..70))
        };
        let flame = app.buffer.area.positions().find(is_flame);
        columns.extend(flame.map(|at| at.x));
    });
    let leftmost = columns.iter().position(|&x| x < 28).expect("it went left");
    assert!(columns[leftmost..].iter().any(|&x| x > 53), "{columns:?}");
}

#[test]
fn rows_begin_at_the_same_column_unless_they_form_a_pyramid() {
    let first_columns = |rows: &str| {
        let screen = playing(&format!("rows = '{rows}'")).screen();
        let first = |line: &str| line.chars().position(|c| c == '┃');
        let mut columns: Vec<usize> = screen.lines().filter_map(first).collect();
        columns.dedup();
        columns.len()
    };
    assert_eq!(first_columns("4,6,4,6,4,6,4,6,4,6"), 1);
    assert_eq!(first_columns("1,2,3,4,5,6,7,8,9,10"), 10);
}

#[test]
fn every_match_of_the_largest_game_is_in_sight() {
    let screen = playing("rows = '50,50,50,50,50,50,50,50,50,50'").screen();
    assert_eq!(screen.matches('┃').count(), 500, "{screen}");
}

#[test]
fn a_lone_row_says_how_many_will_be_left() {
    playing("rows = '16'").shows("this leaves");
}

#[test]
fn the_board_and_its_lens_stay_inside_any_area() {
    let text = &Text::new(LanguageChoice::French);
    let games = [
        (&[1, 3, 5, 7][..], None),
        (&[20], Some(3)),
        (&[50; 10], Some(24)),
    ];
    for ((rows, limit), has_pixels) in games.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let game = Matches::new(rows, Ending::LastLoses, limit, Seat::First).unwrap();
        let board = &*boards::latest(&MoveLog::new(game.into()));
        let (theme, size, now) = (&Theme::DARK, WindowSize::Small, Duration::ZERO);
        let look = Look {
            theme,
            text,
            size,
            now,
            has_pixels,
        };
        let sizes = [0, 1, 4, 11, 27, 50, 70]
            .map(|width| [0, 1, 2, 5, 9, 14].map(|height| (width, height)));
        for (&(width, height), lens) in sizes
            .as_flattened()
            .iter()
            .flat_map(|it| [(it, None), (it, Some(Lens::OPEN))])
        {
            let area = Rect::new(8, 4, width, height);
            let mut buf = Buffer::empty(Rect::new(0, 0, width + 16, height + 8));
            let scene = &Scene {
                lens,
                is_interactive: true,
                ..Scene::still(Default::default())
            };
            BoardView { board, scene, look }.render(area, &mut buf, &mut Targets::default());
            let is_spilt = |&at: &Position| !area.contains(at) && buf[at] != Cell::EMPTY;
            assert_eq!(
                buf.area.positions().find(is_spilt),
                None,
                "{rows:?} in {area}"
            );
        }
    }
}
