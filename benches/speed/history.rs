//! The real program over a large history, compared with reading the same file as plain JSON.

use std::fs;
use std::path::Path;
use std::time::Instant;

use serde_json::Value;

use crate::command::{JEUX, jeux};
use crate::measure::{as_milliseconds, median, peak_memory, seconds};
use crate::pty::{ENTER, TAB};
use crate::terminal::{Started, start};

const PLAYERS: usize = 199;
const LAUNCHES: usize = 7;

/// Stands for the player in the sample games.
const NAME: &str = "NAME";

pub fn run() {
    let samples = sample_games();
    let keys = keys_that_open_the_history();
    for games in [0, 10_000, 100_000] {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("history.jsonl");
        fs::write(&file, history_of(games, &samples)).unwrap();
        let plain_reading = seconds(5, || read_as_plain_json(&file));

        let (mut first_frames, mut openings) = (Vec::new(), Vec::new());
        let mut memory = 0.0;
        for _ in 0..LAUNCHES {
            let Started {
                mut terminal,
                first_frame,
            } = launch(home.path());
            let asked = Instant::now();
            terminal.send(&keys).expect(&format!("{games} games"));
            openings.push(asked.elapsed().as_secs_f64());
            first_frames.push(first_frame);
            memory = peak_memory(terminal.process_id()).unwrap();
        }

        let opening = median(openings);
        print!(
            "{games:>6} games: first frame {:.1} ms, {memory:.0} MiB, history screen {:.0} ms",
            as_milliseconds(median(first_frames)),
            as_milliseconds(opening)
        );
        if games > 0 {
            print!(
                ", {:.2} times as long as reading plain JSON ({:.0} ms)",
                opening / plain_reading,
                as_milliseconds(plain_reading)
            );
        }
        println!();
    }
}

fn launch(home: &Path) -> Started {
    start(&[JEUX, "--lang", "en", "--data-dir", "."], home)
}

/// Found in a launch of their own, so that the timed ones need not stop to read the menu.
fn keys_that_open_the_history() -> String {
    let home = tempfile::tempdir().unwrap();
    let presses = launch(home.path())
        .terminal
        .press_until_selected(TAB, "Scores");
    TAB.repeat(presses) + ENTER
}

/// One real game of each kind, played through `--plain`. Answers that are illegal are asked again.
fn sample_games() -> Vec<Value> {
    let every_guess: String = (0..=100).map(|guess| format!("{guess}\n")).collect();
    let one_from_each_row: String = (1..=6).map(|row| format!("{row}\n1\n")).collect();
    let games = [
        ("number --max 12", every_guess),
        ("chocolate", "c\n1\nr\n1\n".repeat(12)),
        ("matches", one_from_each_row.repeat(12)),
        ("dice", "00111\n".repeat(5)),
    ];
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("input");
    for (game, answers) in &games {
        fs::write(&input, answers).unwrap();
        let status = jeux(&format!("play {game} --plain --name {NAME} --seed 1"))
            .arg("--data-dir")
            .arg(folder.path())
            .stdin(fs::File::open(&input).unwrap())
            .status();
        assert!(status.unwrap().success());
    }
    let history = fs::read_to_string(folder.path().join("history.jsonl")).unwrap();
    assert_eq!(history.lines().count(), games.len());
    history
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// So many copies of the samples, each with its own id, shared among the players.
fn history_of(games: usize, samples: &[Value]) -> String {
    let mut history = String::new();
    for (index, mut game) in samples.iter().cloned().cycle().take(games).enumerate() {
        game["id"] = format!("g{index:07}").into();
        let player = format!("Élève {}", index % PLAYERS);
        history += &game.to_string().replace(NAME, &player);
        history.push('\n');
    }
    history
}

/// Returns how many lines it parsed.
fn read_as_plain_json(file: &Path) -> usize {
    let history = fs::read_to_string(file).unwrap();
    history
        .lines()
        .filter(|line| serde_json::from_str::<Value>(line).is_ok())
        .count()
}
