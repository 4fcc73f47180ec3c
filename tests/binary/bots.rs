use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::pty::eventually;
use crate::{Home, Run};

/// One row of 9, where `1 1` is always legal.
const ARENA: &str = "arena matches easy --rows 9 --games 10 --timeout 200 --seed 1 --bot b=./bot";

impl Home {
    pub fn script(&self, name: &str, body: &str) {
        self.write(name, &format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
}

#[test]
fn every_starter_builds_cleanly_passes_the_check_and_is_never_overwritten() {
    let home = Home::new();
    std::fs::create_dir(home.path("class")).unwrap();
    let exists = |program| Command::new(program).arg("--version").output().is_ok();
    for (game, language) in ["number", "chocolate", "matches", "dice"]
        .into_iter()
        .zip(["en", "fr", "en", "fr"])
    {
        for (extension, tool) in [("c", "cc"), ("py", "python3")] {
            let file = format!("{game}.{extension}");
            home.run(&format!("bot new {game} {file} --lang {language}"))
                .exits(0);
            home.run(&format!("bot new {game} {file}"))
                .exits(2)
                .complains("already exists");
            if !exists(tool) {
                assert!(std::env::var_os("CI").is_none(), "CI must have {tool}");
                continue;
            }
            let build = || {
                Command::new("cc")
                    .args(["-Wall", "-Wextra", "-Werror", "-O2", "-o", game, &file])
                    .current_dir(home.path(""))
                    .status()
            };
            assert!(extension == "py" || build().unwrap().success());
            let program = if extension == "c" { game } else { &file };
            home.run(&format!("bot check {game} ./{program}"))
                .exits(0)
                .prints("ready");
            let report = home.json(&format!("arena {game} easy --bot ./{program} --games 20"));
            assert!(
                report["standings"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|standing| standing["forfeits"] == 0)
            );
        }
    }
}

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
    for (body, reason, explanation) in cases {
        let home = Home::new();
        home.script("bot", body);
        home.run("bot check matches ./bot --timeout 200 --rows 9")
            .exits(1)
            .prints(explanation);
        let report = home
            .run(&format!("{ARENA} --rows 50 --max-take 2 --json"))
            .exits(0)
            .complains("sent:")
            .json();
        assert_eq!(
            report["standings"][1]["reasons"],
            serde_json::json!({reason: 3, "excluded": 7}),
            "{body}"
        );
    }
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
    home.script("bot", "[ -e once ] || { touch once; exit; }\nwhile read q; do head -c 200000 /dev/zero >&2; printf ' 1  1 \\r\\n'; done");
    let report = home.json(&ARENA.replace("200", "5000"));
    assert_eq!(
        report["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|standing| standing["forfeits"].as_u64().unwrap())
            .sum::<u64>(),
        1
    );
}

#[test]
fn a_folder_of_bots_gives_one_result_with_any_number_of_threads() {
    let home = Home::new();
    std::fs::create_dir(home.path("class")).unwrap();
    for name in ["ana", "bob", "cy"] {
        let flag = "s=$(( (s * 1103515245 + 12345) % 2147483648 )); echo $(( s / 65536 % 2 )) 0";
        home.script(
            &format!("class/{name}"),
            &format!(
                "[ $JEUX_TIES = kickers ] || exit; s=$JEUX_SEED; while read q; do {flag}; done"
            ),
        );
    }
    home.write("class/notes.txt", "");
    let on = |threads| {
        home.json(&format!("arena dice --dice 2 --ties kickers --bots class --games 40 --seed 1 --threads {threads}"))
    };
    assert_eq!(on(1), on(4));
    assert_eq!(
        (
            on(2)["pairs"].as_array().unwrap().len(),
            &on(2)["standings"][2]["forfeits"]
        ),
        (3, &0.into())
    );
}

#[test]
fn no_bot_nor_child_of_one_outlives_the_arena() {
    for signal in [None, Some(Signal::INT), Some(Signal::TERM)] {
        let home = Home::new();
        let escape = if cfg!(target_os = "linux") {
            "setsid"
        } else {
            ""
        };
        let wait = if signal.is_some() { "sleep 60" } else { "" };
        home.script("bot", &format!("trap '' INT TERM\nsleep 60 & a=$!\n{escape} sleep 60 &\necho $$ $a $! >p; mv p pids\n{wait}\nwhile read q; do echo 1 1; done"));
        let arena = home.command(&format!("{ARENA} --json")).spawn().unwrap();
        eventually("the bot starts", || home.path("pids").exists());
        signal.inspect(|&signal| kill_process(Pid::from_child(&arena), signal).unwrap());
        let run = Run::of(arena).exits(signal.map_or(0, |signal| 128 + signal.as_raw()));
        assert_eq!(run.json()["complete"], signal.is_none());
        for pid in std::fs::read_to_string(home.path("pids"))
            .unwrap()
            .split_whitespace()
        {
            eventually("the bot's family is gone", || {
                test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err()
            });
        }
    }
}

#[test]
fn a_person_can_play_against_a_bot() {
    let home = Home::new();
    home.script("steady", "while read q; do echo 1 1; done");
    home.feed(
        "play matches --rows 3 --bot ./steady --plain",
        "1\n1\n1\n1\n",
    )
    .exits(0)
    .prints("steady wins!");
    home.write(
        "config.toml",
        "animation = false\n[matches]\nrows = '3'\n[bots.matches]\nsteady = './steady'",
    );
    let mut arcade = home.open("");
    arcade
        .expect("Four games")
        .send("\x1b[B\x1b[B\r\x1b[B\x1b[B\x1b[B\x1b[C\x1b[C")
        .expect("steady")
        .send("\r\r\r\r")
        .expect("steady wins!");
}
