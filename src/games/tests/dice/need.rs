//! Playing for the match, against a search that knows only the reducer and who wins in the end.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{all_rolls, hand, random_hand, rankings};
use crate::games::dice::{
    Dice, Hand, Memo, Move, Phase, Ranking, Reroll, Role, Roll, Rules, Strategy,
};
use crate::games::tests::{choice, random};
use crate::games::{Coachable, Game, Grade, Mind, Need, Outcome, Playable, Seat, Stop, Turn};

const ROUNDING: f64 = 1e-9;
const ROUNDS: u8 = 3;

/// For one seat: the match's expected result, then the chances of the round.
type Worth = [f64; 4];

fn roll(faces: &[u8]) -> Move {
    Move::Roll(Roll::new(faces).unwrap())
}

/// By number of dice, each roll in rising order and its number of orders, since none matters.
static ROLLS: LazyLock<[BTreeMap<Vec<u8>, f64>; 7]> = LazyLock::new(|| {
    std::array::from_fn(|dice| {
        let mut rolls = BTreeMap::new();
        for mut faces in all_rolls(dice) {
            faces.sort_unstable();
            *rolls.entry(faces).or_default() += 1.0;
        }
        rolls
    })
});

fn mean(weighted: impl Iterator<Item = (Worth, f64)>) -> Worth {
    let (mut sums, mut total) = ([0.0; 4], 0.0);
    for (worth, weight) in weighted {
        sums = std::array::from_fn(|at| sums[at] + weight * worth[at]);
        total += weight;
    }
    sums.map(|sum| sum / total)
}

/// In the last round. Equally good sets of faces to keep are equally likely.
fn search(game: &Dice, seat: Seat) -> Worth {
    let after = |chosen: &Move| search(&game.after(chosen).unwrap(), seat);
    let sign = |winner| if winner == seat { 1.0 } else { -1.0 };
    match (game.turn(), game.phase()) {
        (Turn::Over(outcome), _) => {
            let [win, draw, loss] = [
                Outcome::Won(seat),
                Outcome::Draw,
                Outcome::Won(seat.other()),
            ]
            .map(|result| f64::from(game.round_result() == Some(result)));
            match outcome {
                Outcome::Won(winner) => [sign(winner), win, draw, loss],
                Outcome::Draw => [0.0, win, draw, loss],
            }
        }
        (Turn::Player(mover), _) => {
            let kept = |chosen: &Move| game.hand(mover).unwrap().kept(chosen.reroll().unwrap());
            let by_keep: BTreeMap<_, _> = (game.moves())
                .map(|chosen| (kept(&chosen).counts(), chosen))
                .collect();
            let mut worths: Vec<Worth> = by_keep.values().map(after).collect();
            let gain = |worth: &Worth| sign(mover) * worth[0];
            let best = worths.iter().map(gain).fold(-1.0, f64::max);
            worths.retain(|worth| gain(worth) > best - ROUNDING);
            mean(worths.into_iter().map(|worth| (worth, 1.0)))
        }
        (_, Phase::Rolling(_, reroll)) => {
            let rolls = ROLLS[reroll.count()].iter();
            mean(rolls.map(|(faces, &orders)| (after(&roll(faces)), orders)))
        }
        _ => panic!("the last round has been dealt"),
    }
}

fn stand(game: &mut Dice) {
    let none = Reroll::from_bits(0, game.rules().dice.into());
    game.play(&Move::Reroll(none)).unwrap();
    game.play(&roll(&[])).unwrap();
}

fn deal(game: &mut Dice, seat: Seat, mine: &[u8], theirs: &[u8]) {
    let mut hands = [mine, theirs];
    hands.rotate_left(usize::from(seat == Seat::Second));
    game.play(&roll(&hands.concat())).unwrap();
}

/// Plays a round that `seat` wins if `result` is positive, and loses if it is negative. A lone die
/// may draw whatever it shows.
fn play_round(game: &mut Dice, seat: Seat, result: i8) {
    let dice = game.rules().dice.into();
    let faces = |is_strong| {
        if is_strong {
            [6; 6]
        } else {
            [1, 2, 3, 4, 6, 6]
        }
    };
    deal(
        game,
        seat,
        &faces(result > 0)[..dice],
        &faces(result < 0)[..dice],
    );
    stand(game);
    stand(game);
}

/// `seat` is to choose in the last round, `lead` points ahead.
fn last_round(ranking: Ranking, seat: Seat, role: Role, lead: i8, hands: [&Hand; 2]) -> Dice {
    let rules = Rules {
        dice: hands[0].faces().len() as u8,
        rounds: ROUNDS,
        ranking,
        reroll: true,
    };
    let opener = if role == Role::Opener {
        seat
    } else {
        seat.other()
    };
    let mut game = Dice::new(rules, opener).unwrap();
    play_round(&mut game, seat, lead.signum());
    play_round(&mut game, seat, lead - lead.signum());
    deal(&mut game, seat, hands[0].faces(), hands[1].faces());
    if role == Role::Responder {
        stand(&mut game);
    }
    game
}

/// Returns whether the need rules out a move that is best for points.
fn check_against_search(game: &Dice, seat: Seat) -> bool {
    let solution = game.solve(&Stop::default()).unwrap();
    let worth = |chosen: &Move| search(&game.after(chosen).unwrap(), seat);
    let worths: Vec<(Move, Worth)> = game
        .moves()
        .map(|chosen| (chosen.clone(), worth(&chosen)))
        .collect();
    let best = worths
        .iter()
        .map(|(_, worth)| worth[0])
        .fold(-1.0, f64::max);
    let is_best = |chosen: &Move| {
        (worths.iter()).any(|(other, worth)| other == chosen && worth[0] > best - ROUNDING)
    };

    let memo = Memo::new(game.rules());
    for (seed, memory) in (0..).zip([None, memo.as_ref()].repeat(3)) {
        let mind = Mind {
            strategy: Strategy::Optimal,
            slip: 0,
            stop: &Stop::default(),
            memory,
        };
        let chosen = game.choose(&mind, &mut random(seed)).unwrap();
        assert!(is_best(&chosen), "{chosen} in {game:?}");
    }
    // Once the match is decided, the search has no reason to prefer any reply.
    if game.points(seat).abs_diff(game.points(seat.other())) > 1 {
        return false;
    }
    for (chosen, [result, chances @ ..]) in &worths {
        let odds = solution.advice.choice(chosen.reroll().unwrap()).odds;
        for (given, found) in [odds.win, odds.draw, odds.loss].into_iter().zip(chances) {
            assert!((given - found).abs() < ROUNDING, "{chosen} in {game:?}");
        }
        match Dice::grade(&solution, chosen) {
            Grade::Costly(cost) => {
                assert!(!is_best(chosen) && (best - result - cost).abs() < ROUNDING)
            }
            _ => assert!(is_best(chosen), "{chosen} in {game:?}"),
        }
    }
    let (mine, theirs, role) = game.pending_choice().unwrap();
    let alone = Dice::facing(mine.clone(), theirs.clone(), role, game.rules().ranking);
    !is_best(&alone.solve(&Stop::default()).unwrap().best)
}

/// Equal hands, in which draws matter most, and then any two.
fn check_every_ranking(role: Role, dice: usize, leads: &[i8]) -> usize {
    let mut random = random(15);
    let mut changed = 0;
    for ranking in rankings() {
        for &lead in leads {
            let [mine, other] = [(); 2].map(|()| random_hand(dice, &mut random));
            for theirs in [&mine, &other] {
                let seat = *random.pick(&Seat::BOTH).unwrap();
                let game = last_round(ranking, seat, role, lead, [&mine, theirs]);
                changed += usize::from(check_against_search(&game, seat));
            }
        }
    }
    changed
}

#[test]
fn in_the_last_round_the_opener_plays_best_for_the_match() {
    check_every_ranking(Role::Opener, 1, &[-2, -1, 0, 1, 2]);
    check_every_ranking(Role::Opener, 2, &[-2, -1, 0, 1, 2]);
    check_every_ranking(Role::Opener, 3, &[-1, 1]);
}

#[test]
fn in_the_last_round_the_responder_plays_best_for_the_match() {
    let changed: usize = (1..=6)
        .map(|dice| check_every_ranking(Role::Responder, dice, &[-2, -1, 0, 1, 2]))
        .sum();
    assert!(changed > 0, "no case tells the match from the round");
}

#[test]
fn a_side_has_a_need_only_when_a_draw_would_settle_the_match() {
    use Need::{Draw, Points, Win};
    let seat = Seat::First;
    for (results, need) in [
        (&[][..], Points),
        (&[-1, -1], Points),
        (&[-1, -1, 0], Win),
        (&[1, 1, 0], Draw),
        (&[1, 1, 1], Points),
        (&[-1, 1, 0, -1], Win),
        (&[1, -1, 0, 0], Points),
    ] {
        let mut game = Dice::new(Rules::default(), seat).unwrap();
        for &result in results {
            play_round(&mut game, seat, result);
        }
        deal(&mut game, seat, &[1; 5], &[2; 5]);
        for _ in Seat::BOTH {
            let is_mine = game.turn() == Turn::Player(seat);
            let expected = if is_mine { need } else { need.opposite() };
            assert_eq!(game.need(), expected, "{results:?}");
            stand(&mut game);
        }
    }
}

#[test]
fn a_point_behind_the_level_breaks_a_full_house_that_would_only_draw() {
    let house = hand(&[1, 1, 6, 6, 6]);
    for (lead, flags) in [(-1, "1 1 0 0 0"), (0, "0 0 0 0 0"), (1, "0 0 0 0 0")] {
        let game = last_round(
            Ranking::default(),
            Seat::Second,
            Role::Responder,
            lead,
            [&house; 2],
        );
        let chosen = choice(&game, Strategy::Optimal, &mut random(1));
        assert_eq!(chosen.to_string(), flags);
    }
}
