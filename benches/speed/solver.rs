//! The opener's best reroll with both hands spread evenly: a whole run of `jeux solve`.

use crate::measure::{as_milliseconds, as_nanoseconds, largest};
use crate::{baseline, command};

const RANKINGS: [&str; 3] = [
    "--scoring classic --ties groups",
    "--scoring classic --ties kickers",
    "--scoring x2 --ties kickers",
];
const RUNS: usize = 7;

pub fn run() {
    let bare_round = baseline::dice_round();
    println!(
        "the bare loop plays a round of dice in {:.0} ns",
        as_nanoseconds(bare_round)
    );
    for dice in [5, 12, 20, 100] {
        let hand = evenly_spread(dice);
        let commands = RANKINGS.map(|ranking| {
            format!("solve dice {hand} --against {hand} --opening --json {ranking}")
        });
        let slowest = largest(commands.iter().map(|solve| command::seconds(RUNS, solve)));
        let memory = largest(commands.iter().map(|solve| command::peak_memory(solve)));
        println!(
            "{dice:>3} dice: {:>7.1} ms, as long as {:>8.0} rounds of the bare loop, \
             {memory:.0} MiB",
            as_milliseconds(slowest),
            slowest / bare_round
        );
    }
}

/// The hand `1,2,3,4,5,6,1,2` and so on.
fn evenly_spread(dice: usize) -> String {
    let faces: Vec<String> = (1..=6)
        .cycle()
        .take(dice)
        .map(|face: u8| face.to_string())
        .collect();
    faces.join(",")
}
