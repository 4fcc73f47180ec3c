//! The opener's choice with both hands spread evenly, from a cold start: a whole run of `jeux solve`.

use crate::{baseline, peak_of, time_of};

pub fn run() {
    let unit = baseline::dice_round();
    println!(
        "unit, one dice round of the bare loop: {:.0} ns",
        unit * 1e9
    );
    for dice in [5, 12, 20, 100] {
        let hand = (0..dice)
            .map(|die| (die % 6 + 1).to_string())
            .collect::<Vec<_>>()
            .join(",");
        let commands = [
            "classic --ties groups",
            "classic --ties kickers",
            "x2 --ties kickers",
        ]
        .map(|rules| {
            format!("solve dice {hand} --against {hand} --opening --json --scoring {rules}")
        });
        let slowest = commands
            .iter()
            .map(|command| time_of(3, command))
            .fold(0.0, f64::max);
        let peak = commands
            .iter()
            .map(|command| peak_of(command))
            .fold(0.0, f64::max);
        println!(
            "{dice:>3} dice: {:>7.1} ms, {:>9.0} units, {peak:.0} MiB",
            slowest * 1e3,
            slowest / unit
        );
    }
}
