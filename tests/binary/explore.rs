//! `jeux explore`, and the lens in words.

use crate::home::Home;

#[test]
fn a_position_out_of_range_is_refused_with_its_range() {
    let home = Home::new();
    for (arguments, range) in [
        ("matches 1 51", "0 to 50"),
        ("matches 21 --max-take 51", "50"),
        ("chocolate 31x2", "1 to 30"),
        ("number 0", "1 to 2147483646"),
        ("dice 1 2 7 --against 1 2 3", "1 to 6"),
    ] {
        let run = home.run(&format!("explore {arguments}"));
        run.exits(2).complains(range);
    }
}

#[cfg(unix)]
#[test]
fn the_explorer_opens_on_the_position_and_records_nothing() {
    use crate::pty::ENTER;

    let home = Home::new();
    let mut arcade = home.open("explore matches 2 2 --last-wins --no-animation");
    arcade.expect("is losing").send("1").expect("1 is a win");
    arcade.send(ENTER).send(ENTER).expect("Esc pause");
    arcade.send(ENTER).expect("Play again");
    assert_eq!(arcade.send("\x03").exit_status(), 0);
    assert_eq!(home.json("history")["games"], serde_json::json!([]));
}

#[test]
fn typing_x_in_plain_play_says_what_the_lens_shows_and_counts_as_help() {
    let home = Home::new();
    home.feed("play chocolate --plain --bars 2x1", "x\nc\n1\nn\n")
        .exits(0)
        .prints("square");
    assert_eq!(home.json("history")["games"][0]["assisted"], true);
}

#[test]
fn a_flag_that_the_position_cannot_follow_is_refused() {
    let home = Home::new();
    for (arguments, flag) in [
        ("dice 1 2 3 --dice 4", "--dice"),
        ("dice --no-reroll", "--no-reroll"),
        ("number --devil", "--devil"),
        ("matches --opening", "--opening"),
        ("chocolate --against 1", "--against"),
    ] {
        let run = home.run(&format!("explore {arguments}"));
        run.exits(2).complains(flag);
    }
}

#[cfg(unix)]
#[test]
fn a_number_of_dice_is_enough_to_open_on() {
    let home = Home::new();
    home.open("explore dice --dice 2 --opening")
        .expect("rerolls first");
    home.open("explore dice --dice 2 --against 6 6")
        .expect("rerolls last");
}

#[test]
fn typing_x_while_the_computer_guesses_explains_its_guess() {
    Home::new()
        .feed("play guess --plain --max 100 --level perfect", "x\nq\n")
        .exits(0)
        .prints("101 numbers are possible");
}

#[test]
fn random_bars_are_suggested_only_where_they_are_accepted() {
    let home = Home::new();
    home.run("play chocolate --bars 31x2")
        .exits(2)
        .complains("random:N");
    let refusal = home.run("explore chocolate 31x2").exits(2);
    assert!(!refusal.stderr.contains("random"), "{}", refusal.stderr);
}
