//! Whole runs of `jeux arena`, compared with the bare loop.

use crate::measure::{as_milliseconds, median};
use crate::{baseline, command};

const ROUNDS_IN_A_MATCH: u32 = 5;

struct Contest {
    entrants: String,
    games: u32,
    /// The time that the bare loop takes for one of its games, in seconds.
    bare_game: fn() -> f64,
    /// Each is a run of the contest, between two of the bare loop.
    repeats: usize,
}

pub fn run() {
    for games in [1_000_000, 10_000_000] {
        report(&Contest {
            entrants: "matches easy easy".to_owned(),
            games,
            bare_game: baseline::matches_game,
            repeats: 9,
        });
    }
    for (dice, repeats) in [(5, 21), (9, 5), (12, 3)] {
        report(&Contest {
            entrants: format!("dice optimal keep-groups --dice {dice}"),
            games: 100_000,
            bare_game: || f64::from(ROUNDS_IN_A_MATCH) * baseline::dice_round(),
            repeats,
        });
    }
}

fn report(contest: &Contest) {
    let Contest {
        entrants, games, ..
    } = contest;
    let arguments =
        |threads| format!("arena {entrants} --games {games} --threads {threads} --seed 1 --json");
    let bare_loop = || f64::from(*games) * (contest.bare_game)();
    let (mut times, mut ratios, mut speed_ups) = (Vec::new(), Vec::new(), Vec::new());
    // Times are only compared with their neighbours, since the machine has busy spells.
    let mut bare_before = bare_loop();
    for _ in 0..contest.repeats {
        let [one_thread, two_threads] =
            [1, 2].map(|threads| command::seconds(1, &arguments(threads)));
        let bare_after = bare_loop();
        times.push(one_thread);
        ratios.push(one_thread / bare_before.midpoint(bare_after));
        speed_ups.push(one_thread / two_threads);
        bare_before = bare_after;
    }
    ratios.sort_by(f64::total_cmp);
    println!(
        "{entrants}, {games} games: {:.0} ms, {:.2} times as long as the bare loop \
         ({:.2} to {:.2}), {:.1} MiB; two threads are {:.2} times as fast",
        as_milliseconds(median(times)),
        median(ratios.clone()),
        ratios[0],
        ratios[ratios.len() - 1],
        command::peak_memory(&arguments(1)),
        median(speed_ups)
    );
}
