//! `jeux::games::dice`.

use std::cmp::Ordering;
use std::str::FromStr;

use jeux::games::dice::{
    Analysis, Dice, Hand, Move, Odds, Ranking, Reroll, Role, Roll, Rules, Scoring, Ties,
};
use jeux::games::{Game, IllegalMove, Invalid, Outcome, Seat, Turn};

fn hand(faces: &str) -> Hand {
    faces.parse().unwrap()
}

fn roll(faces: &[u8]) -> Move {
    let new: fn(&[u8]) -> Option<Roll> = Roll::new;
    Move::Roll(new(faces).unwrap())
}

#[test]
fn a_hand_is_built_read_and_displayed() {
    let new: fn(&[u8]) -> Result<Hand, Invalid> = Hand::new;
    let faces: fn(&Hand) -> &[u8] = Hand::faces;
    let from_str: fn(&str) -> Result<Hand, Invalid> = Hand::from_str;

    let built = new(&[3, 1, 6]).unwrap();
    assert_eq!(faces(&built), [3, 1, 6]);
    assert_eq!(built.to_string(), "3 1 6");
    assert_eq!(from_str("3,1 6"), Ok(built));
    assert!(new(&[7]).is_err() && from_str("").is_err());
}

#[test]
fn a_reroll_is_built_from_any_list_of_flags() {
    let from_flags: fn(Vec<bool>) -> Reroll = Reroll::from_flags;
    let reroll = from_flags(vec![true, false]);
    assert_eq!(reroll, Reroll::from_flags([true, false]));
    assert_eq!(Reroll::from_flags(Reroll::flags(reroll)), reroll);
    assert!(reroll.flags().eq([true, false]));
}

#[test]
fn moves_are_displayed_in_their_notation() {
    for chosen in [
        Move::Reroll(Reroll::from_flags([true, false])),
        roll(&[4, 2]),
    ] {
        let expected = match chosen {
            Move::Reroll(_) => "1 0",
            Move::Roll(_) => "=42",
        };
        assert_eq!(chosen.to_string(), expected);
    }
    assert_eq!(Roll::new(&[1; 201]), None);
}

#[test]
fn the_default_rules_are_those_of_the_classroom() {
    let Rules {
        dice,
        rounds,
        ranking,
        reroll,
        ..
    } = Rules::default();
    assert_eq!((dice, rounds, reroll), (5u8, 5u8, true));
    let Ranking { scoring, ties } = ranking;
    assert_eq!((scoring, ties), (Scoring::Classic, Ties::Groups));
    assert_eq!((scoring, ties), (Scoring::default(), Ties::default()));
    assert_eq!(ranking, Ranking::default());
}

#[test]
fn a_ranking_values_and_compares_hands() {
    let compare: fn(Ranking, &Hand, &Hand) -> Ordering = Ranking::compare;
    let value: fn(Ranking, &Hand) -> String = Ranking::value;

    for (scoring, straight, pair) in [
        (Scoring::Classic, "1050", "100"),
        (Scoring::X2, "0", "4"),
        (Scoring::X10, "0", "100"),
    ] {
        let ranking = Ranking {
            scoring,
            ties: Ties::None,
        };
        assert_eq!(value(ranking, &hand("1 2 3 4 5")), straight);
        assert_eq!(value(ranking, &hand("1 1 3 4 5")), pair);
    }
    for (ties, against_lower_pair, against_lower_kicker) in [
        (Ties::None, Ordering::Equal, Ordering::Equal),
        (Ties::Groups, Ordering::Greater, Ordering::Equal),
        (Ties::Kickers, Ordering::Greater, Ordering::Greater),
    ] {
        let (ranking, mine) = (
            Ranking {
                ties,
                ..Ranking::default()
            },
            hand("4 4 6"),
        );
        assert_eq!(compare(ranking, &mine, &hand("2 2 6")), against_lower_pair);
        assert_eq!(
            compare(ranking, &mine, &hand("4 4 1")),
            against_lower_kicker
        );
    }
}

#[test]
fn a_round_is_a_deal_and_then_a_reroll_by_each_side() {
    let new: fn(Rules, Seat) -> Result<Dice, Invalid> = Dice::new;
    let rules_of: fn(&Dice) -> Rules = Dice::rules;
    let hand_of: fn(&Dice, Seat) -> Option<&Hand> = Dice::hand;
    let points: fn(&Dice, Seat) -> u8 = Dice::points;

    let mut rules = Rules::default();
    (rules.dice, rules.rounds) = (2, 1);
    let mut game = new(rules, Seat::Second).unwrap();
    assert_eq!(rules_of(&game), rules);
    assert_eq!(
        (game.turn(), hand_of(&game, Seat::First)),
        (Turn::Chance, None)
    );

    game.play(&roll(&[1, 2, 3, 4])).unwrap();
    assert_eq!(game.turn(), Turn::Player(Seat::Second));
    assert_eq!(game.moves().count(), 4);
    assert_eq!(game.after(&roll(&[1])), Err(IllegalMove::OutOfTurn));
    let last_die: <Dice as Game>::Move = Move::Reroll(Reroll::from_flags([false, true]));
    for chosen in [&last_die, &roll(&[3]), &last_die, &roll(&[6])] {
        game.play(chosen).unwrap();
    }
    assert_eq!(hand_of(&game, Seat::Second), Some(&hand("3 3")));
    assert_eq!(
        [Seat::First, Seat::Second].map(|seat| points(&game, seat)),
        [0, 1]
    );
    assert_eq!(game.turn(), Turn::Over(Outcome::Won(Seat::Second)));

    rules.dice = 0;
    assert!(new(rules, Seat::First).is_err());
}

#[test]
fn an_analysis_gives_the_odds_of_the_best_reroll() {
    let new: fn(&Hand, &Hand, Role, Ranking) -> Result<Analysis, Invalid> = Analysis::new;
    let is_exact: fn(&Analysis) -> bool = Analysis::is_exact;
    let odds: fn(&Analysis, Reroll) -> Odds = Analysis::odds;
    let best_rerolls: fn(&Analysis) -> Vec<Reroll> = Analysis::best_rerolls;

    let (mine, theirs) = (hand("3 3 6 1 2"), hand("3 5 4 4 5"));
    for role in [Role::Opener, Role::Responder] {
        let chance_of_winning = match role {
            Role::Opener => 31.0 / 96.0,
            Role::Responder => 20.0 / 36.0,
        };
        let analysis = new(&mine, &theirs, role, Ranking::default()).unwrap();
        assert!(is_exact(&analysis));
        let best = best_rerolls(&analysis)[0];
        assert!(best.flags().eq([false, false, false, true, true]));
        assert!((odds(&analysis, best).win - chance_of_winning).abs() < 1e-12);
    }
    assert!(new(&mine, &hand("1"), Role::Opener, Ranking::default()).is_err());
}

#[test]
fn odds_score_a_win_as_one_and_a_loss_as_minus_one() {
    let score: fn(Odds) -> f64 = Odds::score;
    let (win, draw, loss): (f64, f64, f64) = (0.5, 0.375, 0.125);
    assert_eq!(score(Odds { win, draw, loss }), 0.375);
    assert_eq!(
        Odds::default(),
        Odds {
            win: 0.0,
            draw: 0.0,
            loss: 0.0
        }
    );
}
