//! What the secret number's lens and pages claim, against exhaustive search and real games.

use super::{choice, random};
use crate::games::keyword::Keyword;
use crate::games::number::{
    Interval, Keeper, LARGEST_MAX, Number, Staircase, Strategy, places_on, reach_of,
};
use crate::games::{Game, Seat, Turn};

fn interval(low: u32, high: u32) -> Interval {
    let game = Number::from_protocol(&format!("number {low} {high}"));
    game.unwrap().possible()
}

/// The guesses that each count of numbers needs, by trying every cut.
fn minimax(counts: usize) -> Vec<usize> {
    let mut needed = vec![0];
    for count in 1..=counts {
        let cuts = (0..count).map(|below| 1 + needed[below].max(needed[count - 1 - below]));
        needed.push(cuts.min().unwrap());
    }
    needed
}

/// Each step lies under the larger part of the one before, and the last names a single number.
fn assert_descends(staircase: &Staircase) {
    for pair in staircase.steps.windows(2) {
        let (above, below) = (pair[0].possible, pair[1].possible);
        assert_eq!(below.count(), pair[0].most_left());
        assert!(above.contains(below.low()) && above.contains(below.high()));
        assert!(!below.contains(pair[0].guess));
    }
    let last = staircase.steps.last().unwrap();
    assert_eq!(last.possible, interval(last.guess, last.guess));
}

#[test]
fn a_staircase_has_as_many_steps_as_the_minimax_of_its_guess() {
    let needed = minimax(140);
    for (low, count) in [0, 5]
        .into_iter()
        .flat_map(|low| (1..=140).map(move |n| (low, n)))
    {
        let possible = interval(low, low + count - 1);
        for guess in 0..low + count + 2 {
            let numbers = || low..low + count;
            let below = numbers().filter(|&number| number < guess).count();
            let above = numbers().filter(|&number| number > guess).count();
            let truth = 1 + needed[below].max(needed[above]);
            let own = Staircase::after(possible.split(guess));
            let middle = own.of_the_middle();
            assert_eq!(own.steps.len(), truth, "{guess} in {possible:?}");
            assert_eq!(middle.steps.len(), needed[count as usize]);
            assert_eq!(
                possible.best_guesses().contains(guess),
                truth == needed[count as usize]
            );
            assert_descends(&own);
            assert_descends(&middle);
        }
    }
}

#[test]
fn staircases_and_best_guesses_hold_up_to_the_largest_maximum() {
    let mut random = random(1);
    let drawn: Vec<u32> = (0..300).map(|_| random.between(1, LARGEST_MAX)).collect();
    for max in drawn.into_iter().chain([LARGEST_MAX]) {
        let possible = interval(0, max);
        let best = possible.best_guesses();
        let edges = [
            best.low().saturating_sub(1),
            best.low(),
            best.high(),
            best.high() + 1,
        ];
        for guess in edges.into_iter().chain([0, max, random.between(0, max)]) {
            let own = Staircase::after(possible.split(guess));
            assert_descends(&own);
            let extra = u32::from(!best.contains(guess));
            assert_eq!(own.steps.len() as u32, possible.worst_case() + extra);
        }
    }
}

#[test]
fn the_tree_holds_every_number_once_and_counts_its_levels() {
    for high in 3..300 {
        let possible = interval(3, high);
        let mut placed = Vec::new();
        for level in 1..=possible.worst_case() {
            let places = 0..places_on(level);
            let guesses: Vec<u32> = places
                .filter_map(|at| possible.guess_at(level, at))
                .collect();
            assert!(guesses.is_sorted());
            assert_eq!(guesses.len() as u32, possible.found_on(level));
            placed.extend(guesses);
            assert_eq!(placed.len() as u32, reach_of(level).min(possible.count()));
        }
        placed.sort_unstable();
        assert_eq!(placed, Vec::from_iter(3..=high));
    }
}

/// The guesses for each secret. With one seed for them all, they come from one tree.
fn played(strategy: Strategy, max: u32, seed: u64) -> Vec<u32> {
    let guesses_for = |secret| {
        let mut game = Number::new(max, Keeper::Secret(secret)).unwrap();
        let mut random = random(seed);
        while game.turn() == Turn::Player(Seat::First) {
            game.play(&choice(&game, strategy, &mut random)).unwrap();
        }
        game.guesses()
    };
    (0..=max).map(guesses_for).collect()
}

fn mean(guesses: &[u32]) -> f64 {
    f64::from(guesses.iter().sum::<u32>()) / guesses.len() as f64
}

#[test]
fn the_costs_are_those_of_playing_every_secret() {
    for &strategy in Strategy::ALL.iter().filter(|&&s| s != Strategy::Random) {
        for max in (1..=70).chain([100, 127, 128, 500]) {
            let (guesses, cost) = (played(strategy, max, max.into()), strategy.cost(max));
            assert_eq!(
                Some(&cost.worst),
                guesses.iter().max(),
                "{strategy:?} {max}"
            );
            assert!(
                (cost.mean - mean(&guesses)).abs() < 1e-9,
                "{strategy:?} {max}"
            );
        }
    }
}

#[test]
fn the_cost_of_guessing_at_random_is_its_expectation() {
    // The expected total for each count, from those of the two parts that a guess may leave.
    let (mut total, mut earlier_totals) = (1.0, 0.0);
    for count in 2..3000 {
        earlier_totals += total;
        total = f64::from(count) + 2.0 * earlier_totals / f64::from(count);
        let claimed = Strategy::Random.cost(count - 1).mean;
        assert!(
            (claimed - total / f64::from(count)).abs() < 1e-10,
            "{count}"
        );
    }
    for max in [1, 4, 40] {
        let games = (0..400).flat_map(|seed| played(Strategy::Random, max, seed));
        let (guesses, cost) = (games.collect::<Vec<_>>(), Strategy::Random.cost(max));
        assert!((cost.mean - mean(&guesses)).abs() < 0.1, "{max}");
        // Among many numbers, the worst case is too rare to be met.
        let worst = *guesses.iter().max().unwrap();
        assert!(worst == cost.worst || (max > 4 && worst < cost.worst));
    }
}

#[test]
fn nothing_costs_less_than_bisection_at_the_largest_maximum() {
    let best = Strategy::Bisection.cost(LARGEST_MAX);
    assert_eq!(best.worst, 31);
    for &strategy in Strategy::ALL.iter().filter(|&&s| s != Strategy::Bisection) {
        let cost = strategy.cost(LARGEST_MAX);
        assert!(
            cost.worst > best.worst && cost.mean > best.mean,
            "{strategy:?}"
        );
    }
}
