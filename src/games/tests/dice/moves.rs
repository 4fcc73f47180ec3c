use crate::games::dice::{Dice, Move, Reroll, Roll, Rules};
use crate::games::{Game, Seat};

#[test]
fn a_roll_is_refused_unless_it_gives_each_rolled_die_a_face() {
    let game = Dice::new(Rules::default(), Seat::First).unwrap();
    for faces in [&[7; 10][..], &[0; 10], &[1; 11], &[1; 2]] {
        let mut tried = game.clone();
        assert!(tried.play(&Move::Roll(Roll::new(faces).unwrap())).is_err());
        assert_eq!(tried, game);
    }
    assert!(game.after(&Move::Reroll(Reroll::from_bits(0, 5))).is_err());
}
