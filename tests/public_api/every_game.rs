//! What the games share, and a game written outside the crate.

use jeux::games::{Game, IllegalMove, Outcome, Seat, Turn};

/// Players add 1 or 2 in turn, and whoever reaches 4 wins. It has only the traits that `Game` asks
/// for, and so has its move.
#[derive(Clone)]
struct Race {
    total: u32,
    mover: Seat,
}

#[derive(Clone, PartialEq)]
struct Add(u32);

impl Game for Race {
    type Move = Add;

    fn turn(&self) -> Turn {
        if self.total >= 4 {
            Turn::Over(Outcome::Won(self.mover.other()))
        } else {
            Turn::Player(self.mover)
        }
    }

    fn moves(&self) -> impl Iterator<Item = Add> {
        (1..=2).filter(|_| self.total < 4).map(Add)
    }

    fn play(&mut self, chosen: &Add) -> Result<(), IllegalMove> {
        if !self.moves().any(|legal| legal == *chosen) {
            return Err(IllegalMove::OutOfRange { min: 1, max: 2 });
        }
        self.total += chosen.0;
        self.mover = self.mover.other();
        Ok(())
    }
}

/// How a game with no chance ends under best play. It relies on every bound of `Game`.
fn solve<G: Game>(game: &G) -> Outcome {
    let mover = match game.turn() {
        Turn::Player(seat) => seat,
        Turn::Over(outcome) => return outcome,
        Turn::Chance => panic!("this game has no chance"),
    };
    let mut best = Outcome::Won(mover.other());
    for chosen in game.moves() {
        assert!(chosen.clone() == chosen);
        let mut next = game.clone();
        next.play(&chosen).unwrap();
        match solve(&next) {
            Outcome::Won(seat) if seat == mover => return Outcome::Won(mover),
            Outcome::Won(_) => {}
            Outcome::Draw => best = Outcome::Draw,
        }
    }
    best
}

#[test]
fn a_game_of_ones_own_needs_three_methods_and_is_given_after() {
    let after: fn(&Race, &Add) -> Result<Race, IllegalMove> = Race::after;
    let start = Race {
        total: 0,
        mover: Seat::First,
    };
    assert_eq!(solve(&start), Outcome::Won(Seat::First));
    assert_eq!(
        solve(&after(&start, &Add(2)).unwrap()),
        Outcome::Won(Seat::Second)
    );
    assert!(after(&start, &Add(3)).is_err());
}

#[test]
fn a_seat_has_an_opponent_and_indexes_a_pair() {
    let other: fn(Seat) -> Seat = Seat::other;
    let mut names = ["Léa", "?"].map(String::from);
    names[other(Seat::First)] = "Sam".to_owned();
    for seat in [Seat::First, Seat::Second] {
        let expected = match seat {
            Seat::First => "Léa",
            Seat::Second => "Sam",
        };
        assert_eq!(names[seat], expected);
        assert_eq!(names[seat as usize], expected);
    }
}

#[test]
fn only_a_won_game_has_a_winner() {
    let winner: fn(Outcome) -> Option<Seat> = Outcome::winner;
    assert_eq!(winner(Outcome::Won(Seat::Second)), Some(Seat::Second));
    assert_eq!(winner(Outcome::Draw), None);
}
