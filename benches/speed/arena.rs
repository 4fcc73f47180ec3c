//! Whole runs of `jeux arena`, compared with the bare loop.

use crate::measure::{as_nanoseconds, median};
use crate::{baseline, command};

const SHORT_RUN: u32 = 1_000_000;
const LONG_RUN: u32 = 10_000_000;
const REPEATS: usize = 7;

/// In seconds.
struct Times {
    bare_game: f64,
    short_run: f64,
    long_run: f64,
    long_run_on_two_threads: f64,
}

pub fn run() {
    report("matches easy easy", baseline::matches_game);
    report("dice optimal keep-groups --rounds 1", baseline::dice_round);
}

fn arguments(contest: &str, games: u32, threads: u32) -> String {
    format!("arena {contest} --games {games} --threads {threads} --seed 1 --json")
}

fn median_times(contest: &str, time_bare_game: fn() -> f64) -> Times {
    let time_run = |games, threads| command::seconds(1, &arguments(contest, games, threads));
    // Each repeat takes all four, so that a busy spell of the machine touches them alike.
    let repeats: Vec<Times> = (0..REPEATS)
        .map(|_| Times {
            bare_game: time_bare_game(),
            short_run: time_run(SHORT_RUN, 1),
            long_run: time_run(LONG_RUN, 1),
            long_run_on_two_threads: time_run(LONG_RUN, 2),
        })
        .collect();
    let median_of = |figure: fn(&Times) -> f64| median(repeats.iter().map(figure));
    Times {
        bare_game: median_of(|times| times.bare_game),
        short_run: median_of(|times| times.short_run),
        long_run: median_of(|times| times.long_run),
        long_run_on_two_threads: median_of(|times| times.long_run_on_two_threads),
    }
}

fn report(contest: &str, time_bare_game: fn() -> f64) {
    let times = median_times(contest, time_bare_game);
    println!(
        "{contest}: the bare loop plays a game in {:.0} ns",
        as_nanoseconds(times.bare_game)
    );
    for (games, seconds) in [(SHORT_RUN, times.short_run), (LONG_RUN, times.long_run)] {
        println!(
            "  {:>2} million games: {:.2} times as long as the bare loop, {:.1} MiB",
            games / 1_000_000,
            seconds / f64::from(games) / times.bare_game,
            command::peak_memory(&arguments(contest, games, 1))
        );
    }
    println!(
        "  ten times the games take {:.1} times as long",
        times.long_run / times.short_run
    );
    println!(
        "  two threads are {:.2} times as fast as one",
        times.long_run / times.long_run_on_two_threads
    );
}
