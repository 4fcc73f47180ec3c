//! Whole runs of `jeux arena` with the C starter, compared with a bare ping-pong with the same bot.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::command;
use crate::measure::{largest, median, seconds};

const REPEATS: usize = 7;
/// Every round is played, and asks each side once.
const ROUNDS: u64 = 5;
const GAMES_OF_ONE_BOT: u64 = 20_000;
const BOTS: u64 = 30;
const PAIRS: u64 = BOTS * (BOTS - 1) / 2;
const GAMES_OF_EACH_PAIR: u64 = 100;
/// Elsewhere nothing can be confined. The ping-pong's bot never is.
const CONFINED: &str = if cfg!(target_os = "linux") {
    "--confine"
} else {
    "--unconfined"
};
const QUESTION: &[u8] = b"dice 0 5 3 3 6 1 2 3 5 4 4 5\n";

struct Contest {
    title: String,
    entrants: &'static str,
    games: u64,
    answers: u64,
    /// There are as many ping-pongs at once.
    threads: u64,
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    build_bots(folder.path());
    let alone = Contest {
        title: "one bot against keep-groups, on one thread".to_owned(),
        entrants: "keep-groups --bot starter=./bot",
        games: GAMES_OF_ONE_BOT,
        answers: GAMES_OF_ONE_BOT * ROUNDS,
        threads: 1,
    };
    let class = Contest {
        title: format!("{BOTS} bots, on two threads"),
        entrants: "--bots bots",
        games: GAMES_OF_EACH_PAIR,
        answers: PAIRS * GAMES_OF_EACH_PAIR * ROUNDS * 2,
        threads: 2,
    };
    for contest in [alone, class] {
        report(&contest, folder.path());
    }
}

/// Leaves `bot` in the folder, and its copies in `bots`.
fn build_bots(folder: &Path) {
    let mut new = command::jeux("bot new dice bot.c");
    assert!(new.current_dir(folder).status().unwrap().success());
    let mut cc = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    cc.args(["-O2", "-o", "bot", "bot.c"]).current_dir(folder);
    assert!(cc.status().unwrap().success());
    fs::create_dir(folder.join("bots")).unwrap();
    for number in 0..BOTS {
        fs::copy(folder.join("bot"), folder.join(format!("bots/{number}"))).unwrap();
    }
}

fn report(contest: &Contest, folder: &Path) {
    // Each repeat takes both, so that a busy spell of the machine touches them alike.
    let (bare, real): (Vec<f64>, Vec<f64>) = (0..REPEATS)
        .map(|_| {
            let bare = seconds(1, || ping_pongs(contest, folder));
            (bare, seconds(1, || tournament(contest, folder)))
        })
        .unzip();
    println!(
        "{}, {} answers: {:.2} times as long as ping-pong",
        contest.title,
        contest.answers,
        median(real.clone()) / median(bare.clone())
    );
    // The spread matters: an answer costs far more when it has to wake another core.
    for (name, times) in [("jeux", real), ("ping-pong", bare)] {
        let each = times.iter().map(|all| all * 1e6 / contest.answers as f64);
        println!(
            "  {name}: {:.1} µs an answer, from {:.1} to {:.1}",
            median(each.clone()),
            each.clone().fold(f64::INFINITY, f64::min),
            largest(each)
        );
    }
}

fn tournament(contest: &Contest, folder: &Path) {
    let mut jeux = command::jeux(&format!(
        "arena dice {} --rounds {ROUNDS} --games {} --threads {} --seed 1 --json {CONFINED}",
        contest.entrants, contest.games, contest.threads
    ));
    let output = jeux.current_dir(folder).stdout(Stdio::piped()).output();
    let report: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    // Otherwise there were fewer answers than are counted.
    assert_eq!(report["complete"], true);
    for standing in report["standings"].as_array().unwrap() {
        assert_eq!(standing["forfeits"], 0);
    }
}

fn ping_pongs(contest: &Contest, folder: &Path) {
    thread::scope(|scope| {
        for _ in 0..contest.threads {
            scope.spawn(|| ping_pong(&folder.join("bot"), contest.answers / contest.threads));
        }
    });
}

/// The least that talking to a bot can cost: one question over and over, and a wait with a timeout.
fn ping_pong(bot: &Path, answers: u64) {
    let mut bot = Command::new(bot);
    bot.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut bot = bot.spawn().unwrap();
    let (mut stdin, mut stdout) = (bot.stdin.take().unwrap(), bot.stdout.take().unwrap());
    let timeout = Timespec {
        tv_sec: 1,
        tv_nsec: 0,
    };
    let mut answer = [0; 4096];
    for _ in 0..answers {
        stdin.write_all(QUESTION).unwrap();
        let ready = poll(&mut [PollFd::new(&stdout, PollFlags::IN)], Some(&timeout));
        assert_eq!(ready, Ok(1));
        assert!(stdout.read(&mut answer).unwrap() > 0);
    }
    drop(stdin);
    bot.wait().unwrap();
}
