use super::{hand, random_hand};
use crate::games::dice::{Dice, Move, Ranking, Reroll, Role, Roll, Rules};
use crate::games::tests::random;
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

/// Flags are handled 64 at a time.
#[test]
fn the_chosen_dice_are_rerolled_in_hands_of_any_size() {
    let mut random = random(7);
    for dice in [1, 5, 63, 64, 65, 100].repeat(20) {
        let before = random_hand(dice, &mut random);
        let kept = before.kept(Reroll::from_flags((0..dice).map(|_| random.percent(50))));
        let reroll = before.reroll_keeping(kept);
        assert_eq!(before.kept(reroll), kept);
        assert_eq!(reroll, Reroll::from_flags(reroll.flags()));

        let rolled: Vec<u8> = (0..reroll.count())
            .map(|_| random.between(1, 6) as u8)
            .collect();
        let mut game = Dice::facing(
            before.clone(),
            before.clone(),
            Role::Opener,
            Ranking::default(),
        );
        game.play(&Move::Reroll(reroll)).unwrap();
        game.play(&Move::Roll(Roll::new(&rolled).unwrap())).unwrap();
        let mut rolled = rolled.into_iter();
        let expected: Vec<u8> = (before.faces().iter().zip(reroll.flags()))
            .map(|(&face, is_rolled)| {
                if is_rolled {
                    rolled.next().unwrap()
                } else {
                    face
                }
            })
            .collect();
        assert_eq!(game.hand(Seat::First), Some(&hand(&expected)));
    }
}
