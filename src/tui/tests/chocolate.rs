//! The board of chocolate, and its lens.

use std::time::Duration;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use super::Arcade;
use super::map::exploring_bars;
use crate::tui::theme::{Bevel, Theme};

const WINDOWS: [(u16, u16); 3] = [(80, 24), (120, 34), (200, 55)];

fn playing(bars: &str, settings: &str) -> Arcade {
    let mut app = Arcade::with(&format!("{settings}[chocolate]\nbars = '{bars}'\n"));
    app.start("Chocolate");
    app
}

/// The smallest rectangle that holds every cell of this kind of chocolate.
fn extent_of(kind: Bevel, app: &mut Arcade) -> Option<Rect> {
    app.screen();
    let colours = [kind.light, kind.face, kind.shade].map(Into::into);
    let cells = app.buffer.area.positions();
    let is_of_it = |cell: &Cell| colours.contains(&cell.bg) || colours.contains(&cell.fg);
    let cells = cells.filter(|&at| is_of_it(&app.buffer[at]));
    (cells.map(|at| Rect::new(at.x, at.y, 1, 1))).reduce(Rect::union)
}

#[test]
fn the_first_screen_has_at_most_35_words() {
    for (language, name) in [("en", "Chocolate"), ("fr", "chocolat")] {
        let mut app = Arcade::with(&format!("language = '{language}'\n"));
        let screen = app.start(name).resized(120, 34).screen();
        let words = screen.split_whitespace();
        let words = words.filter(|word| word.contains(|c: char| c.is_alphanumeric() || c == '←'));
        assert!(words.count() <= 35, "{screen}");
    }
}

#[test]
fn the_cut_moves_the_way_the_arrow_points_and_stops_at_the_edge() {
    let mut app = playing("8x5", "");
    app.shows("this leaves 7 × 5").press("Right").shows("7 × 5");
    app.press("Left*20").shows("1 × 5");
    app.press("Right").shows("2 × 5");
    app.press("Down*3").shows("8 × 4");
    app.press("Up*20").shows("8 × 1");
    playing("1x4", "").press("Left Right").shows("1 × 3");
}

#[test]
fn the_arrows_lead_to_the_next_bar_by_its_smallest_piece() {
    // They lie two by two.
    let mut app = playing("8x5,7x4,6x3,9x4", "");
    app.resized(120, 34).press("Right").shows("#2 → 6 × 4");
    app.press("Right").shows("#2 → 6 × 4");
    app.press("Down*9").shows("#4 → 9 × 3");
    app.press("Left*9").shows("#3 → 5 × 3");
    app.press("Up*3").shows("#1 → 8 × 4");
    app.press("BackTab").shows("#4 → 9 × 3");
    app.press("Tab").shows("#1 → 8 × 4");
}

#[test]
fn the_arrows_pass_over_bars_that_are_eaten() {
    let mut app = playing("3x3,1x1,1x4,1x1,4x1,1x1", "");
    app.resized(120, 34).press("Right").shows("#3 → 1 × 3");
    app.press("Down").shows("#5 → 3 × 1");
}

#[test]
fn a_cursor_move_redraws_one_column_of_squares_and_the_size() {
    let mut app = playing("8x5", "");
    app.resized(200, 55).render();
    let square = extent_of(Theme::DARK.green_square, &mut app).unwrap();
    let changed = app.press("Left").render();
    let columns = changed.iter().map(|&(x, _)| x);
    let last_row = changed.iter().map(|&(_, y)| y).max().unwrap();
    let on_the_bar = changed.iter().filter(|&&(_, y)| y < last_row);
    let width = columns.max().unwrap() - on_the_bar.map(|&(x, _)| x).min().unwrap();
    assert!(width < 2 * square.width, "{width} columns");
    assert!(changed.len() < 700, "{} cells", changed.len());
    app.press("Right").render();
    assert_eq!(app.press("Right").render(), []);
}

#[test]
fn the_bar_keeps_its_size_and_place_as_pieces_go() {
    for (columns, rows) in WINDOWS {
        let mut app = playing("10x6", "");
        app.resized(columns, rows);
        let square = extent_of(Theme::DARK.green_square, &mut app).unwrap();
        app.press("Left*2 Enter").lacks("9 × 6");
        assert_eq!(extent_of(Theme::DARK.green_square, &mut app), Some(square));
    }
}

#[test]
fn a_piece_goes_to_whoever_took_it() {
    for (first, goes_left) in [("human", [true, false]), ("computer", [false, true])] {
        let mut app = playing(&format!("10x6'\nfirst = '{first}"), "animation = true\n");
        app.resized(120, 34);
        let mut flights = Vec::new();
        for frame in 0..600 {
            app.wait(Duration::from_millis(16), |_| {});
            match extent_of(Theme::DARK.lifted_chocolate, &mut app) {
                Some(piece) if piece.x < 28 => flights.push(true),
                Some(piece) if piece.right() > 93 => flights.push(false),
                _ if frame == 300 => _ = app.press("Enter"),
                _ => {}
            }
        }
        flights.dedup();
        assert_eq!(flights[..2], goes_left);
    }
}

#[test]
fn the_poisoned_square_and_the_piece_show_at_any_size() {
    let six = ["30x30"; 6].join(",");
    for bars in ["2x1", "10x6", "30x1", "1x30", "30x30", "8x5,3x3,9x2", &six] {
        let mut app = playing(bars, "");
        for (columns, rows) in WINDOWS {
            app.resized(columns, rows);
            let green = extent_of(Theme::DARK.green_square, &mut app);
            let has_skull = green.unwrap().width >= 6;
            assert!(has_skull || app.screen().contains("><"), "{}", app.screen());
            assert!(extent_of(Theme::DARK.lifted_chocolate, &mut app).is_some());
            assert_eq!(app.shortened, [""; 0]);
        }
    }
}

#[test]
fn one_bar_is_told_in_the_squares_that_the_move_leaves() {
    let mut app = playing("8x5", "");
    app.resized(120, 34).press("x").shows("2×2").shows("5×5");
    app.shows("2 too many").shows("✗ This move leaves 7 × 5");
    app.press("Left Left").lacks("too many");
    app.shows("✓ This move leaves the opponent a square, 5 × 5.");
    app.press("Left").lacks("5×5").shows("1 too many");
}

#[test]
fn the_squares_are_traced_one_after_the_other() {
    let mut app = playing("6x5", "animation = true\n");
    app.resized(120, 34).seconds(2).press("x");
    let mut counts = Vec::new();
    app.wait(Duration::from_secs(2), |app| {
        let screen = app.screen();
        let is_named = |side: &u8| screen.contains(&format!("{side}×{side}"));
        counts.push((2..=5).filter(is_named).count());
    });
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3, 4]);
}

#[test]
fn the_mouse_chooses_a_break() {
    let mut app = playing("8x5", "");
    let (x, y) = app.resized(120, 34).press("x").find("4×4");
    app.point(x, y, false);
    app.shows("This move leaves 8 × 3");
}

#[test]
fn the_overhang_is_marked_exactly_when_a_move_wins() {
    let mut app = exploring_bars("2x2", "");
    for columns in 1..=7 {
        for rows in 2..=7 {
            let screen = app.press(&format!("{columns}x{rows} Enter")).screen();
            assert_eq!(screen.contains("▲✓"), columns > rows, "{screen}");
            assert_eq!(screen.contains("◀✓"), rows > columns, "{screen}");
        }
    }
}

#[test]
fn several_bars_show_beside_their_packets_with_every_winning_cut() {
    let mut app = exploring_bars("8x5 6x2", "");
    app.resized(200, 55).press("v v").shows("[Lens]");
    app.shows("#1 vertical").shows("#2 horiz.");
    let screen = app.shows("#1 · 8 × 5").shows("#2 · 6 × 2").screen();
    assert_eq!(screen.matches("▲✓").count(), 2, "{screen}");
    assert_eq!(screen.matches("◀✓").count(), 1, "{screen}");
}

#[test]
fn six_large_bars_all_show_in_the_compact_lens() {
    let mut app = playing(&["30x30"; 6].join(","), "");
    app.press("x");
    for bar in 1..=6 {
        app.shows(&format!("#{bar} ↔"));
        app.shows(&format!("#{bar} ↕"));
    }
    assert_eq!(app.shortened, [""; 0]);
}
