//! Whole runs of `jeux arena`, beside the bare loop.

use crate::{baseline, median, peak_of, time_of};

pub fn run() {
    let contests = [
        ("matches easy easy", baseline::matches_game as fn() -> f64),
        ("dice optimal keep-groups --rounds 1", baseline::dice_round),
    ];
    for (contest, bare) in contests {
        let command = |games: u32, threads: u32| {
            format!("arena {contest} --games {games} --threads {threads} --seed 1 --json")
        };
        // In turns, so that a busy spell of the machine touches every figure alike.
        let run = |games, threads| time_of(1, &command(games, threads));
        let turns: Vec<[f64; 4]> = (0..7)
            .map(|_| {
                [
                    bare(),
                    run(1_000_000, 1),
                    run(10_000_000, 1),
                    run(10_000_000, 2),
                ]
            })
            .collect();
        let [bare, short, long, shared] =
            [0, 1, 2, 3].map(|figure| median(turns.iter().map(|turn| turn[figure]).collect()));
        println!("{contest}: bare loop {:.0} ns a game", bare * 1e9);
        println!(
            "   1 million games: {:.2} x the loop, {:.1} MiB",
            short / 1e6 / bare,
            peak_of(&command(1_000_000, 1))
        );
        println!(
            "  10 million games: {:.2} x the loop, {:.1} MiB, {:.1} x the time",
            long / 1e7 / bare,
            peak_of(&command(10_000_000, 1)),
            long / short
        );
        println!("  two threads: {:.2} x as fast", long / shared);
    }
}
