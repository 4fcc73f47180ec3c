use super::random;
use crate::games::chocolate::Chocolate;
use crate::games::dice::{Dice, Ranking, Role};
use crate::games::matches::Matches;
use crate::games::number::Number;
use crate::games::{Game, GameKind, Invalid, Options, Position, Seat, Turn};

fn read(line: &str) -> Result<Position, Invalid> {
    match line.split_whitespace().next() {
        Some("number") => Number::from_protocol(line).map(Position::from),
        Some("chocolate") => Chocolate::from_protocol(line).map(Position::from),
        Some("matches") => Matches::from_protocol(line).map(Position::from),
        _ => Dice::from_protocol(line, Ranking::default()).map(Position::from),
    }
}

#[test]
fn every_question_reads_back_as_a_position_that_asks_the_same() {
    for game in [
        GameKind::Number,
        GameKind::Chocolate,
        GameKind::Matches,
        GameKind::Dice,
    ] {
        for seed in 0..20 {
            let mut random = random(seed);
            let mut position = Options::classroom(game).start(Seat::Second, &mut random);
            while !matches!(position.turn(), Turn::Over(_)) {
                let mut moves: Vec<_> = position.moves().collect();
                moves.retain(|chosen| position.check_progress(chosen).is_ok());
                if !moves.is_empty() {
                    let asked = read(&position.question()).unwrap();
                    assert_eq!(asked.question(), position.question());
                    assert_eq!(asked.turn(), Turn::Player(Seat::First));
                }
                let next = random
                    .pick(&moves)
                    .cloned()
                    .or_else(|| position.roll(&mut random));
                position.play(&next.unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn a_line_gives_the_rules_and_the_role() {
    assert_eq!(
        read(" matches 0  3 2 20 0\r\n").unwrap().question(),
        "matches 0 3 2 20 0"
    );
    assert_eq!(read("number 0 0").unwrap().question(), "number 0 0");
    let role = |line| {
        Dice::from_protocol(line, Ranking::default())
            .unwrap()
            .role()
    };
    assert_eq!(role("dice 1 1 6 5"), Some(Role::Opener));
    assert_eq!(role("dice 0 1 6 5"), Some(Role::Responder));
    assert_eq!(
        Dice::new(Default::default(), Seat::First).unwrap().role(),
        None
    );
}

#[test]
fn a_wrong_line_is_refused_with_what_was_expected() {
    for (line, expected) in [
        ("", "a line such as"),
        ("number 5 4", "a line such as"),
        ("number 0 2147483647", "from 1 to 2147483646"),
        ("chocolate 2 8 5", "a line such as"),
        ("chocolate 1 0 5", "sides from 1 to 30"),
        ("chocolate 0", "1 to 6 bars"),
        ("matches 2 0 1 3", "a line such as"),
        ("matches 1 0 1 51", "0 to 50"),
        ("matches 1 0 2 3", "a line such as"),
        ("dice 0 2 1 2 3", "a line such as"),
        ("dice 0 1 7 1", "from 1 to 6"),
        ("dice 0 0", "1 to 100 dice"),
    ] {
        let refusal = read(line).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{line}: {refusal}");
    }
    assert!(Matches::from_protocol("dice 1 0 1 3").is_err());
}
