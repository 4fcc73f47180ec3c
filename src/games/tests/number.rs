use super::{answers, choice, random};
use crate::games::keyword::Keyword;
use crate::games::number::{Clue, Contradicted, Keeper, LARGEST_MAX, Move, Number, Sign, Strategy};
use crate::games::{Game, Outcome, Seat, Turn};

fn guesses(strategy: Strategy, max: u32, keeper: Keeper) -> Vec<u32> {
    let mut game = Number::new(max, keeper).unwrap();
    let mut random = random(max.into());
    let mut guesses = Vec::new();
    while game.turn() == Turn::Player(Seat::First) {
        game.play(&choice(&game, strategy, &mut random)).unwrap();
        guesses.push(game.last_clue().unwrap().guess);
    }
    guesses
}

#[test]
fn the_bound_is_the_worked_one_and_the_true_minimax() {
    for case in answers("number") {
        let game = Number::new(case["max"].as_u64().unwrap() as u32, Keeper::Devil).unwrap();
        assert_eq!(case["worst_case"], game.bound());
    }
    let mut needed = vec![0, 1];
    for count in 2..300 {
        needed.push(
            (0..count)
                .map(|below| 1 + needed[below].max(needed[count - 1 - below]))
                .min()
                .unwrap(),
        );
        assert_eq!(
            Number::new(count as u32 - 1, Keeper::Devil)
                .unwrap()
                .bound(),
            needed[count]
        );
    }
}

#[test]
fn bisection_finds_every_secret_within_the_bound() {
    let small = (1..=130).flat_map(|max| (0..=max).map(move |secret| (max, secret)));
    for (max, secret) in
        small.chain([0, 1, LARGEST_MAX / 2, LARGEST_MAX].map(|secret| (LARGEST_MAX, secret)))
    {
        let guesses = guesses(Strategy::Bisection, max, Keeper::Secret(secret));
        assert_eq!(guesses.last(), Some(&secret));
        assert!(guesses.len() as u32 <= (max + 1).ilog2() + 1);
    }
}

#[test]
fn nobody_beats_the_devil() {
    for (max, &strategy) in (1..200).flat_map(|max| Strategy::ALL.iter().map(move |s| (max, s))) {
        assert!(guesses(strategy, max, Keeper::Devil).len() as u32 > (max + 1).ilog2());
    }
}

#[test]
fn the_strategies_guess_as_they_are_named() {
    assert_eq!(
        guesses(Strategy::Exhaustive, 100, Keeper::Secret(3)),
        [0, 1, 2, 3]
    );
    assert_eq!(guesses(Strategy::Thirds, 99, Keeper::Secret(55)), [33, 55]);
    assert_eq!(
        guesses(Strategy::Doubling, 100, Keeper::Secret(11)),
        [0, 1, 3, 7, 15, 11]
    );
    assert_eq!(
        guesses(Strategy::Doubling, LARGEST_MAX, Keeper::Secret(LARGEST_MAX)).len(),
        32
    );
}

#[test]
fn a_guess_already_ruled_out_is_counted_and_narrows_nothing() {
    let game = Number::new(100, Keeper::Secret(70))
        .unwrap()
        .after(&Move::Guess(50))
        .unwrap();
    let later = game.after(&Move::Guess(10)).unwrap();
    assert_eq!((later.guesses(), later.possible()), (2, game.possible()));
}

#[test]
fn cheating_is_caught_with_its_contradiction() {
    let caught = |clues: &[(u32, Sign)]| {
        let game = clues.iter().fold(
            Number::new(10, Keeper::Player).unwrap(),
            |game, &(guess, sign)| {
                game.after(&Move::Guess(guess))
                    .unwrap()
                    .after(&Move::Answer(sign))
                    .unwrap()
            },
        );
        assert_eq!(game.turn(), Turn::Over(Outcome::Won(Seat::First)));
        game.cheating().unwrap().1
    };
    let answer = |guess, sign| Contradicted::Answer(Clue { guess, sign });
    assert_eq!(
        caught(&[(5, Sign::Less), (8, Sign::Greater), (6, Sign::Greater)]),
        answer(5, Sign::Less)
    );
    assert_eq!(
        caught(&[(5, Sign::Greater), (4, Sign::Less)]),
        answer(5, Sign::Greater)
    );
    assert_eq!(
        caught(&[(5, Sign::Greater), (7, Sign::Equal)]),
        answer(5, Sign::Greater)
    );
    assert_eq!(caught(&[(0, Sign::Greater)]), Contradicted::Bound(0));
    assert_eq!(caught(&[(10, Sign::Less)]), Contradicted::Bound(10));
}
