use insta::assert_snapshot;

use super::Arcade;
use crate::games::GameKind;

#[test]
fn a_hint_comes_in_three_steps_and_makes_the_game_assisted() {
    let mut arcade = Arcade::with("[matches]\nrows = '2,5'\nlevel = 'perfect'");
    arcade
        .start("Matches")
        .press("i")
        .shows("There is a winning move")
        .press("i")
        .shows("Look at the 2nd row");
    arcade
        .press("i")
        .shows("take 3 matches from the 2nd row")
        .shows("−3")
        .finish("i i i Enter")
        .shows("Player 1 wins");
    assert!(arcade.history()[0].assisted);
    arcade.click_on("Play again").finish("Enter");
    assert!(!arcade.history()[1].assisted);
}

#[test]
fn a_reason_does_not_claim_more_than_the_board_shows() {
    Arcade::with("[number]\nmax = 6")
        .start("Secret")
        .press("x")
        .lacks("at most")
        .press("3")
        .shows("leaves 3 numbers at most");
}

#[test]
fn undo_and_redo_go_between_the_player_s_turns() {
    let mut arcade = Arcade::with("");
    arcade.start("Matches").press("u").shows("nothing to undo");
    let after = arcade.press("Enter").saved_position();
    arcade.press("U").lacks("from the").press("r");
    assert_eq!(arcade.shows("from the").saved_position(), after);
}

#[test]
fn the_review_opens_on_the_blunder_and_plays_on_from_it() {
    let mut arcade = Arcade::with(
        "colours = 'none'\n[matches]\nrows = '2,3'\nlast_wins = true\nlevel = 'perfect'",
    );
    assert_snapshot!(
        "review",
        arcade
            .start("Matches")
            .finish("Enter")
            .click_on("Review")
            .screen()
    );
    arcade
        .shows("it was better to take one match from the 2nd row")
        .press("Down")
        .shows("✗ This move")
        .press("Down")
        .shows("The right move was to take one match from the 2nd row")
        .press("Down Right*2")
        .shows("this move is not to blame");
    arcade
        .press("Tab Enter")
        .finish("i i i Enter")
        .shows("Player 1 wins");
}

#[test]
fn a_click_on_the_line_of_moves_goes_to_that_move() {
    let mut arcade = Arcade::with("[matches]\nrows = '2,3'\nlast_wins = true\nlevel = 'perfect'");
    arcade.start("Matches").finish("Enter").click_on("Review");
    arcade.shows("▶ 1/5 ✗").click_on("✓ ━").shows("▶ 2/5 ✓");
    arcade.press("Right*9").shows("▶ 5/5 The end");
}

#[test]
fn slow_thinking_is_shown_stops_on_esc_and_is_not_repeated_for_the_cursor() {
    let mut arcade = Arcade::with("[dice]\ndice = 12\nfirst = 'human'\nlevel = 'perfect'");
    arcade.start("Dice").held_jobs = Some(Vec::new());
    arcade
        .press("x")
        .shows("Thinking")
        .press("Esc")
        .lacks("Thinking")
        .shows("Lift the dice")
        .press("x");
    for job in arcade.held_jobs.replace(Vec::new()).unwrap() {
        arcade.run(job);
    }
    arcade
        .press("Space Right Space")
        .shows("reroll 2 dice")
        .shows("Best choice");
    assert!(arcade.held_jobs.as_ref().unwrap().is_empty());
    // Keys wait for the computer's move but stop at the round's result, and Esc does not wait.
    arcade
        .press("x Enter")
        .shows("The Robot is thinking")
        .press("Enter");
    let job = arcade.held_jobs.replace(Vec::new()).unwrap().remove(0);
    arcade.run(job);
    arcade
        .shows("the round")
        .press("Enter")
        .shows("The Robot is thinking")
        .leave_game()
        .shows("▶ Continue");
}

#[test]
fn every_figure_above_twenty_dice_is_marked_as_an_estimate() {
    let mut arcade = Arcade::with("[dice]\ndice = 21\nfirst = 'human'");
    let screen = arcade.start("Dice").press("x i").screen();
    assert!(
        screen.matches('%').count() >= 5
            && screen.matches('≈').count() >= screen.matches('%').count(),
        "{screen}"
    );
}

#[test]
fn a_challenge_refutes_a_wrong_move_and_keeps_the_best_streak() {
    let mut arcade = super::secrets::in_challenges(GameKind::Matches, "");
    let (mut best, mut streak, mut misses) = (0, 0, 0);
    for _ in 0..20 {
        if arcade
            .shows("Find the winning move")
            .press("Enter")
            .screen()
            .contains("Well done")
        {
            streak += 1;
            best = best.max(streak);
        } else {
            (streak, misses) = (0, misses + 1);
            arcade
                .shows("To win, your opponent can")
                .shows("Missed!")
                .press("Enter")
                .shows("It is best to")
                .shows("✓");
        }
        arcade.press("Enter");
    }
    assert!(best > 0 && misses > 0);
    assert_eq!(
        arcade
            .scratch
            .store
            .roster()
            .best_streak(&"Léa".parse().unwrap(), GameKind::Matches),
        best
    );
}
