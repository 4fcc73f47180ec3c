//! Seeded simulations of the test of differences, on the real arena. `--nocapture` shows the rates.

use super::tests::{classic_matches, number_up_to, one_round, play, random_bars, tournament};
use super::{Ranking, Tournament};
use crate::games::{GameKind, Options};

fn rankings(options: &Options, names: &[&str], games: u64, runs: u64) -> Vec<Ranking> {
    let tournament = tournament(options.clone(), names, games);
    let run = |seed| {
        Ranking::of(&play(&Tournament {
            seed,
            threads: 1,
            ..tournament.clone()
        }))
    };
    (0..runs).map(run).collect()
}

fn share(rankings: &[Ranking], is_so: impl Fn(&Ranking) -> bool) -> f64 {
    rankings.iter().filter(|ranking| is_so(ranking)).count() as f64 / rankings.len() as f64
}

/// Whether any two of the first `copies` entrants are told apart.
fn separates(ranking: &Ranking, copies: usize) -> bool {
    let is_copy = |place: &usize| ranking.standings[*place].entrant < copies;
    let places = || (0..ranking.ranked()).filter(is_copy);
    places().any(|place| places().any(|other| ranking.is_ahead(place, other)))
}

/// Each case is the number of entrants, of games and of runs.
fn assert_copies_stay_together(options: &Options, name: &str, cases: &[(usize, u64, u64)]) {
    for &(copies, games, runs) in cases {
        let rankings = rankings(options, &vec![name; copies], games, runs);
        let rate = share(&rankings, |ranking| separates(ranking, copies));
        let case = format!("{:?}, {copies} × {name}, {games} games", options.game());
        println!("{case}: {:.1} % of {runs} runs", rate * 100.0);
        assert!(rate <= 0.05, "{case}: {rate}");
    }
}

const DUELS: [(usize, u64, u64); 8] = [
    (2, 3, 400),
    (2, 20, 400),
    (2, 300, 400),
    (5, 4, 400),
    (5, 60, 200),
    (30, 1, 40),
    (30, 2, 100),
    (30, 12, 60),
];

#[test]
fn identical_dice_players_are_rarely_told_apart() {
    assert_copies_stay_together(&one_round(), "coin-flip", &DUELS);
}

#[test]
fn identical_erratic_players_are_rarely_told_apart() {
    assert_copies_stay_together(&classic_matches(), "easy", &DUELS);
}

#[test]
fn identical_guessers_are_rarely_told_apart() {
    let cases = [
        (2, 1, 400),
        (2, 5, 400),
        (2, 300, 400),
        (5, 3, 400),
        (5, 100, 200),
        (30, 2, 200),
        (30, 100, 100),
    ];
    assert_copies_stay_together(&number_up_to(100), "random", &cases);
}

#[test]
fn no_place_in_the_list_is_worth_anything_to_those_who_play_alike() {
    for (options, name) in [
        (classic_matches(), "perfect"),
        (random_bars(1), "perfect"),
        (one_round(), "keep-groups"),
        (Options::classroom(GameKind::Dice), "keep-groups"),
        (number_up_to(100), "exhaustive"),
    ] {
        for (copies, games) in [(2, 1), (3, 5), (4, 2), (7, 3), (3, 41)] {
            let ranking = &rankings(&options, &vec![name; copies], games, 1)[0];
            let first = ranking.standings[0];
            assert!(first.score.games() >= games);
            for standing in &ranking.standings {
                let scores = [standing, &first].map(|it| it.measure.unwrap().value);
                assert_eq!(scores[0], scores[1], "{options:?}, {games}");
            }
        }
    }
}

#[test]
fn copies_stay_together_among_stronger_and_weaker_players() {
    let names = ["medium", "medium", "medium", "easy", "perfect"];
    let rankings = rankings(&random_bars(1), &names, 60, 100);
    assert!(share(&rankings, |ranking| separates(ranking, 3)) <= 0.05);
}

#[test]
fn real_differences_show() {
    let class = [["easy"; 10], ["medium"; 10], ["perfect"; 10]].concat();
    for (options, names, games, tiers) in [
        (classic_matches(), &["easy", "perfect"][..], 12, 2),
        (classic_matches(), &["easy", "medium", "perfect"], 40, 3),
        (classic_matches(), &class, 20, 3),
        (one_round(), &["keep-all", "keep-groups"], 200, 2),
        (number_up_to(100), &["bisection", "exhaustive"], 20, 2),
        (
            number_up_to(100),
            &["bisection", "thirds", "random"],
            1000,
            3,
        ),
    ] {
        let rankings = rankings(&options, names, games, 20);
        let rate = share(&rankings, |ranking| ranking.tiers.len() == tiers);
        println!(
            "{} entrants, {games} games: {tiers} tiers in {rate}",
            names.len()
        );
        assert!(rate >= 0.9, "{names:?}: {rate}");
    }
}

#[test]
fn tiers_runs_and_ranks_never_contradict_the_test() {
    let names = ["bisection", "thirds", "random", "doubling", "exhaustive"].repeat(2);
    let rankings = rankings(&number_up_to(100), &names, 60, 30);
    assert!(share(&rankings, |ranking| !ranking.is_clear_cut()) > 0.0);
    for ranking in rankings {
        let runs = ranking.level_runs();
        for place in 0..names.len() {
            let ranks = ranking.possible_ranks(place).unwrap();
            assert!(ranks.contains(&(place + 1)));
            for other in place + 1..names.len() {
                let is_apart = ranking.tells_apart(other, place);
                let shares_a_run = runs.iter().any(|run| run.start <= place && other < run.end);
                assert!(!(is_apart && shares_a_run));
                match (ranking.tier_at(place), ranking.tier_at(other)) {
                    (Some(mine), Some(theirs)) if mine != theirs => assert!(is_apart),
                    (Some(shared), Some(_)) if shared.is_level => assert!(!is_apart),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn an_interval_of_few_guesses_holds_the_true_mean() {
    for (name, mean) in [("bisection", 586.0 / 101.0), ("exhaustive", 51.0)] {
        for games in [1, 2, 5, 30] {
            let rankings = rankings(&number_up_to(100), &[name], games, 400);
            let rate = share(&rankings, |ranking| {
                let measure = ranking.standings[0].measure.unwrap();
                assert!(measure.low < measure.high);
                (measure.low..=measure.high).contains(&mean)
            });
            println!("{name}, {games} games: covered in {rate}");
            assert!(rate >= 0.88, "{name}, {games} games: {rate}");
        }
    }
}
