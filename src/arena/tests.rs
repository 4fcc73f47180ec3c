use serde_json::Value;

use super::{Measure, Ranking, Results, Tournament, run};
use crate::games::chocolate::{self, Bars};
use crate::games::{Computer, GameKind, Options, Stop, dice, number};
use crate::session::{Player, Score};

pub(super) fn tournament(options: Options, names: &[&str], games: u64) -> Tournament {
    let entrant = |name: &&str| {
        Player::Computer(Computer::standard(
            options.game().parse_strategy(name).unwrap(),
        ))
    };
    Tournament {
        games,
        threads: 2,
        ..Tournament::new(options.clone(), names.iter().map(entrant).collect(), 1)
    }
}

pub(super) fn play(tournament: &Tournament) -> Results {
    run(tournament, &Stop::default(), &mut |_| {})
}

pub(super) fn one_round() -> Options {
    Options::Dice(dice::Rules {
        rounds: 1,
        ..Default::default()
    })
}

pub(super) fn classic_matches() -> Options {
    Options::classroom(GameKind::Matches)
}

pub(super) fn random_bars(count: usize) -> Options {
    Options::Chocolate(chocolate::Options {
        bars: Bars::Random(count),
    })
}

pub(super) fn number_up_to(max: u32) -> Options {
    Options::Number(number::Options {
        max,
        ..Default::default()
    })
}

#[test]
fn five_dice_agree_with_the_exact_scores() {
    const NAMES: [&str; 5] = [
        "optimal",
        "keep-groups",
        "coin-flip",
        "reroll-all",
        "keep-all",
    ];
    const GAMES: u64 = 200_000;
    let results = play(&tournament(one_round(), &NAMES, GAMES));
    let answers: Value =
        serde_json::from_str(include_str!("../../tests/data/answers.json")).unwrap();
    for case in answers["dice_round_scores"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|case| case["a"] != case["b"])
    {
        let index = |side: &str| NAMES.iter().position(|name| case[side] == *name).unwrap();
        let score = results.between(index("a"), index("b")).unwrap();
        let gain = (score.wins as f64 - score.losses as f64) / GAMES as f64;
        let exact =
            (case["a_opening"].as_f64().unwrap() + case["a_responding"].as_f64().unwrap()) / 2.0;
        assert!(
            (gain - exact).abs() < 4.0 / (GAMES as f64).sqrt(),
            "{gain} for {case}"
        );
    }
    let ranking = Ranking::of(&results);
    let tiers: Vec<_> = ranking.tiers.iter().map(|tier| &tier.places).collect();
    assert_eq!(tiers, [&(0..1), &(1..2), &(2..5)]);
    assert!(ranking.tiers.iter().all(|tier| tier.is_level));
}

#[test]
fn each_level_scores_sixty_percent_against_the_one_below() {
    for options in [classic_matches(), random_bars(1)] {
        let results = play(&tournament(options, &["easy", "medium", "perfect"], 20_000));
        for level in 1..3 {
            let score = results.between(level, level - 1).unwrap();
            assert!(Measure::of_score(score).unwrap().low > 0.6);
        }
    }
}

#[test]
fn a_seed_gives_the_same_result_with_any_number_of_threads() {
    for options in [one_round(), classic_matches(), number_up_to(1000)] {
        let on = |threads| {
            play(&Tournament {
                threads,
                ..tournament(options.clone(), &["easy", "medium", "perfect"], 20_001)
            })
        };
        assert_eq!(on(1), on(3));
        let games = if options.game().is_duel() {
            20_002
        } else {
            20_001
        };
        assert_eq!(on(2).played(), 3 * games);
    }
}

/// The threads fill one memo between them, in no fixed order.
#[test]
fn whole_matches_of_dice_are_the_same_with_any_number_of_threads() {
    for dice in [5, 7] {
        let options = Options::Dice(dice::Rules {
            dice,
            rounds: 3,
            ..Default::default()
        });
        let on = |threads| {
            play(&Tournament {
                threads,
                ..tournament(
                    options.clone(),
                    &["optimal", "keep-groups", "optimal"],
                    3000,
                )
            })
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn random_starts_are_played_from_both_sides() {
    let results = play(&tournament(random_bars(3), &["perfect", "perfect"], 1000));
    assert_eq!(
        results.between(0, 1),
        Some(Score {
            wins: 500,
            draws: 0,
            losses: 500
        })
    );
}

#[test]
fn guessers_meet_the_same_secrets() {
    let options = number_up_to(100);
    let standings = play(&tournament(
        options,
        &["exhaustive", "exhaustive", "bisection"],
        5000,
    ))
    .standings();
    assert_eq!((standings[0].entrant, standings[0].worst), (2, 7));
    assert_eq!(standings[1].measure, standings[2].measure);
}

#[test]
fn stopping_keeps_what_has_been_played() {
    let stop = Stop::default();
    let endless = tournament(classic_matches(), &["easy", "easy"], 1 << 40);
    let results = run(&endless, &stop, &mut |results| {
        if results.played() > 500 {
            stop.request();
        }
    });
    assert!((500..1000).contains(&results.played()));
}

#[test]
fn an_interval_has_width_even_after_a_clean_sweep() {
    let sweep = Measure::of_score(Score {
        wins: 10,
        draws: 0,
        losses: 0,
    })
    .unwrap();
    assert!(
        (sweep.low - 0.7225).abs() < 1e-3 && sweep.high == 1.0,
        "{sweep:?}"
    );
    assert_eq!(Measure::of_score(Score::default()), None);
}
