//! Games played line by line, with `--plain`.

use crate::home::Home;

#[test]
fn the_number_asks_for_its_maximum_and_counts_no_bad_guess() {
    let home = Home::new();
    let (maximum, bad_guesses, guesses, play_again) = ("1\n", "2\nabc\n\n", "0\n1\n", "maybe\nn\n");
    let input = [maximum, bad_guesses, guesses, play_again].concat();
    let run = home
        .feed("play number --plain --devil", &input)
        .exits(0)
        .prints("Ctrl-C to quit")
        .prints("1 was found in 2 guesses")
        .prints("Type y or n");
    assert_eq!(run.stdout.matches("not counted").count(), 3);
    assert_eq!(home.json("history")["games"][0]["guesses"], 2);
    home.feed("play number --plain", "0\n")
        .exits(2)
        .complains("1 to 2147483646");
}

#[test]
fn contradictory_answers_are_cheating() {
    Home::new()
        .feed(
            "play devine --plain --lang fr --max 9 --level easy",
            "?\n<\n>\n",
        )
        .exits(0)
        .prints("triche")
        .prints("« 0 < mon nombre »");
}

#[test]
fn chocolate_asks_for_the_bar_the_direction_and_how_many() {
    let run = Home::new()
        .feed(
            "play chocolate --plain --bars 1x1,1x3",
            "1\n2\nc\nrows\n3\n2\n",
        )
        .exits(0)
        .prints("from 1 to 2")
        .prints("Player 1 wins!");
    assert_eq!(run.stdout.matches("nothing left").count(), 2);
}

#[test]
fn dice_prints_the_hands_each_round_and_the_final_points() {
    let run = Home::new()
        .feed(
            "play dice --plain --rounds 2 --seed 1",
            "0 1\n0 0 1 1 1\r\n00000\n",
        )
        .exits(0);
    run.prints("Type 5 digits")
        .prints("Player 1 rerolls 3 dice")
        .prints("(Pair)")
        .prints("Round 2 / 2")
        .prints("The final score is");
}

#[test]
fn the_end_of_input_ends_every_game_and_a_seed_repeats_it() {
    let home = Home::new();
    for game in ["number", "guess", "chocolate", "matches", "dice"] {
        home.feed(&format!("play {game} --plain"), "9\n\n\u{1b}[2J\n")
            .exits(0);
        let watch = || {
            home.run(&format!("play {game} --plain --players 0 --seed 5"))
                .exits(0)
                .stdout
        };
        assert_eq!(watch(), watch());
    }
    assert_eq!(home.json("history")["games"], serde_json::json!([]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_costs_one_warning() {
    let home = Home::new();
    std::fs::create_dir(home.path("data")).unwrap();
    std::os::unix::fs::symlink("/dev/full", home.path("data/history.jsonl")).unwrap();
    let run = home
        .feed("play matches --rows 2 --plain", &"1\n1\ny\n".repeat(3))
        .exits(0);
    assert_eq!(run.stdout.matches("wins!").count(), 3);
    assert_eq!(run.stderr.matches("Saving failed").count(), 1);
}
