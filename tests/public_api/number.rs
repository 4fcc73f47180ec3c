//! `jeux::games::number`.

use jeux::games::number::{Interval, Keeper, Move, Number, Sign};
use jeux::games::{Game, IllegalMove, Invalid, Outcome, Seat, Turn};

#[test]
fn bisection_finds_the_number_within_the_bound() {
    let new: fn(u32, Keeper) -> Result<Number, Invalid> = Number::new;
    let max: fn(&Number) -> u32 = Number::max;
    let possible: fn(&Number) -> Interval = Number::possible;
    let guesses: fn(&Number) -> u32 = Number::guesses;
    let bound: fn(&Number) -> u32 = Number::bound;

    for (keeper, guesses_needed) in [(Keeper::Secret(62), 3), (Keeper::Devil, 7)] {
        let mut game = new(100, keeper).unwrap();
        assert_eq!((max(&game), bound(&game)), (100, 7));
        while game.turn() == Turn::Player(Seat::First) {
            let guess: <Number as Game>::Move = Move::Guess(possible(&game).middle());
            game.play(&guess).unwrap();
        }
        assert_eq!(game.turn(), Turn::Over(Outcome::Won(Seat::First)));
        assert_eq!(guesses(&game), guesses_needed);
    }
    assert!(new(0, Keeper::Devil).is_err());
}

#[test]
fn an_interval_describes_what_is_still_possible() {
    let measures: [fn(Interval) -> u32; 5] = [
        Interval::low,
        Interval::high,
        Interval::count,
        Interval::worst_case,
        Interval::middle,
    ];
    let game = Number::new(100, Keeper::Secret(62)).unwrap();
    let possible = game.after(&Move::Guess(50)).unwrap().possible();
    assert_eq!(
        measures.map(|measure| measure(possible)),
        [51, 100, 50, 6, 75]
    );
}

#[test]
fn a_player_who_keeps_the_number_answers_with_a_sign() {
    let start = Number::new(9, Keeper::Player).unwrap();
    assert_eq!(
        start.after(&Move::Answer(Sign::Less)),
        Err(IllegalMove::OutOfTurn)
    );
    let asked = start.after(&Move::Guess(4)).unwrap();
    assert_eq!(asked.turn(), Turn::Player(Seat::Second));
    assert_eq!(asked.moves().count(), 3);
    for answer in asked.moves() {
        let (notation, left) = match answer {
            Move::Answer(Sign::Less) => ("<", 5..=9),
            Move::Answer(Sign::Equal) => ("=", 4..=4),
            Move::Answer(Sign::Greater) => (">", 0..=3),
            Move::Guess(_) => panic!("the keeper cannot guess"),
        };
        let possible = asked.after(&answer).unwrap().possible();
        assert_eq!(possible.low()..=possible.high(), left);
        assert_eq!(answer.to_string(), notation);
    }
    assert_eq!(Move::Guess(4).to_string(), "4");
}
