//! `jeux::games::matches`.

use jeux::games::matches::{Ending, Matches, Take};
use jeux::games::{Game, IllegalMove, Invalid, Outcome, Seat, Turn};

type New = fn(&[u8], Ending, Option<u8>, Seat) -> Result<Matches, Invalid>;

fn take(row: usize, count: u32) -> Take {
    Take { row, count }
}

#[test]
fn a_position_tells_its_rules_and_its_winning_moves() {
    let new: New = Matches::new;
    let rows: fn(&Matches) -> &[u8] = Matches::rows;
    let ending: fn(&Matches) -> Ending = Matches::ending;
    let max_take: fn(&Matches) -> Option<u8> = Matches::max_take;
    let winning_moves: fn(&Matches) -> Vec<Take> = Matches::winning_moves;

    let mut game = new(&[0, 10], Ending::LastWins, Some(3), Seat::First).unwrap();
    assert_eq!(ending(&game), Ending::LastWins);
    assert_eq!(max_take(&game), Some(3));
    assert!(game.moves().eq([take(1, 1), take(1, 2), take(1, 3)]));
    assert_eq!(
        game.play(&take(1, 4)),
        Err(IllegalMove::OutOfRange { min: 1, max: 3 })
    );

    let best: <Matches as Game>::Move = take(1, 2);
    assert_eq!(winning_moves(&game), [best]);
    assert_eq!(best.to_string(), "2 2");
    game.play(&best).unwrap();
    assert_eq!(rows(&game), [0, 8]);
    assert!(new(&[51], Ending::LastWins, None, Seat::First).is_err());
}

#[test]
fn the_ending_decides_who_wins_with_the_last_match() {
    for ending in [Ending::LastLoses, Ending::LastWins] {
        let winner = match ending {
            Ending::LastLoses => Seat::Second,
            Ending::LastWins => Seat::First,
        };
        let game = Matches::new(&[1], ending, None, Seat::First).unwrap();
        assert_eq!(
            game.after(&take(0, 1)).unwrap().turn(),
            Turn::Over(Outcome::Won(winner))
        );
    }
}
