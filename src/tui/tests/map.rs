//! The Explorer's map, for chocolate and for matches.

use crossterm::event::Event;

use super::Arcade;
use crate::games::{GameKind, Options, matches};

const PROJECTOR: Event = Event::Resize(120, 34);

pub(super) fn exploring_bars(bars: &str, settings: &str) -> Arcade {
    Arcade::exploring(
        Options::classroom(GameKind::Chocolate),
        bars,
        false,
        settings,
    )
}

pub(super) fn exploring_rows(rows: &str, max_take: u8, settings: &str) -> Arcade {
    let options = matches::Options {
        max_take,
        ..matches::Options::default()
    };
    Arcade::exploring(Options::Matches(options), rows, false, settings)
}

/// The crosses on the map, which are all but the one in its key.
fn crosses(app: &mut Arcade) -> usize {
    app.screen().matches('✗').count() - 1
}

#[test]
fn the_strip_for_21_matches_is_filled_one_cell_at_a_time() {
    let mut app = exploring_rows("21", 3, "");
    app.send(PROJECTOR);
    app.press("f").shows("Fill the map").lacks("bundle");
    assert_eq!(crosses(&mut app), 0);
    for left in 0..=21 {
        app.press("f").lacks("bundle").lacks("modulo");
        assert_eq!(crosses(&mut app), usize::div_ceil(left, 4));
        match (left, left % 4) {
            (0, _) => app.shows("has just taken the last match"),
            (1, _) => app.shows("your only move leaves 0, a winning cell."),
            (_, 1) => app.shows("each of your 3 moves leaves a winning cell."),
            _ => app.shows(&format!("leaves {}, a losing cell.", left - (left - 1) % 4)),
        };
        let verdict = if left % 4 == 1 { "lose" } else { "win" };
        app.shows(&format!("Handed {left}, you {verdict}:"));
    }
    app.press("f").shows("bundle");
    app.press("b b").shows("taking 3 matches leaves 17");
}

#[test]
fn the_diagonal_of_chocolate_appears_square_by_square() {
    let mut app = exploring_bars("8x5", "");
    assert_eq!(crosses(&mut app), 6);
    app.shows("◀━").press("f").lacks("◀━").lacks("2×2");
    app.press("f").shows("nothing left to break");
    app.press("f").shows("breaking off one column leaves 1 × 1");
    app.press("f*14")
        .shows("Handed 4 × 4, you lose")
        .lacks("2×2");
    assert_eq!(crosses(&mut app), 4);
    // The six cells within reach are checked, as is the key.
    assert_eq!(app.screen().matches('✓').count(), 6 + 1);
    app.press("b").shows("Handed 3 × 4, you win");
    assert_eq!(crosses(&mut app), 3);
    app.press("7 Space 4")
        .shows("breaking off 3 columns leaves 4 × 4");
}

#[test]
fn an_empty_map_stays_empty_while_the_position_is_prepared() {
    let mut app = exploring_rows("1 3 5 7", 0, "");
    app.press("f 21 Enter")
        .shows("Fill the map")
        .shows("matches left");
    assert_eq!(crosses(&mut app), 0);
    app.press("b").lacks("Fill the map");
}

#[test]
fn a_click_on_a_cell_shows_its_position() {
    let mut app = exploring_bars("8x5", "");
    let (x, y) = app.find("◀━");
    app.point(x - 2, y, true);
    app.shows("Handed 5 × 5, you lose").lacks("◀━");
}

#[test]
fn the_map_follows_what_was_changed_last() {
    let mut app = exploring_rows("1 3 5 7", 0, "");
    app.send(Event::Resize(200, 55));
    app.press("v").shows("→ row 4 · ↓ row 3 (fixed: 1, 3)");
    app.press("Up").shows("→ row 4 · ↓ row 1 (fixed: 3, 5)");
    app.press("Right Up")
        .shows("→ row 2 · ↓ row 1 (fixed: 5, 7)");

    let mut app = exploring_bars("8x5 3x3", "");
    app.shows("bar 2 alone").press("Up").shows("bar 1 alone");
}

#[test]
fn a_win_in_a_row_that_is_held_fixed_is_told_as_such() {
    let mut app = exploring_rows("5 2 2", 0, "");
    app.send(PROJECTOR);
    app.press("f f")
        .shows("taking 4 matches from row 1 leads to a losing cell, on another map.");
}

#[test]
fn the_largest_maps_keep_the_position_in_sight_and_cut_no_text() {
    for settings in [
        "language = 'fr'\n",
        "language = 'en'\n",
        "characters = 'ascii'\n",
    ] {
        let apps = [
            (exploring_bars("30x29", settings), "29"),
            (exploring_bars("2x30", settings), "30"),
            (exploring_bars(&"30x30 ".repeat(6), settings), "30"),
            (exploring_rows("50", 0, settings), "50"),
            (exploring_rows(&"50 ".repeat(10), 7, settings), "50"),
        ];
        for (mut app, label) in apps {
            // Back from the whole map lies its last cell.
            for keys in ["f b", "b"] {
                app.press(keys);
                for (columns, rows) in [(0, 0), (78, 23), (80, 24), (120, 34), (200, 55)] {
                    app.send(Event::Resize(columns, rows));
                    let screen = app.screen();
                    let mut map = screen.lines().take(usize::from(rows).saturating_sub(5));
                    assert!(
                        columns == 0 || map.any(|line| line.contains(label)),
                        "{screen}"
                    );
                    assert!(
                        columns == 0 || app.shortened.is_empty(),
                        "{:?} in\n{screen}",
                        app.shortened
                    );
                }
            }
        }
    }
}

#[test]
fn the_map_of_a_long_bar_still_shows_its_diagonal() {
    let mut app = exploring_bars("30x9", "");
    assert_eq!(crosses(&mut app), 9);
    app.shows("✗◀━");
}
