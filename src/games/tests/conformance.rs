//! What must hold in every game, checked by playing each at random.

use super::{choice, random};
use crate::games::chocolate::{Bars, Break, Cut};
use crate::games::dice::{self, Reroll, Roll};
use crate::games::keyword::Keyword;
use crate::games::matches::{Ending, Rows, Setup, Take};
use crate::games::number::{self, Sign};
use crate::games::{Game, Move, Playable, Rules, Seat, Turn};

fn variants() -> Vec<Rules> {
    let matches = |rows, ending, max_take| {
        Rules::Matches(Setup {
            rows,
            ending,
            max_take,
        })
    };
    vec![
        Rules::Number {
            max: 9,
            devil: false,
        },
        Rules::Number {
            max: 5,
            devil: true,
        },
        Rules::Guess { max: 9 },
        Rules::Chocolate(Bars::Random(1)),
        Rules::Chocolate(Bars::Random(6)),
        matches(Rows::Random, Ending::LastLoses, None),
        matches(Rows::chosen(&[11, 1]), Ending::LastWins, Some(3)),
        Rules::Dice(dice::Rules {
            rounds: 2,
            ..Default::default()
        }),
        Rules::Dice(dice::Rules {
            dice: 1,
            reroll: false,
            ..Default::default()
        }),
    ]
}

/// Every legal move of the variants above, and many more that are not.
fn conceivable_moves() -> Vec<Move> {
    let mut moves: Vec<Move> = Sign::ALL
        .iter()
        .map(|&sign| Move::Number(number::Move::Answer(sign)))
        .collect();
    for count in (0..13).chain([256, 257, u32::MAX]) {
        moves.push(Move::Number(number::Move::Guess(count)));
        for place in (0..13).chain([usize::MAX]) {
            moves.push(Move::Matches(Take { row: place, count }));
            moves.extend(Cut::ALL.iter().map(|&cut| {
                Move::Chocolate(Break {
                    bar: place,
                    cut,
                    count,
                })
            }));
        }
    }
    for dice in 0..7 {
        moves.extend(
            (0..1 << dice)
                .map(|bits| Move::Dice(dice::Move::Reroll(Reroll::from_bits(bits, dice)))),
        );
    }
    moves.extend(
        [&[7; 10][..], &[0; 2], &[1; 11]]
            .map(|faces| Move::Dice(dice::Move::Roll(Roll::new(faces).unwrap()))),
    );
    moves
}

#[test]
fn random_games_end_accept_only_listed_moves_and_replay_from_their_notation() {
    let conceivable = conceivable_moves();
    for (rules, seed) in variants()
        .iter()
        .flat_map(|rules| (0..12).map(move |seed| (rules, seed)))
    {
        let mut random = random(seed);
        let start = rules.start(Seat::BOTH[seed as usize % 2], &mut random);
        let (mut game, mut log) = (start.clone(), Vec::new());
        loop {
            let listed: Vec<Move> = game.moves().collect();
            assert!(listed.iter().all(|chosen| conceivable.contains(chosen)));
            for chosen in &conceivable {
                let mut tried = game.clone();
                assert_eq!(
                    tried.play(chosen).is_ok(),
                    listed.contains(chosen),
                    "{chosen:?} in {game:?}"
                );
                assert_eq!(
                    tried == game,
                    !listed.contains(chosen),
                    "a refused move changes nothing"
                );
            }
            let chosen = match game.turn() {
                Turn::Over(_) => break,
                Turn::Chance => game.roll(&mut random).unwrap(),
                Turn::Player(_) => random.pick(&listed).unwrap().clone(),
            };
            game.play(&chosen).unwrap();
            log.push(chosen.to_string());
            assert!(log.len() < 500, "{rules:?} does not end");
        }
        let replayed = log.iter().fold(start, |game, line| {
            game.after(&game.read_move(line).unwrap()).unwrap()
        });
        assert_eq!(replayed, game);
    }
}

#[test]
fn every_strategy_plays_legal_moves_to_the_end() {
    for rules in variants()
        .iter()
        .filter(|rules| !matches!(rules, Rules::Guess { .. }))
    {
        for strategy in rules.kind().levels_and_strategies() {
            let mut random = random(3);
            let mut game = rules.start(Seat::First, &mut random);
            while !matches!(game.turn(), Turn::Over(_)) {
                let chosen = match game.turn() {
                    Turn::Chance => game.roll(&mut random).unwrap(),
                    _ => choice(&game, strategy, &mut random),
                };
                assert_eq!(game.check_progress(&chosen), Ok(()));
                assert_eq!(game.play(&chosen), Ok(()), "{strategy:?} in {game:?}");
            }
        }
    }
}
