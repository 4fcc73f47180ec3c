//! Bots that misbehave, bots in numbers, and bots against a person.

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use crate::home::Home;
use crate::pty::{ENTER, RIGHT, eventually};
use crate::run::Run;

/// One row of 9, where `1 1` is always legal.
const ARENA: &str = "arena matches easy --rows 9 --games 10 --timeout 200 --seed 1 --bot b=./bot";

const ALWAYS_TAKES_ONE: &str = "while read q; do echo 1 1; done";

#[test]
fn each_misbehaviour_is_a_forfeit_with_its_reason_and_explanation() {
    let cases = [
        ("read q; echo 1 1; exec sleep 60", "timeout", "fflush"),
        ("read q; kill -SEGV $$", "crash", "segmentation fault"),
        ("exit 3", "exit", "status 3"),
        (
            "while read q; do printf 'Your move? \\033[31m1 1\\n'; done",
            "unreadable",
            "stderr",
        ),
        ("exec yes 1 1", "unreadable", "More than one line"),
        (
            "while read q; do echo 1 99; done",
            "illegal-move",
            "from 1 to",
        ),
        ("yes | tr -d '\\n'", "line-too-long", "4 KiB"),
    ];
    for (script, reason, explanation) in cases {
        let home = Home::new();
        home.script("bot", script);
        home.run("bot check matches ./bot --timeout 200 --rows 9")
            .exits(1)
            .prints(explanation);

        // In games this long, even a bot that answers once must answer again.
        let arena = home.run(&format!("{ARENA} --rows 50 --max-take 2 --json"));
        let report = arena.exits(0).complains("sent:").json();
        let three_then_excluded = json!({reason: 3, "excluded": 7});
        assert_eq!(
            report["standings"][1]["reasons"], three_then_excluded,
            "{script}"
        );
    }
}

#[test]
fn a_bot_that_cannot_start_is_told_why() {
    let home = Home::new();
    home.run("bot check dice ./bot")
        .exits(1)
        .prints("not found");
    home.write("bot", "");
    home.run("bot check dice ./bot")
        .exits(1)
        .prints("not executable");
}

#[test]
fn a_bot_is_restarted_after_a_fault_and_may_flood_its_stderr() {
    let home = Home::new();
    home.script(
        "bot",
        r"[ -e has-failed ] || { touch has-failed; exit; }
        while read q; do
            head -c 200000 /dev/zero >&2
            printf ' 1  1 \r\n'
        done",
    );
    let arena = home.run(&format!("{ARENA} --timeout 5000 --json --unconfined"));
    assert_eq!(arena.exits(0).forfeits(), 1);
}

#[test]
fn a_folder_of_bots_gives_one_result_with_any_number_of_threads() {
    let rerolls_the_first_die_at_random = r"[ $JEUX_TIES = kickers ] || exit
        state=$JEUX_SEED
        while read q; do
            state=$(( (state * 1103515245 + 12345) % 2147483648 ))
            echo $(( state / 65536 % 2 )) 0
        done";
    let home = Home::new();
    for name in ["ana", "bob", "cy"] {
        home.script(&format!("class/{name}"), rerolls_the_first_die_at_random);
    }
    home.write("class/notes.txt", "");

    let arena = "arena dice --dice 2 --ties kickers --bots class --games 40 --seed 1 --json";
    let on_threads = |threads| home.run(&format!("{arena} --threads {threads}")).exits(0);
    let on_one = on_threads(1);
    assert_eq!(on_one.json()["pairs"].as_array().unwrap().len(), 3);
    assert_eq!(on_one.forfeits(), 0);
    for threads in [2, 4] {
        assert_eq!(on_threads(threads).json(), on_one.json());
    }
}

/// A bot that ignores signals and starts two children, then lists all three in the file `pids`.
fn stubborn_bot(then: &str) -> String {
    // Only on Linux can jeux find a child that has left the bot's process group.
    let leave_the_group = if cfg!(target_os = "linux") {
        "setsid"
    } else {
        ""
    };
    format!(
        "trap '' INT TERM
        sleep 60 &
        first_child=$!
        {leave_the_group} sleep 60 &
        echo $$ $first_child $! > pids.part
        mv pids.part pids
        {then}"
    )
}

#[track_caller]
fn assert_bot_and_children_end(home: &Home) {
    for pid in home.read("pids").split_whitespace() {
        let pid = Pid::from_raw(pid.parse().unwrap()).unwrap();
        eventually("the process is gone", || test_kill_process(pid).is_err());
    }
}

#[test]
fn no_bot_nor_child_of_one_outlives_the_arena() {
    let home = Home::new();
    home.script("bot", &stubborn_bot(ALWAYS_TAKES_ONE));
    assert_eq!(
        home.json(&format!("{ARENA} --unconfined"))["complete"],
        true
    );
    assert_bot_and_children_end(&home);
}

#[test]
fn no_bot_nor_child_of_one_outlives_an_interrupted_arena() {
    for signal in [Signal::INT, Signal::TERM] {
        let home = Home::new();
        home.script("bot", &stubborn_bot("sleep 60"));
        let arena = home
            .command(&format!("{ARENA} --json --unconfined"))
            .spawn()
            .unwrap();
        eventually("the bot starts", || home.path("pids").exists());
        kill_process(Pid::from_child(&arena), signal).unwrap();
        let run = Run::of(arena);
        assert_eq!(run.status, None);
        assert_eq!(run.json()["complete"], false);
        assert_bot_and_children_end(&home);
    }
}

#[cfg(debug_assertions)]
#[test]
fn no_bot_nor_child_of_one_outlives_a_panic() {
    let home = Home::new();
    home.script("bot", &stubborn_bot("sleep 60"));
    let mut arena = home.command(&format!("{ARENA} --unconfined"));
    let arena = arena.env("JEUX_PANIC_WHEN_EXISTS", "pids").spawn().unwrap();
    assert_eq!(Run::of(arena).status, Some(1));
    assert_bot_and_children_end(&home);
}

#[test]
fn a_person_can_play_against_a_bot_line_by_line() {
    let home = Home::new();
    home.script("steady", ALWAYS_TAKES_ONE);
    home.feed(
        "play matches --rows 3 --bot ./steady --plain",
        "1\n1\n1\n1\n",
    )
    .exits(0)
    .prints("steady wins!");
}

#[test]
fn a_bot_of_the_settings_is_an_opponent_on_screen() {
    let home = Home::new();
    home.script("steady", ALWAYS_TAKES_ONE);
    home.write(
        "config.toml",
        "animation = false
        matches = { rows = '3', level = 'perfect' }
        bots.matches.steady = './steady'",
    );
    let mut arcade = home.open("");
    arcade.select("Matches").send(ENTER).expect("The Robot");
    // The bots come after the last level.
    arcade.send(RIGHT).expect("steady");
    arcade.send(ENTER);
    let take_one_twice = ENTER.repeat(2);
    arcade.send(&take_one_twice).expect("steady wins!");
}

#[test]
fn the_bot_written_in_rust_passes_the_check_and_plays_perfectly() {
    let example = std::path::Path::new(crate::home::JEUX).with_file_name("examples/bot");
    assert!(
        example.exists(),
        "`cargo test` builds the example, and so does `cargo build --examples`"
    );
    let home = Home::new();
    std::fs::copy(example, home.path("rust")).unwrap();
    for game in [
        "number",
        "chocolate --bars random:3",
        "matches --max-take 3",
        "dice --scoring x2",
    ] {
        home.run(&format!("bot check {game} ./rust"))
            .exits(0)
            .prints("ready");
    }
    // Whoever starts can win, so two perfect players win half each.
    let report = home.json("arena chocolate perfect --bot ./rust --games 40 --seed 1");
    assert_eq!(report["pairs"][0]["losses"], 20);
}
