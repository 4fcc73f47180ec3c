//! Who is excluded from a tournament, and what is never held against a bot.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::home::{FOLDER_FLAGS, Home, JEUX};
use crate::pty::eventually;
use crate::run::Run;

const TAKES_ONE: &str = "while read q; do echo 1 1; done";
const KEEPS_ALL: &str = "while read q; do echo 0 0 0 0 0; done";
const TALKS_NONSENSE: &str = "while read q; do echo pardon; done";
const GUESSES_THE_LOWEST: &str = "while read game low high; do echo $low; done";

fn standing<'a>(report: &'a Value, name: &str) -> &'a Value {
    let mut standings = report["standings"].as_array().unwrap().iter();
    standings.find(|entrant| entrant["name"] == name).unwrap()
}

#[track_caller]
fn assert_games(report: &Value, expected: &[(&str, u64)]) {
    for &(name, games) in expected {
        assert_eq!(standing(report, name)["games"], games, "{name}: {report}");
    }
}

#[test]
fn identical_bots_score_alike_whatever_their_names() {
    let home = Home::new();
    for name in ["ana", "bob", "cy"] {
        home.script(&format!("class/{name}"), TAKES_ONE);
    }
    let arena = home.run("arena matches --rows 5 --games 5 --bots class --json");
    let report = arena.exits(0).complains("6 games for each pair").json();
    for name in ["ana", "bob", "cy"] {
        assert_eq!(standing(&report, name)["score"], 0.5);
        assert_eq!(standing(&report, name)["games"], 12);
    }
}

#[test]
fn bots_that_never_move_win_nothing_however_short_the_tournament() {
    let home = Home::new();
    for name in ["a", "b", "c", "d"] {
        home.script(&format!("class/{name}"), TALKS_NONSENSE);
    }
    for games in [2, 4, 50] {
        let report = home.json(&format!(
            "arena matches easy perfect --bots class --games {games}"
        ));
        assert_games(
            &report,
            &[("a", 0), ("b", 0), ("c", 0), ("d", 0), ("easy", games)],
        );
        assert_eq!(report["complete"], true);
    }
}

#[test]
fn a_bot_that_no_game_has_asked_is_asked_at_the_end() {
    let home = Home::new();
    home.script("bad", TALKS_NONSENSE);
    home.script("good", KEEPS_ALL);
    let report = home.json("arena dice easy --no-reroll --bot ./bad --bot ./good --games 4");
    assert_games(&report, &[("bad", 0), ("good", 4)]);
}

#[test]
fn games_played_before_an_exclusion_count_for_nobody() {
    let home = Home::new();
    let tires = |answers: &str| format!("[ -e $TMPDIR/ran ] && exit; touch $TMPDIR/ran; {answers}");
    home.script(
        "bot",
        &tires("for i in 1 2 3 4 5 6 7 8; do read q; echo 1 1; done"),
    );
    let report = home.json("arena matches easy perfect --rows 3 --bot ./bot --games 40");
    assert_games(&report, &[("bot", 0), ("easy", 40), ("perfect", 40)]);

    let home = Home::new();
    home.script(
        "bot",
        &tires("for i in 1 2 3 4 5 6; do read g low h; echo $low; done"),
    );
    let report = home.json("arena number bisection --max 1 --bot ./bot --games 40");
    assert_games(&report, &[("bot", 0), ("bisection", 40)]);
}

#[test]
fn a_game_that_the_other_bot_forfeits_ends_a_run_of_forfeits() {
    let home = Home::new();
    // Each fails as the second to move, so the two take turns to forfeit.
    let opens_only = "while read g e m n row; do [ $row = 9 ] || exit; echo 1 1; done";
    home.script("a", opens_only);
    home.script("b", opens_only);
    let report = home.json("arena matches --rows 9 --bot ./a --bot ./b --games 20");
    for name in ["a", "b"] {
        assert_eq!(standing(&report, name)["reasons"], json!({"exit": 10}));
        assert_eq!(standing(&report, name)["wins"], 10);
    }
}

/// Repeats its first answer, then takes its time, so that each line is read on its own.
fn lagging(answer: &str, delay: &str) -> String {
    format!(
        "read q; echo {answer}; sleep {delay}; echo {answer}
        while read q; do sleep {delay}; echo {answer}; done"
    )
}

#[test]
fn a_bot_that_is_an_answer_behind_is_caught() {
    for delay in ["0.002", "0.06"] {
        let home = Home::new();
        home.script("bot", &lagging("0 0 0 0 0", delay));
        home.run("bot check dice ./bot").exits(1);
        let report = home.json("arena dice easy perfect --rounds 2 --bot ./bot --games 4");
        assert_games(&report, &[("bot", 0)]);
        assert_ne!(
            standing(&report, "bot")["reasons"]["unreadable"],
            Value::Null
        );
    }
}

#[test]
fn a_bot_that_answers_twice_forfeits_against_a_person() {
    let home = Home::new();
    let repeats = format!("read q; echo 1 1; sleep 0.002; echo 1 1; {TAKES_ONE}");
    home.script("bot", &repeats);
    let game = "play matches --rows 21 --bot ./bot --first computer --plain";
    home.feed(game, &"1\n".repeat(30)).prints("forfeit");
}

#[test]
fn what_a_sound_bot_writes_at_the_end_of_its_input_is_no_fault() {
    for ending in [
        "echo Goodbye",
        "echo 0 0 0 0 0",
        "exec yes 0 0 0 0 0",
        "exec sleep 60",
    ] {
        let home = Home::new();
        home.script("bot", &format!("{KEEPS_ALL}; {ending}"));
        home.run("bot check dice ./bot").exits(0);
        let arena = home.run("arena dice easy --bot ./bot --games 2 --json");
        assert_eq!(arena.exits(0).forfeits(), 0, "{ending}");
    }
}

#[test]
fn a_flood_of_stderr_between_questions_is_no_timeout() {
    let home = Home::new();
    let floods = "while read q; do echo 1 1; head -c 3000000 /dev/zero >&2; done";
    home.script("bot", floods);
    let arena = home.run("arena matches easy --rows 5 --bot ./bot --games 4 --json");
    assert_eq!(arena.exits(0).forfeits(), 0);

    home.script("endless", "read q; echo 1 1; cat /dev/zero >&2; exit");
    home.run("bot check matches ./endless --rows 9 --timeout 50")
        .exits(1)
        .prints("No answer came in time");
}

fn with_limit(home: &Home, limit: &str, arguments: &str) -> Run {
    let script = format!("ulimit {limit}; exec \"$0\" {FOLDER_FLAGS} --lang en {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, JEUX]).env("HOME", home.folder());
    shell.stdout(Stdio::piped()).stderr(Stdio::piped());
    Run::of(shell.current_dir(home.folder()).spawn().unwrap())
}

#[test]
fn a_lack_of_descriptors_is_overcome_or_is_an_error() {
    let home = Home::new();
    let bot = format!("[ $(ulimit -n) = 40 ] || exit; {GUESSES_THE_LOWEST}");
    for index in 0..30 {
        home.script(&format!("class/{index}"), &bot);
    }
    let arena = "arena number --max 3 --bots class --games 2 --json";
    assert_eq!(with_limit(&home, "-Sn 40", arena).exits(0).forfeits(), 0);
    let refused = with_limit(&home, "-n 40", arena).exits(1);
    assert_eq!(refused.complains("No bot is at fault").stdout, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_is_being_written_is_waited_for_or_is_an_error() {
    let home = Home::new();
    home.script("bot", TAKES_ONE);
    let mut appending = std::fs::File::options();
    let writer = appending.append(true).open(home.path("bot")).unwrap();
    let check = "bot check matches ./bot --rows 9";
    home.run(check).exits(1).complains("No bot is at fault");

    let waiting = home.command(check).spawn().unwrap();
    sleep(Duration::from_millis(100));
    drop(writer);
    Run::of(waiting).exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_screen_shows_the_arenas_own_trouble() {
    let home = Home::new();
    home.script("bot", TAKES_ONE);
    let mut appending = std::fs::File::options();
    let _writer = appending.append(true).open(home.path("bot")).unwrap();
    let mut game = home.open("play matches --bot ./bot --players 0 --lang en");
    game.expect("Bots cannot be run").send(crate::pty::ENTER);
}

#[test]
fn time_spent_stopped_is_not_held_against_a_bot() {
    let home = Home::new();
    // Its second answer needs a moment more after everything has been woken.
    let bot = "read q; echo 1 1; read q; touch asked
        until [ -e woken ]; do sleep 0.01; done; sleep 0.05; echo 1 1";
    home.script("bot", &format!("{bot}; {TAKES_ONE}"));
    let arena = "arena matches easy --rows 9 --max-take 2 --bot ./bot --games 2 --json";
    let arena = home
        .command(&format!("{arena} --unconfined"))
        .spawn()
        .unwrap();
    eventually("the bot is asked", || home.path("asked").exists());
    kill_process(Pid::from_child(&arena), Signal::STOP).unwrap();
    sleep(Duration::from_millis(1200));
    home.write("woken", "");
    kill_process(Pid::from_child(&arena), Signal::CONT).unwrap();
    assert_eq!(Run::of(arena).exits(0).forfeits(), 0);
}
