use super::{all_hands, all_rolls, hand, random_hand, rankings};
use crate::games::dice::{
    Analysis, Dice, Hand, Move, Need, Odds, Phase, Ranking, Reroll, Role, Roll, Scoring, Ties,
};
use crate::games::keyword::Keyword;
use crate::games::tests::search::expectimax;
use crate::games::tests::{answers, bytes, random};
use crate::games::{Game, Stop};

#[test]
fn the_solver_gives_the_worked_answers() {
    for case in answers("dice") {
        let (mine, theirs) = (hand(&bytes(&case["hand"])), hand(&bytes(&case["against"])));
        let word = |key: &str| case[key].as_str().unwrap();
        let ranking = Ranking {
            scoring: Scoring::parse(word("scoring")).unwrap(),
            ties: Ties::parse(word("ties")).unwrap(),
        };
        let role = if case["opening"] == true {
            Role::Opener
        } else {
            Role::Responder
        };
        assert_eq!(ranking.value(&mine), word("value"));
        assert_eq!(case["now"], ranking.compare(&mine, &theirs) as i8);
        let analysis = Analysis::new(&mine, &theirs, role, ranking).unwrap();
        let best = analysis.best_rerolls();
        assert!(
            (analysis.odds(best[0]).score() - case["best_score"].as_f64().unwrap()).abs() < 1e-9,
            "{case}"
        );
        let expected = case["best_keeps"].as_array().unwrap();
        assert_eq!(best.len(), expected.len(), "{case}");
        for keep in expected.iter().map(bytes) {
            let counts = [1, 2, 3, 4, 5, 6]
                .map(|face| keep.iter().filter(|&&die| die == face).count() as u8);
            assert!(
                best.iter()
                    .any(|&reroll| mine.kept(reroll).counts() == counts),
                "{case}"
            );
        }
    }
}

#[test]
fn every_reroll_agrees_with_exhaustive_search_under_every_ranking() {
    let rolls = |game: &Dice| {
        let Phase::Rolling(_, reroll) = game.phase() else {
            panic!("one round needs no deal")
        };
        all_rolls(reroll.count())
            .map(|faces| Move::Roll(Roll::new(&faces).unwrap()))
            .collect()
    };
    let mut random = random(2);
    for ranking in rankings() {
        for (dice, role) in [
            (1, Role::Opener),
            (2, Role::Opener),
            (3, Role::Opener),
            (5, Role::Responder),
            (6, Role::Responder),
        ] {
            let (mine, theirs) = (
                random_hand(dice, &mut random),
                random_hand(dice, &mut random),
            );
            let analysis = Analysis::new(&mine, &theirs, role, ranking).unwrap();
            let game = Dice::facing(mine, theirs, role, ranking);
            for chosen in game.moves() {
                let Move::Reroll(reroll) = chosen else {
                    panic!("a player does not roll")
                };
                let odds = analysis.odds(reroll);
                assert!(
                    (odds.score() - expectimax(&game.after(&chosen).unwrap(), &rolls)).abs() < 1e-9,
                    "{game:?}"
                );
                assert!((odds.win + odds.draw + odds.loss - 1.0).abs() < 1e-9);
            }
        }
    }
}

/// An opener who stands gets the mirror image of the responder's best odds, which another method
/// finds.
#[test]
fn the_opener_and_the_responder_agree_up_to_twenty_dice() {
    let mut random = random(3);
    let cases = rankings()
        .flat_map(|ranking| [5, 7, 11].map(|dice| (ranking, dice)))
        .chain([(Ranking::default(), 20)]);
    let stop = Stop::default();
    for (ranking, dice) in cases {
        let need = *random.pick(&Need::ALL).unwrap();
        let solve = |mine: &Hand, theirs: &Hand, role, need| {
            Analysis::solve(mine, theirs, role, need, ranking, &stop).unwrap()
        };
        let (mine, theirs) = (
            random_hand(dice, &mut random),
            random_hand(dice, &mut random),
        );
        let standing = solve(&mine, &theirs, Role::Opener, need).odds(Reroll::from_bits(0, dice));
        let reply = solve(&theirs, &mine, Role::Responder, need.opposite());
        assert_mirrored(standing, &reply);
    }
}

/// The opener's search drops most replies without trying them, and must never drop a best one.
#[test]
fn the_opener_foresees_the_best_reply_to_every_final_hand() {
    let (ranking, stop) = (Ranking::default(), Stop::default());
    let hands = [[1, 2, 3, 4, 5, 6], [2, 2, 2, 2, 5, 6], [1, 1, 3, 3, 6, 6]];
    for (theirs, need) in hands
        .iter()
        .flat_map(|faces| Need::ALL.map(|need| (hand(faces), need)))
    {
        for mine in all_hands(6).iter().step_by(3) {
            let opening = Analysis::solve(mine, &theirs, Role::Opener, need, ranking, &stop);
            let reply = Analysis::solve(
                &theirs,
                mine,
                Role::Responder,
                need.opposite(),
                ranking,
                &stop,
            );
            assert_mirrored(
                opening.unwrap().odds(Reroll::from_bits(0, 6)),
                &reply.unwrap(),
            );
        }
    }
}

/// The responder picks at random among its best rerolls.
fn assert_mirrored(opener: Odds, reply: &Analysis) {
    let best = reply.best_rerolls();
    let mean = |share: fn(Odds) -> f64| {
        let shares = best.iter().map(|&reroll| share(reply.odds(reroll)));
        shares.sum::<f64>() / best.len() as f64
    };
    let gaps = [
        opener.win - mean(|odds| odds.loss),
        opener.draw - mean(|odds| odds.draw),
        opener.loss - mean(|odds| odds.win),
    ];
    assert!(gaps.iter().all(|gap| gap.abs() < 1e-9), "{opener:?}");
}

#[test]
fn above_twenty_dice_the_odds_are_marked_estimates_near_the_truth() {
    let ranking = Ranking {
        scoring: Scoring::X10,
        ties: Ties::None,
    };
    let mine = hand(&[&[6; 18][..], &[1, 2, 3]].concat());
    let theirs = hand(&[&[5; 19][..], &[1, 2]].concat());
    let analysis = Analysis::new(&mine, &theirs, Role::Responder, ranking).unwrap();
    let best = analysis.best_rerolls()[0];
    assert!(!analysis.is_exact() && best.count() == 3);
    // Two or three sixes in three dice, or one six and a pair: 16 + 15 ways in 216.
    assert!((analysis.odds(best).win - 31.0 / 216.0).abs() < 0.015);
    // Standing with 19 alike, the opener loses to those same rolls.
    let opener = Analysis::new(&theirs, &mine, Role::Opener, ranking).unwrap();
    assert!((opener.odds(Reroll::from_bits(0, 21)).loss - 31.0 / 216.0).abs() < 0.015);
}

#[test]
fn thinking_gives_up_when_told_to() {
    let stop = Stop::default();
    stop.request();
    for dice in [20, 100] {
        let hand = random_hand(dice, &mut random(5));
        assert!(
            Analysis::solve(
                &hand,
                &hand,
                Role::Opener,
                Need::Points,
                Ranking::default(),
                &stop
            )
            .is_none()
        );
    }
}

#[test]
fn the_odds_of_a_reroll_of_the_wrong_length_are_as_documented() {
    let (mine, theirs) = (hand(&[3, 3, 6, 1, 2]), hand(&[3, 5, 4, 4, 5]));
    let analysis = Analysis::new(&mine, &theirs, Role::Responder, Ranking::default()).unwrap();
    let odds = |bits, dice| analysis.odds(Reroll::from_bits(bits, dice));
    assert_eq!(odds(0b100, 3), odds(0b00100, 5));
    assert_eq!(odds(0b1100100, 7), odds(0b00100, 5));
    assert_ne!(odds(0b00100, 5), odds(0b11100, 5));
}
