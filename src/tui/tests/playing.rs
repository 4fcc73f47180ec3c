use std::time::Duration;

use crossterm::event::Event;
use insta::assert_snapshot;

use super::Arcade;
use crate::games::{Outcome, Seat};

/// With no colour, the pictures are in the characters.
const DRAWN: &str = "colours = 'none'\n";

#[test]
fn a_game_of_matches_from_the_menu_to_its_end() {
    let mut arcade = Arcade::with(DRAWN);

    arcade.select("Matches").press("Enter");
    assert_snapshot!("matches", arcade.press("Enter Down*4 Left*2 x").screen());
    assert_snapshot!("matches-end", arcade.finish("Enter").screen());
    arcade
        .click_on("Play again")
        .shows("▶ Player 1")
        .leave_game()
        .is_on_menu();
    assert_eq!(arcade.history().len(), 1);
}

#[test]
fn a_game_of_chocolate_is_won_by_handing_back_squares() {
    let mut arcade = Arcade::with(&format!(
        "language = 'fr'\n{DRAWN}[chocolate]\nbars = '5x2'\nlevel = 'perfect'"
    ));
    assert_snapshot!(
        "chocolate",
        arcade.start("Tablette").press("Left*2 x").screen()
    );
    arcade.press("Enter Enter").shows("Joueur 1 gagne !");
}

#[test]
fn a_match_of_dice_takes_flags_and_announces_each_round() {
    let mut arcade = Arcade::with(DRAWN);
    assert_snapshot!(
        "dice",
        arcade
            .start("Dice")
            .press("0 Space 0 Space 1 Space 1 Space 1")
            .screen()
    );
    arcade
        .press("x")
        .shows("a roll of the 3 dice")
        .press("x Enter")
        .shows("the round");
    arcade.finish("Enter").shows("The final score is");
}

#[test]
fn wrong_guesses_are_not_counted_and_the_devil_holds_out_to_the_bound() {
    let mut arcade = Arcade::with(&format!("{DRAWN}[number]\nmax = 7\ndevil = true"));
    arcade.start("Secret").shows("The Devil");
    for wrong in ["8", "-1", "abc", "99999999999999"] {
        arcade.press(wrong).press("Enter").shows("not counted");
        assert!(arcade.app.cx.saved_games.is_empty());
    }
    assert_snapshot!("number", arcade.press("3 Enter Right x").screen());
    arcade
        .press("5 Enter 6 Enter 7 Enter")
        .shows("The number 7 was found in 4 guesses. 4 guesses are always enough.");
}

#[test]
fn the_computer_guesses_and_catches_a_cheat() {
    let mut arcade = Arcade::with("[number]\nlevel = 'doubling'");
    arcade.press("Enter Down Right Up Enter").shows("Is it 0?");
    // An Enter after a typed sign is habit, not a second answer.
    arcade
        .press("< Enter Up Enter")
        .shows("larger than 3?")
        .press("> >");
    arcade.shows("That is cheating! \"1 < my number\" and \"2 > my number\"");
    assert_eq!(arcade.history()[0].mode.id(), "guess");
}

#[test]
fn two_people_play_under_their_own_names() {
    let mut arcade = Arcade::with("[matches]\nrows = '2'");
    arcade
        .select("Matches")
        .press("Enter Down Right Down Léa Down léa Down")
        .shows("cannot share");
    arcade
        .press("Backspace*3 Enter")
        .shows("1 to 16 characters")
        .press("明子 Enter Enter")
        .shows("▶ Léa");
    arcade
        .press("Enter")
        .shows("▶ 明子")
        .press("Enter")
        .shows("Léa wins!");
    assert_eq!(arcade.history()[0].outcome, Outcome::Won(Seat::First));
    let mut arcade = arcade.relaunched();
    arcade
        .press("Enter")
        .shows("Léa")
        .select("Your name")
        .press("Right")
        .shows("明子");
}

#[test]
fn the_same_keys_give_the_same_game_whatever_their_timing() {
    // As far as the first result, which no key may hurry past.
    for (game, keys) in [
        ("Matches", "Left Enter Down Enter"),
        ("Chocolate", "Left Enter Down Enter"),
        ("Dice", "Left Space Right Space Enter"),
    ] {
        let moves = |settings: &str, pause: u64| {
            let mut arcade = Arcade::with(&format!("{settings}\n[chocolate]\nbars = '9x8,7x5'"));
            arcade.start(game);
            for key in keys.split(' ') {
                arcade.press(key).wait(Duration::from_millis(pause), |_| {});
            }
            arcade.seconds(5).saved_position()
        };
        let still = moves("", 0);
        for pause in [0, 200, 1000, 5000] {
            assert_eq!(
                moves("animation = true", pause),
                still,
                "{game}, {pause} ms"
            );
        }
    }
}

#[test]
fn every_animation_moves_then_leaves_the_app_idle() {
    for game in ["Secret", "Matches", "Chocolate", "Dice"] {
        let mut arcade = Arcade::with("animation = true");
        arcade.start(game).seconds(5).press("Up Enter").render();
        let mut changed = 0;
        arcade.wait(Duration::from_millis(500), |app| {
            changed += u32::from(!app.render().is_empty())
        });
        assert!(changed >= 2, "{game}");
        arcade.seconds(20).render();
        assert_eq!(
            (arcade.app.next_tick(), arcade.seconds(60).render()),
            (None, vec![]),
            "{game}"
        );
    }
}

#[test]
fn a_frame_of_the_falling_chocolate_is_pinned() {
    let mut arcade = Arcade::with(&format!(
        "{DRAWN}animation = true\n[chocolate]\nbars = '6x3'"
    ));
    arcade
        .start("Chocolate")
        .press("Left Enter")
        .wait(Duration::from_millis(320), |_| {});
    assert_snapshot!("falling", arcade.screen());
}

#[test]
fn the_computer_s_move_is_previewed_before_it_is_made() {
    let mut arcade = Arcade::with("animation = true\n[matches]\nfirst = 'computer'");
    arcade
        .start("Matches")
        .shows("▶ The Fox")
        .shows("−")
        .seconds(2)
        .shows("▶ Player 1");
}

#[test]
fn a_game_can_be_continued_after_a_kill_and_is_recorded_once() {
    let mut arcade = Arcade::with("");
    let board = |screen: String| screen.lines().take(20).collect::<String>();
    let before = board(arcade.start("Dice").press("11 Enter Enter").screen());
    let mut arcade = arcade.relaunched();
    assert_eq!(
        board(arcade.shows("▶ Continue").press("Enter").screen()),
        before
    );
    arcade.finish("Enter");
    assert_eq!(arcade.history().len(), 1);
    arcade.relaunched().lacks("Continue");
}

#[test]
fn a_new_game_does_not_replace_an_unfinished_one() {
    let mut arcade = Arcade::with("");
    arcade
        .start("Matches")
        .press("Enter")
        .leave_game()
        .start("Matches")
        .press("Enter")
        .leave_game()
        .shows("▶ Continue 1/2")
        .press("Up")
        .shows("▶ Continue 2/2");
    arcade
        .press("Delete Esc")
        .shows("2/2")
        .press("Delete Enter")
        .lacks("/2")
        .shows("Matches ·");
    assert_eq!(arcade.scratch.store.unfinished().0.len(), 1);
}

#[test]
fn a_small_window_shows_a_notice_and_keeps_the_game() {
    let mut arcade = Arcade::with("");
    let before = arcade.start("Matches").press("Enter").screen();
    arcade.send(Event::Resize(40, 10));
    arcade
        .shows("too small")
        .press("Enter Enter Esc")
        .send(Event::Resize(80, 24));
    assert_eq!(arcade.screen(), before);
}
