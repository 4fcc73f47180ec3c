//! The packets, in a game and in the quest.

use super::Arcade;
use crate::games::GameKind;

fn lens_on(options: &str) -> Arcade {
    let mut arcade = Arcade::with(&format!("[matches]\n{options}"));
    arcade.start("Matches").press("x");
    arcade
}

#[test]
fn all_that_is_shown_is_what_the_move_leaves() {
    let mut arcade = lens_on("rows = '1,3,5,6'");
    arcade
        .shows("2 packets of 1")
        .shows("✓ This move puts all the packets in pairs.")
        .lacks("✗")
        .lacks("◀");
    arcade
        .press("Down Left")
        .shows("1 packet of 2")
        .shows("3 packets of 1")
        .shows("To win, leave the packets of 4, 2 and 1 in pairs, with none alone.");
    assert_eq!(arcade.screen().matches('◀').count(), 2);
}

#[test]
fn a_digit_beside_a_row_is_its_count() {
    lens_on("rows = '6,5,4,3,2,7'")
        .shows("▶ 5 =")
        .shows("7 =")
        .lacks("1 =")
        .lacks("row 1");
}

#[test]
fn the_cursor_moves_no_column() {
    let mut arcade = lens_on("rows = '2,3,4'");
    let column = arcade.find("packet of 4");
    arcade.press("End Left*3").shows("✓ none");
    assert_eq!(arcade.find("packets of 4"), column);
}

#[test]
fn the_ending_is_told_in_singles() {
    lens_on("rows = '1,1,4'")
        .shows("leave an odd number")
        .shows("✗ a long row is left")
        .lacks("packet")
        .press("End Left*2")
        .shows("3 single matches")
        .shows("✓ odd");
    lens_on("rows = '5,5'\nmax_take = 3")
        .shows("✓ Bundles aside, this move leaves the opponent a single match")
        .press("Left")
        .shows("leave bundles and an odd number");
}

#[test]
fn twenty_sticks_are_won_by_opening_a_bundle() {
    lens_on("rows = '20'\nmax_take = 3")
        .shows("4 bundles of 4")
        .shows("✗ aim for 1")
        .press("Left*2")
        .shows("✓ just right");
}

#[test]
fn the_mouse_takes_more_the_further_left_it_is() {
    let mut arcade = lens_on("rows = '1,2,3,4,5,6,7,8,9,10'");
    let (x, y) = arcade.find("10 =");
    arcade.point(x + 4, y, false);
    arcade.shows("−10");
    arcade.point(x + 35, y, false);
    arcade.lacks("−10").lacks("10 =");
}

#[test]
fn nothing_is_cut_at_the_limits() {
    let largest = "50,49,47,31,50,50,15,50,50,50";
    for rows in ["50", "50,31", "50,1,1", "50,47,31,15", largest] {
        for limit in [0, 1, 3, 16, 24, 33, 49] {
            let mut arcade = lens_on(&format!("rows = '{rows}'\nmax_take = {limit}"));
            let taken = if limit == 0 { 50 } else { limit };
            arcade.shows("−1").shows("=").press("Left*50");
            arcade.shows(&format!("−{taken}")).lacks("…");
        }
    }
    let screen = lens_on(&format!("rows = '{largest}'")).screen();
    assert_eq!(screen.matches(" 32   ]").count(), 8, "{screen}");
}

#[test]
fn the_quest_calls_a_packet_lone_only_where_one_is_drawn_so() {
    let mut arcade = Arcade::with("");
    arcade
        .open_step(GameKind::Matches, 4)
        .resized(120, 34)
        .seconds(2);
    let mut counts = Vec::new();
    for key in [
        "Left", "Down", "Right", "Left", "Left", "Down", "Left", "Left",
    ] {
        let screen = arcade.press(key).screen();
        let lone = screen.matches("✗ a lone packet").count();
        assert_eq!(screen.matches('◀').count(), lone, "{screen}");
        counts.push(lone);
    }
    assert!(counts.contains(&0) && counts.contains(&2), "{counts:?}");
}

#[test]
fn a_lost_row_of_the_quest_says_only_how_many_were_left() {
    let mut arcade = Arcade::with("");
    arcade.open_step(GameKind::Matches, 1).seconds(2).blunder();
    arcade.shows("✗ 6 left").lacks("aim for").lacks("left over");
}
