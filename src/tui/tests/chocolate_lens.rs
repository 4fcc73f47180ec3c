//! The lens of chocolate, and how the bars lie as they shrink.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::style::Color;

use super::Arcade;
use super::map::exploring_bars;
use crate::tui::theme::Theme;

fn playing(bars: &str, settings: &str) -> Arcade {
    let mut app = Arcade::with(&format!("{settings}[chocolate]\nbars = '{bars}'\n"));
    app.start("Chocolate");
    app
}

/// The first and the last column in which there is chocolate.
fn span_of_chocolate(app: &mut Arcade) -> (i32, i32) {
    app.screen();
    let theme = Theme::DARK;
    let colours = [theme.chocolate, theme.dimmed_chocolate, theme.green_square]
        .map(|bevel| Color::from(bevel.face));
    let cells = &app.buffer;
    let columns: Vec<i32> = (0..)
        .zip(&cells.content)
        .filter(|(_, cell)| colours.contains(&cell.bg))
        .map(|(index, _)| index % i32::from(cells.area.width))
        .collect();
    (
        *columns.iter().min().unwrap(),
        *columns.iter().max().unwrap(),
    )
}

#[test]
fn one_bar_is_told_in_squares() {
    let mut app = playing("8x5", "");
    app.send(Event::Resize(120, 34));
    app.press("x").shows("The 8 × 5 bar has 3 columns too many");
    app.shows("2×2")
        .shows("5×5")
        .lacks("6×6")
        .shows(" 3 columns too many ");
    app.shows("✗ 7 × 5 is not a square")
        .shows("✗ This move leaves 7 × 5");
    app.press("Left Left").shows("✓ 5 × 5 is a square");
    app.shows("✓ This move leaves the opponent a square, 5 × 5.");
    app.lacks("XOR").lacks("✓▼");
}

#[test]
fn a_square_is_told_as_it_is_whatever_the_cursor() {
    let mut app = playing("5x5", "");
    app.press("x").shows("5 × 5 is a square: whoever must play");
    app.shows("5×5")
        .lacks("too many")
        .shows("✗ 4 × 5 is not a square");
}

#[test]
fn the_squares_are_traced_one_after_the_other() {
    let mut app = playing("6x5", "animation = true\n");
    app.send(Event::Resize(120, 34));
    app.seconds(2).press("x");
    let mut counts = Vec::new();
    app.wait(Duration::from_secs(2), |app| {
        let screen = app.screen();
        counts.push(
            (2..=5)
                .filter(|side| screen.contains(&format!("{side}×{side}")))
                .count(),
        );
    });
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3, 4]);
}

#[test]
fn the_mouse_chooses_a_break_under_the_lens() {
    let mut app = playing("8x5", "");
    app.send(Event::Resize(120, 34));
    let (x, y) = app.press("x").find("4×4");
    app.point(x, y, false);
    app.shows("✗ 8 × 3 is not a square");
}

#[test]
fn the_overhang_is_marked_exactly_when_a_move_wins() {
    let mut app = exploring_bars("2x2", "");
    for columns in 1..=7 {
        for rows in 2..=7 {
            app.press(&format!("{columns}x{rows} Enter"));
            let screen = app.screen();
            assert_eq!(screen.contains("✓▼"), columns > rows, "{screen}");
            assert_eq!(screen.contains("✓▶"), rows > columns, "{screen}");
            assert_eq!(screen.contains("No move wins"), rows == columns, "{screen}");
        }
    }
}

#[test]
fn several_bars_form_packets_and_every_winning_cut_is_marked() {
    let mut app = exploring_bars("8x5 6x2", "");
    app.send(Event::Resize(200, 55));
    app.press("v");
    while !app.screen().contains("[Lens]") {
        app.press("v");
    }
    app.shows("7 XOR 4 XOR 5 XOR 1 = 7")
        .shows("#1 vertical")
        .shows("#2 horiz");
    let screen = app.screen();
    assert_eq!(screen.matches("✓▼").count(), 2, "{screen}");
    assert_eq!(screen.matches("✓▶").count(), 1, "{screen}");
}

#[test]
fn six_large_bars_all_show_in_the_compact_lens() {
    let mut app = playing(&["30x30"; 6].join(","), "");
    app.press("x");
    for bar in 1..=6 {
        assert_eq!(app.screen().matches(&format!("#{bar} ")).count(), 2);
    }
    assert_eq!(app.targets.shortened, [""; 0]);
}

#[test]
fn a_bar_glides_back_to_the_middle_as_it_shrinks() {
    for (columns, rows, twice_the_middle) in [(80, 24, 60), (120, 34, 120), (200, 55, 200)] {
        let mut app = playing("10x3", "animation = true\n");
        app.send(Event::Resize(columns, rows));
        app.seconds(2).press("Left*6");
        let (mut left, _) = span_of_chocolate(&mut app);
        app.press("Enter");
        for _ in 0..200 {
            app.wait(Duration::from_millis(16), |_| {});
            let (now, right) = span_of_chocolate(&mut app);
            assert!(
                (now - left).abs() <= i32::from(columns) / 16,
                "{left} to {now}"
            );
            left = now;
            // The computer shows its choice once the bar has come to rest.
            if app.screen().contains("Eating") {
                assert!(
                    (left + right - twice_the_middle).abs() <= 6,
                    "{left} to {right}"
                );
                break;
            }
        }
        app.shows("Eating");
    }
}
