use super::{all_hands, random_hand, rankings};
use crate::games::dice::{Dice, Hand, Memo, Need, Ranking, Role, Rules, Strategy};
use crate::games::tests::random;
use crate::games::{Mind, Playable, Random, Stop};

fn rules(dice: u8, ranking: Ranking) -> Rules {
    Rules {
        dice,
        ranking,
        ..Rules::default()
    }
}

/// The same move, and the same use of chance, so that a seed gives the same games.
fn assert_same_choice(memo: &Memo, game: &Dice, random: &mut Random) {
    let choose = |memory, random: &mut Random| {
        let mind = Mind::<Dice> {
            strategy: Strategy::Optimal,
            slip: 0,
            stop: &Stop::default(),
            memory,
        };
        (game.choose(&mind, random).unwrap(), random.next_seed())
    };
    let remembered = choose(Some(memo), &mut random.clone());
    assert_eq!(remembered, choose(None, random), "{game:?}");
}

fn any_position(mine: Hand, theirs: Hand, ranking: Ranking, random: &mut Random) -> Dice {
    let role = *random.pick(&[Role::Opener, Role::Responder]).unwrap();
    Dice::facing(mine, theirs, role, ranking).needing(*random.pick(&Need::ALL).unwrap())
}

#[test]
fn remembered_decisions_are_the_solver_s() {
    let mut random = random(4);
    for (ranking, dice) in rankings().zip([4, 5, 5, 6, 7, 8, 9, 12, 5]) {
        let memo = Memo::new(rules(dice, ranking)).unwrap();
        // Few opposing hands, so that pages are read again.
        let opposing = [(); 3].map(|()| random_hand(dice.into(), &mut random));
        for theirs in opposing.into_iter().cycle().take(40) {
            let mine = random_hand(dice.into(), &mut random);
            let game = any_position(mine, theirs, ranking, &mut random);
            assert_same_choice(&memo, &game, &mut random);
        }
    }
}

#[test]
fn every_hand_of_few_dice_has_its_own_decisions() {
    let (ranking, mut random) = (Ranking::default(), random(5));
    for dice in 1..=5 {
        let memo = Memo::new(rules(dice, ranking)).unwrap();
        let hands = all_hands(dice.into());
        for (mine, theirs) in hands.iter().zip(hands.iter().rev()) {
            let game = any_position(mine.clone(), theirs.clone(), ranking, &mut random);
            assert_same_choice(&memo, &game, &mut random);
        }
    }
}

#[test]
fn a_full_memo_still_decides_alike() {
    let (ranking, mut random) = (Ranking::default(), random(6));
    let room_for_two_pages = 2000;
    let memo = Memo::with_room(rules(6, ranking), room_for_two_pages).unwrap();
    for _ in 0..50 {
        let [mine, theirs] = [(); 2].map(|()| random_hand(6, &mut random));
        let game = any_position(mine, theirs, ranking, &mut random);
        assert_same_choice(&memo, &game, &mut random);
    }
}
