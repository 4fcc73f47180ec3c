//! Every screen, with long names and the largest boards, at each size, in each language, theme and
//! display.

use std::collections::{BTreeSet, HashSet};
use std::num::NonZero;

use crossterm::event::Event;
use ratatui::layout::Layout;
use ratatui::style::Color;

use super::tour::{AWKWARD_BOARDS, LARGEST_BOARDS, tour};

#[test]
fn no_english_text_is_cut_off() {
    assert_no_text_is_cut_off("en");
}

#[test]
fn no_french_text_is_cut_off() {
    assert_no_text_is_cut_off("fr");
}

fn assert_no_text_is_cut_off(language: &str) {
    // Six sizes in turn would overflow the usual cache.
    Layout::init_cache(NonZero::new(20_000).unwrap());
    let (mut cut, mut seen) = (BTreeSet::new(), HashSet::new());
    for boards in ["", LARGEST_BOARDS, AWKWARD_BOARDS] {
        tour(&format!("language = '{language}'\n{boards}"), |app| {
            for (columns, rows) in [
                (200, 55),
                (130, 40),
                (120, 34),
                (100, 30),
                (78, 23),
                (80, 24),
            ] {
                app.send(Event::Resize(columns, rows));
                let screen = app.screen();
                // Many steps, and many boards, lead to a screen that has been checked.
                if columns == 200 && !seen.insert(screen.clone()) {
                    return app.send(Event::Resize(80, 24));
                }

                let keys = screen.lines().last().unwrap_or_default().trim();
                assert!(
                    keys.split("  ").filter(|key| !key.is_empty()).count() <= 4,
                    "{screen}"
                );
                cut.extend(
                    app.shortened
                        .iter()
                        .filter(|text| !text.is_empty())
                        .map(|text| format!("{columns}: {text}")),
                );
            }
        });
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

fn luminance(colour: Color) -> f64 {
    let Color::Rgb(red, green, blue) = colour else {
        panic!("{colour:?} is not from the theme")
    };
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        share @ ..=0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_in_every_theme() {
    for theme in ["dark", "light", "contrast"] {
        tour(&format!("theme = '{theme}'"), |app| {
            let screen = app.screen();
            for cell in app.buffer.content.iter().filter(|cell| {
                cell.symbol()
                    .chars()
                    .any(|c| c.is_ascii_graphic() || c.is_alphabetic() || "✓✗▶".contains(c))
            }) {
                let (ink, paper) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
                assert!(
                    (ink / paper).max(paper / ink) >= 4.5,
                    "{theme}: {cell:?} in\n{screen}"
                );
            }
        });
    }
}

#[test]
fn a_poor_display_gets_only_what_it_can_show() {
    type Has<T> = fn(T) -> bool;
    let displays: [(&str, Has<Color>, Has<char>); 4] = [
        (
            "colours = '256'",
            |colour| matches!(colour, Color::Indexed(16..)),
            |_| true,
        ),
        (
            "colours = '16'\ncharacters = 'console'",
            |colour| matches!(colour, Color::Indexed(..16)),
            |c| !"╭▶✓●…È".contains(c),
        ),
        (
            "colours = 'none'",
            |colour| colour == Color::Reset,
            |_| true,
        ),
        ("characters = 'ascii'", |_| true, |c| c.is_ascii()),
    ];
    for (settings, has_colour, has_character) in displays {
        tour(&format!("language = 'fr'\n{settings}"), |app| {
            let screen = app.screen();
            assert!(
                screen.chars().all(has_character) && !screen.contains("??"),
                "{settings}\n{screen}"
            );
            assert!(
                app.buffer.content.iter().all(|cell| has_colour(cell.bg)),
                "{settings}"
            );
        });
    }
}

#[test]
fn every_screen_survives_every_size() {
    tour("animation = true", |app| {
        for (columns, rows) in [
            (0, 0),
            (1, 1),
            (0, 30),
            (200, 1),
            (3, 200),
            (77, 22),
            (300, 23),
            (78, 90),
            (80, 24),
        ] {
            app.send(Event::Resize(columns, rows));
            assert_eq!(
                app.screen().lines().count(),
                if columns == 0 { 0 } else { usize::from(rows) }
            );
        }
    });
}
