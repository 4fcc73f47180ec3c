//! `jeux::games::chocolate`.

use jeux::games::chocolate::{Bar, Break, Chocolate, Cut};
use jeux::games::{Game, IllegalMove, Invalid, Outcome, Seat, Turn};

fn bar(columns: u8, rows: u8) -> Bar {
    Bar { columns, rows }
}

fn break_off(bar: usize, cut: Cut, count: u32) -> Break {
    Break { bar, cut, count }
}

#[test]
fn the_winning_move_leaves_a_square() {
    let new: fn(&[Bar], Seat) -> Result<Chocolate, Invalid> = Chocolate::new;
    let bars: fn(&Chocolate) -> Vec<Bar> = Chocolate::bars;
    let winning_moves: fn(&Chocolate) -> Vec<Break> = Chocolate::winning_moves;

    let mut game = new(&[bar(8, 5)], Seat::Second).unwrap();
    assert_eq!(game.turn(), Turn::Player(Seat::Second));
    assert_eq!(game.moves().count(), 7 + 4);
    let best: <Chocolate as Game>::Move = break_off(0, Cut::Columns, 3);
    assert_eq!(winning_moves(&game), [best]);
    game.play(&best).unwrap();
    assert_eq!(bars(&game), [bar(5, 5)]);
    assert_eq!(winning_moves(&game), []);
    assert!(new(&[bar(31, 1)], Seat::First).is_err());
}

#[test]
fn a_wrong_move_is_refused_with_its_reason() {
    let game = Chocolate::new(&[bar(1, 3)], Seat::First).unwrap();
    let too_many = game.after(&break_off(0, Cut::Rows, 3));
    assert_eq!(too_many, Err(IllegalMove::OutOfRange { min: 1, max: 2 }));
    assert_eq!(
        game.after(&break_off(1, Cut::Rows, 1)),
        Err(IllegalMove::NoSuchPlace)
    );
    let over = game.after(&break_off(0, Cut::Rows, 2)).unwrap();
    assert_eq!(over.turn(), Turn::Over(Outcome::Won(Seat::First)));
    assert_eq!(
        over.after(&break_off(0, Cut::Rows, 1)),
        Err(IllegalMove::GameOver)
    );
}

#[test]
fn bars_and_moves_are_displayed_in_their_notation() {
    assert_eq!(bar(8, 5).to_string(), "8x5");
    for cut in [Cut::Columns, Cut::Rows] {
        let expected = match cut {
            Cut::Columns => "2 columns 3",
            Cut::Rows => "2 rows 3",
        };
        assert_eq!(break_off(1, cut, 3).to_string(), expected);
    }
}
