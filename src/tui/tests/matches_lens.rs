//! The lens of matches, by keys.

use super::Arcade;

fn lens_on(options: &str) -> Arcade {
    let mut arcade = Arcade::with(&format!("[matches]\n{options}"));
    arcade.start("Matches").press("x");
    arcade
}

#[test]
fn the_columns_show_the_position_as_it_is_and_after_the_move() {
    let mut arcade = lens_on("rows = '1,3,5,6'");
    arcade
        .shows("2 packets of 4")
        .shows("3 packets of 1")
        .shows("A packet of 1 is alone")
        .shows("✓ This move puts all the packets in pairs")
        .shows("Whoever takes the last match loses");
    arcade
        .press("Down Left")
        .shows("3 packets of 1")
        .shows("✗ This move leaves packets of 2 and 1 alone");
    assert_eq!(arcade.screen().matches('◀').count(), 1);
}

#[test]
fn the_ending_is_told_in_singles() {
    lens_on("rows = '1,1,4'")
        .shows("2 single matches")
        .shows("leave an odd number")
        .lacks("packet")
        .press("Up Left*2")
        .shows("✓ This move leaves 3 single matches");
    lens_on("rows = '5,5'\nmax_take = 3").shows("Bundles aside, there are 2 single matches");
}

#[test]
fn twenty_sticks_are_won_by_opening_a_bundle() {
    lens_on("rows = '20'\nmax_take = 3")
        .shows("5 bundles of 4")
        .press("Left*2")
        .shows("✓ This move leaves the opponent 4 bundles and one match");
}

#[test]
fn the_mouse_takes_matches_out_of_their_packets() {
    let mut arcade = lens_on("rows = '1,2,3,4,5,6,7,8,9,10'");
    let (x, y) = arcade.find("¡ ¡ ¡ ¡ ¡ ¡ ¡ ¡");
    arcade.point(x + 6, y, false);
    arcade.shows("¡ ¡ ¡ * * * * *").shows("−5");
}

#[test]
fn nothing_is_cut_at_the_limits() {
    let largest = "50,49,47,31,50,50,15,50,50,50";
    for rows in ["50", "50,31", "50,1,1", "50,47,31,15", largest] {
        for limit in [0, 1, 3, 16, 24, 33, 49] {
            let mut arcade = lens_on(&format!("rows = '{rows}'\nmax_take = {limit}"));
            let screen = arcade.press("Right").screen();
            assert_eq!(arcade.targets.shortened, [""; 0], "{screen}");
            let taken = if limit == 0 { 50 } else { limit };
            arcade.shows(&format!("−{taken}"));
        }
    }
    let screen = lens_on(&format!("rows = '{largest}'")).screen();
    assert_eq!(screen.matches(" 32 ").count(), 8, "{screen}");
}
