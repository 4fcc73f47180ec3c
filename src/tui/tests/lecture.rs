//! The lecture of the manual, key for key, and the proof that it shows.

use super::explorer::explorer;
use super::map::{exploring_bars, exploring_rows};

const SPOILS: &str = "Every move breaks the balance";
const MENDS: &str = "One move restores the balance";

#[test]
fn the_proof_goes_through_every_move_of_a_balanced_position() {
    let mut arcade = explorer("");
    arcade
        .press("v v")
        .shows("move 1 of 16")
        .shows(SPOILS)
        .shows(MENDS)
        .shows("✗ 1 3 5 7 → 0 3 5 7")
        .shows("✓ 0 3 5 7 → 0 2 5 7");
    arcade.press("b").shows("✓ 1 3 5 0 → 1 3 2 0");
    arcade.press("f*2").shows("✗ 1 3 5 7 → 1 2 5 7");
}

#[test]
fn the_proof_of_a_won_position_starts_with_the_winning_move() {
    explorer("")
        .press("v v 3 Space 5")
        .shows("First you open the largest lone packet")
        .shows("✓ 3 5 → 3 3")
        .shows("move 1 of 6");
}

#[test]
fn the_proof_holds_to_the_last_match() {
    let mut arcade = explorer("");
    arcade.press("v v 1 Space 1 Space 4");
    arcade.shows("✓ 1 1 4 → 1 1 1");
    arcade.shows("one match or none").shows("becomes even");
    arcade
        .press("Enter 1")
        .shows("whoever took the last match has lost");
}

#[test]
fn the_lecture_never_leaves_the_explorer() {
    let mut app = exploring_rows("21", 3, "");
    app.resized(120, 34).press("f").shows("Fill the map");
    app.press("f*22").shows("Handed 21, you lose");
    app.press("f").shows("bundles of 4");

    app.press("f BackTab").shows("Fill the map");
    app.press("f*25").shows("Handed 5 × 5, you lose");
    app.press("5 Space 5 Enter").shows("5×5");

    app.press("Tab 1 Space 3 Space 5 Space 7 Enter Right*6 Down*3");
    app.shows("no limit").shows("All the packets are in pairs");
    app.press("v v f*15").shows("✗ 1 3 5 7 → 1 3 5 0");

    app.press("v 2 Space 5 Space 7 Enter").shows("is losing");
    app.press("3 Space 4 Space 5 Enter")
        .shows("take 2 matches from the 1st row");
    app.press("1 Space 1 Space 1 Enter").shows("an odd number");
    app.shows("[Lens]");
}

#[test]
fn the_pictures_of_the_proof_cut_no_text() {
    let ten_rows = "50 49 48 47 31 15 7 3 1 50";
    for settings in ["", "language = 'fr'", "colours = 'none'"] {
        let rows =
            ["9 12 17", ten_rows, "50"].map(|rows| (exploring_rows(rows, 0, settings), "v v"));
        let bars = [
            "30x30",
            "30x9",
            "12x12",
            "8x5 3x3",
            "30x30 29x3 17x16 1x1 2x9 30x1",
        ]
        .map(|bars| (exploring_bars(bars, settings), "v"));
        for (mut app, keys) in rows.into_iter().chain(bars) {
            app.press(keys);
            for (columns, rows) in [(78, 23), (80, 24), (120, 34), (200, 55)] {
                app.resized(columns, rows).press("b");
                let screen = app.screen();
                assert!(screen.contains(" → "), "{screen}");
                assert_eq!(app.shortened, [""; 0], "{screen}");
            }
        }
    }
}
