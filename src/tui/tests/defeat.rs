//! "How did he do it?"

use super::Arcade;
use crate::games::GameKind;
use crate::session::QuestStep;

/// Takes one match at a time from a single row, and asks how that was lost.
fn after_losing_at_matches(rules: &str) -> Arcade {
    let mut arcade = Arcade::with(&format!("[matches]\nlevel = 'perfect'\n{rules}"));
    arcade.start("Matches").finish("Enter");
    arcade.shows("▶ How did he do it?").press("Enter");
    arcade
}

#[test]
fn it_shows_the_losing_move_the_reply_and_the_better_move_and_then_the_quest() {
    let mut arcade = after_losing_at_matches("rows = '4'");
    let game = GameKind::Matches;
    arcade.app.cx.earn_star(QuestStep { game, index: 0 });
    arcade
        .shows("slipped away when you chose to take")
        .shows("✗");
    arcade
        .press("Enter")
        .shows("The Robot then only had to take 2");
    arcade
        .press("Right*3")
        .shows("The right move was to take 3 matches. This move leaves")
        .shows("✓");
    arcade
        .shows("▶ Find the secret")
        .press("Enter")
        .shows("Step 2");
}

#[test]
fn esc_goes_back_to_the_ending_and_a_finished_path_leads_to_its_secret() {
    let mut arcade = after_losing_at_matches("rows = '4'");
    arcade.press("Esc").shows("▶ How did he do it?");
    arcade.finish_path(GameKind::Matches).press("Enter Right*2");
    arcade
        .shows("▶ See the secret again")
        .press("Enter")
        .shows("Split each row");
}

#[test]
fn a_game_that_was_lost_from_the_start_blames_no_move() {
    after_losing_at_matches("rows = '5'\nmax_take = 3").shows("whoever starts loses");
    after_losing_at_matches("rows = '4'\nfirst = 'computer'").shows("could not be stopped");
}

#[test]
fn a_search_that_took_too_long_shows_the_guess_that_was_too_far_out() {
    let mut arcade = Arcade::with("[number]\nmax = 2\ndevil = true");
    arcade.start("Secret").finish("0 Enter 1 Enter 2 Enter");
    arcade
        .shows("▶ How do I win?")
        .press("Enter")
        .shows("slipped away");
    arcade
        .press("Enter")
        .shows("The right move was")
        .shows("▶ Find the secret");
}
