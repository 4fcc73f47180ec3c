use std::collections::HashMap;

use serde_json::json;

use super::search::Search;
use super::{answers, bytes, choice, random};
use crate::games::chocolate::{Bars, read_bars};
use crate::games::keyword::Keyword;
use crate::games::matches::{Ending, Matches, Take};
use crate::games::{Level, Playable, Seat};

fn matches(rows: &[u8], ending: Ending, max_take: Option<u8>) -> Matches {
    Matches::new(rows, ending, max_take, Seat::First).unwrap()
}

fn agrees_with_search<G>(start: &G, solver: impl Fn(&G) -> Vec<G::Move>)
where
    G: Playable<Move: std::fmt::Debug, Strategy = Level> + Eq + std::hash::Hash + std::fmt::Debug,
{
    let (search, mut random) = (Search::from(start), random(1));
    for game in search.0.keys().filter(|game| game.moves().next().is_some()) {
        let winning = search.winning_moves(game);
        assert_eq!(solver(game), winning, "{game:?}");
        let perfect = choice(game, Level::Perfect, &mut random);
        assert!(
            winning.contains(&perfect) || (winning.is_empty() && game.after(&perfect).is_ok()),
            "{game:?}"
        );
    }
}

#[test]
fn perfect_matches_agree_with_exhaustive_search() {
    for ending in [Ending::LastLoses, Ending::LastWins] {
        for max_take in [None, Some(1), Some(2), Some(3), Some(4)] {
            agrees_with_search(
                &matches(&[1, 2, 3, 4, 5, 6], ending, max_take),
                Matches::winning_moves,
            );
        }
        agrees_with_search(&matches(&[50, 23], ending, Some(9)), Matches::winning_moves);
    }
}

#[test]
fn perfect_chocolate_agrees_with_exhaustive_search() {
    for bars in ["30x30", "5x4,4x6", "3x4,2x3,4x2", "2x2,2x2,2x2,2x1,1x3,2x2"] {
        agrees_with_search(&read_bars(bars).unwrap(), |game| game.winning_moves());
    }
}

#[test]
fn the_solvers_give_the_worked_answers() {
    for case in answers("matches") {
        let max_take = Some(case["max_take"].as_u64().unwrap() as u8).filter(|&most| most > 0);
        let game = matches(
            &bytes(&case["rows"]),
            Ending::of(case["last_loses"] == false),
            max_take,
        );
        let moves = game
            .winning_moves()
            .into_iter()
            .map(|take| json!({"row": take.row + 1, "take": take.count}));
        assert_eq!(json!(moves.collect::<Vec<_>>()), case["winning_moves"]);
    }
    for case in answers("chocolate") {
        let bars: Vec<String> = serde_json::from_value(case["bars"].clone()).unwrap();
        let moves = read_bars(&bars.join(","))
            .unwrap()
            .winning_moves()
            .into_iter();
        let moves = moves.map(
            |chosen| json!({"bar": chosen.bar + 1, "cut": chosen.cut.id(), "count": chosen.count}),
        );
        assert_eq!(json!(moves.collect::<Vec<_>>()), case["winning_moves"]);
    }
}

fn frequencies(game: &Matches, strategy: Level) -> HashMap<String, u32> {
    let (mut counts, mut random) = (HashMap::new(), random(5));
    for _ in 0..21_000 {
        let chosen = choice(game, strategy, &mut random);
        *counts.entry(chosen.to_string()).or_default() += 1;
    }
    counts
}

#[test]
fn easy_is_uniform_and_perfect_varies_among_winning_moves() {
    let game = matches(&[1, 2, 3, 4, 5, 6], Ending::LastLoses, None);
    let easy = frequencies(&game, Level::Easy);
    assert!(
        easy.len() == 21 && easy.values().all(|count| (850..1150).contains(count)),
        "{easy:?}"
    );
    let limited = frequencies(
        &matches(&[9, 0, 9, 9, 2, 9, 9, 1, 0, 3], Ending::LastLoses, Some(3)),
        Level::Easy,
    );
    assert!(
        limited.len() == 21 && limited.values().all(|count| (850..1150).contains(count)),
        "{limited:?}"
    );
    let perfect = frequencies(&game, Level::Perfect);
    assert!(
        perfect.len() == 3 && perfect.values().all(|count| (6600..7400).contains(count)),
        "{perfect:?}"
    );
}

#[test]
fn medium_slips_three_times_in_ten_but_never_misses_the_finish() {
    let right = frequencies(&matches(&[9, 1], Ending::LastWins, None), Level::Medium)["1 8"];
    assert!(
        (15_000..15_700).contains(&right),
        "70 % and a tenth of the rest, not {right}"
    );
    assert_eq!(
        frequencies(&matches(&[0, 7], Ending::LastWins, None), Level::Medium)["2 7"],
        21_000
    );
    assert_eq!(
        frequencies(&matches(&[0, 7], Ending::LastLoses, None), Level::Medium)["2 6"],
        21_000
    );
}

#[test]
fn perfect_drags_a_lost_game_out() {
    // Taking from the row of 2 would let the opponent take three at once.
    let game = matches(&[1, 2, 3], Ending::LastWins, None);
    let mut random = random(1);
    assert!((0..50).all(|_| matches!(
        choice(&game, Level::Perfect, &mut random),
        Take {
            row: 0 | 2,
            count: 1
        }
    )));
}

#[test]
fn random_bars_are_in_range_and_can_be_won() {
    for seed in 0..300 {
        let game = Bars::Random(seed as usize % 6 + 1).start(Seat::First, &mut random(seed));
        assert!(
            game.bars()
                .iter()
                .all(|bar| (3..=10).contains(&bar.columns) && (3..=6).contains(&bar.rows))
        );
        assert!(!game.winning_moves().is_empty());
    }
}
