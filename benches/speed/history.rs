//! The real program over a large history, beside one parse of the same file.

use std::fs;
use std::time::Instant;

use crate::lightness::start;
use crate::{JEUX, median, memory, seconds};

/// Real games of each kind, played through `--plain` and then copied under other names and ids.
fn sample_lines() -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let guesses: String = (0..=100).map(|guess| format!("{guess}\n")).collect();
    let takes = "1\n1\n2\n1\n3\n1\n4\n1\n5\n1\n6\n1\n".repeat(12);
    let games = [
        ("number --max 12", guesses),
        ("chocolate", "c\n1\nr\n1\n".repeat(12)),
        ("matches", takes),
        ("dice", "00111\n".repeat(5)),
    ];
    for (game, input) in games {
        fs::write(folder.path().join("input"), input).unwrap();
        let mut command = crate::jeux(&format!("play {game} --plain --name NAME --seed 1"));
        command
            .arg("--data-dir")
            .arg(folder.path())
            .stdin(fs::File::open(folder.path().join("input")).unwrap());
        assert!(command.status().unwrap().success());
    }
    fs::read_to_string(folder.path().join("history.jsonl"))
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect()
}

pub fn run() {
    let samples = sample_lines();
    assert_eq!(samples.len(), 4);
    for games in [0, 10_000, 100_000] {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("history.jsonl");
        let line = |index: usize| {
            let sample =
                samples[index % samples.len()].replace("NAME", &format!("Élève {}", index % 199));
            format!("{}g{index:07}{}\n", &sample[..13], &sample[21..])
        };
        fs::write(&path, (0..games).map(line).collect::<String>()).unwrap();
        let parse = seconds(5, || {
            fs::read_to_string(&path)
                .unwrap()
                .lines()
                .filter(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
                .count()
        });
        let (mut starts, mut openings, mut peak) = (Vec::new(), Vec::new(), 0.0);
        for _ in 0..7 {
            let (mut arcade, start_up) =
                start(&[JEUX, "--lang", "en", "--data-dir", "."], home.path());
            let asked = Instant::now();
            arcade
                .send("\x1b[A\x1b[A\x1b[A\r")
                .expect(&format!("{games} games"));
            openings.push(asked.elapsed().as_secs_f64());
            starts.push(start_up);
            peak = memory(&arcade.child.process_id().unwrap().to_string(), "VmHWM").unwrap();
        }
        let opening = median(openings);
        print!(
            "{games:>6} games: first frame {:.1} ms, history screen {:.0} ms, {peak:.0} MiB",
            median(starts) * 1e3,
            opening * 1e3
        );
        println!(
            "{}",
            if games > 0 {
                format!(
                    ", {:.2} x one parse ({:.0} ms)",
                    opening / parse,
                    parse * 1e3
                )
            } else {
                String::new()
            }
        );
    }
}
