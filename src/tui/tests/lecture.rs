//! The lecture of the manual, key for key, and the proof that it shows.

use super::explorer::explorer;

const SPOILS: &str = "Every move breaks the balance";
const MENDS: &str = "One move restores the balance";

#[test]
fn the_proof_goes_through_every_move_of_a_balanced_position() {
    let mut arcade = explorer("");
    arcade
        .press("v v")
        .shows("16 moves, 16 hand the opponent a win")
        .shows(&format!("1. {SPOILS}"))
        .shows(&format!("2. {MENDS}"))
        .shows("✗ 1 3 5 7 loses → ✓ 0 3 5 7 wins")
        .shows("✓ 0 3 5 7 wins → ✗ 0 2 5 7 loses");
    arcade.press("b").shows("✓ 1 3 5 0 wins → ✗ 1 3 2 0 loses");
    arcade.press("f*2").shows("loses → ✓ 1 2 5 7 wins");
}

#[test]
fn the_proof_of_a_won_position_starts_with_the_winning_move() {
    explorer("")
        .press("v v 3 Space 5")
        .shows(&format!("1. {MENDS}"))
        .shows("✓ 3 5 wins → ✗ 3 3 loses")
        .shows("6 moves, 6 hand");
}

#[test]
fn the_proof_holds_to_the_last_match() {
    let mut arcade = explorer("");
    arcade.press("v v 1 Space 1 Space 4");
    arcade.shows("✓ 1 1 4 wins → ✗ 1 1 1 loses");
    arcade.shows("one match or none").shows("becomes even");
    arcade.press("Enter 1").shows("whoever plays it has lost");
}
