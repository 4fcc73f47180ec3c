//! What a child reads on the boards of heaps, in a game and in the quest.

use super::Arcade;
use crate::games::GameKind;

fn playing(options: &str) -> Arcade {
    let mut arcade = Arcade::with(&format!("[matches]\n{options}"));
    arcade.start("Matches");
    arcade
}

#[test]
fn the_cursor_says_what_the_row_has_and_would_keep() {
    playing("rows = '16'\nmax_take = 3")
        .shows("16 → 15")
        .shows("←→ more/fewer")
        .press("Left")
        .shows("16 → 14");
}

#[test]
fn rows_begin_at_the_same_column_unless_they_form_a_pyramid() {
    let first_columns = |rows: &str| {
        let screen = playing(&format!("rows = '{rows}'"))
            .resized(80, 23)
            .screen();
        let first = |line: &str| line.chars().position(|c| c == '¡' || c == '*');
        let mut columns: Vec<usize> = screen.lines().filter_map(first).collect();
        columns.dedup();
        columns.len()
    };
    assert_eq!(first_columns("4,6,4,6,4,6,4,6,4,6"), 1);
    assert_eq!(first_columns("1,2,3,4,5,6,7,8,9,10"), 10);
}

#[test]
fn advice_bears_no_cross() {
    playing("rows = '1,4'")
        .press("x")
        .shows("→ take it all")
        .lacks("✗ take it all");
}

#[test]
fn the_quest_has_one_line_of_marks_which_judges_the_move() {
    let mut arcade = Arcade::with("");
    arcade.open_step(GameKind::Matches, 4).seconds(2);
    arcade
        .shows("row 1")
        .shows("✗ a lone packet")
        .lacks("after:");
    let mut has_seen_pairs = false;
    arcade.pass_step(&mut |app| {
        app.lacks("✗").lacks("too many").lacks(" alone ");
        has_seen_pairs |= app.screen().contains("✓ two by two");
    });
    assert!(has_seen_pairs);
}

#[test]
fn a_lost_row_of_the_quest_says_only_how_many_were_left() {
    let mut arcade = Arcade::with("");
    arcade.open_step(GameKind::Matches, 1).seconds(2).blunder();
    arcade.shows("✗ 6 left").lacks("aim for").lacks("left over");
}

#[test]
fn the_quest_does_not_count_the_columns_too_many() {
    let mut arcade = Arcade::with("");
    arcade
        .open_step(GameKind::Chocolate, 5)
        .seconds(2)
        .blunder();
    arcade.shows("2×2").lacks("too many");
}
