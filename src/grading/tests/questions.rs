//! Scores against worked values, exhaustive search and real games.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use crate::games::dice::{self, Dice, Hand, Reroll, Role};
use crate::games::number::{self, Number};
use crate::games::{
    AnyScheme, Computer, Game, GameKind, Move, Options, Outcome, Position, Random, Seat, Stop,
    Stream, Turn, with_graded,
};
use crate::grading::best::Earned;
use crate::grading::dice::{HANDS, Ranks, Rerolls, Style, hand_at};
use crate::grading::questions::{Budget, examine};
use crate::grading::{Exam, Graded, WhyEstimated};

const HOUR: Duration = Duration::from_secs(3600);
const PATIENT: Budget = Budget {
    every_question: HOUR,
    estimate: HOUR,
};
const HURRIED: Budget = Budget {
    every_question: Duration::ZERO,
    estimate: HOUR,
};
const UNLOOKING: f64 = 0.269_534_127_6;
const BELOW_FOUR: f64 = 0.384_115_408_2;

fn rules(game: GameKind, changes: &[(&str, &str)]) -> Options {
    let mut options = Options::classroom(game);
    for (id, value) in changes {
        let key = game.option_keys().into_iter().find(|key| key.id() == *id);
        options.edit(key.unwrap()).unwrap().set(value).unwrap();
    }
    options
}

fn graded(options: &Options, budget: Budget, mut bot: impl FnMut(&Position) -> Move) -> Graded {
    let scheme = &AnyScheme::new(options).unwrap();
    let mut ask = |position: &Position| Some(bot(position));
    with_graded!(scheme as AnyScheme, |G, scheme| examine(
        scheme, &mut ask, 0, budget
    ))
    .unwrap()
}

fn built_in(game: GameKind, name: &str) -> impl FnMut(&Position) -> Move + use<> {
    let computer = Computer::standard(game.parse_strategy(name).unwrap());
    let mut random = Random::new(1, Stream::Strategy, 0);
    move |position| (position.choose(computer, &Stop::default(), &mut random)).unwrap()
}

fn rerolling(choose: impl Fn(&Hand, &Hand, Role) -> Reroll) -> impl Fn(&Position) -> Move {
    move |position| {
        let (mine, theirs, role) = position.of::<Dice>().unwrap().pending_choice().unwrap();
        Move::Dice(dice::Move::Reroll(choose(mine, theirs, role)))
    }
}

fn faces(hand: &Hand, is_rerolled: impl Fn(u8) -> bool) -> Reroll {
    Reroll::from_flags(hand.faces().iter().map(|&face| is_rerolled(face)))
}

fn keep_groups(hand: &Hand) -> Reroll {
    let is_straight = dice::Ranking::default().is_straight(hand.tally());
    faces(hand, |face| !is_straight && hand.tally().count(face) == 1)
}

fn exercise(passes: usize, mut choose: impl FnMut(&Hand) -> Reroll) -> Graded {
    let mut reroll = |index| choose(&Hand::new(&hand_at(index)).unwrap());
    let rerolls = Rerolls {
        style: Style::Flags,
        passes: (0..passes)
            .map(|_| (0..HANDS).map(&mut reroll).collect())
            .collect(),
    };
    let exam = Exam::new(Options::classroom(GameKind::Dice), None, HOUR).unwrap();
    rerolls.graded(&exam).unwrap()
}

#[track_caller]
fn assert_exact(graded: &Graded, score: f64) {
    assert_eq!(graded.estimate, None);
    assert!((graded.score.value - score).abs() < 1e-9, "{graded:?}");
}

#[track_caller]
fn assert_estimates(graded: &Graded, estimate: WhyEstimated, score: f64) {
    assert_eq!(graded.estimate, Some(estimate));
    let margin = graded.score.high - graded.score.low;
    assert!(margin > 0.0 && margin < 0.02, "{:?}", graded.score);
    assert!(
        (graded.score.value - score).abs() < margin,
        "{:?} for {score}",
        graded.score
    );
}

#[test]
fn the_exercise_gets_the_worked_scores() {
    assert_exact(&exercise(1, |hand| faces(hand, |_| false)), UNLOOKING);
    assert_exact(&exercise(1, |_| Reroll::from_bits(0b101, 5)), UNLOOKING);
    assert_exact(
        &exercise(1, |hand| faces(hand, |face| face < 4)),
        BELOW_FOUR,
    );
    assert_exact(
        &exercise(1, |hand| faces(hand, |face| face < 6)),
        0.334_788_730_3,
    );
    let groups = exercise(1, keep_groups);
    assert_exact(&groups, 0.5);
    assert_eq!(groups.mark(), 19.8);
    assert!((groups.scale.perfect - 0.502_182_211_7).abs() < 1e-9);
    assert!((groups.scale.random - UNLOOKING).abs() < 1e-9);
}

#[test]
fn a_random_exercise_gets_an_interval() {
    let mut random = Random::new(1, Stream::Strategy, 0);
    let coins = exercise(4, |_| Reroll::from_bits(random.next_seed().into(), 5));
    assert_estimates(&coins, WhyEstimated::Varies, UNLOOKING);
}

#[test]
fn the_costs_of_the_mistakes_are_all_that_the_score_lacks() {
    let timid = exercise(1, |hand| faces(hand, |face| face < 4));
    let lost: f64 = timid.review.mistakes.iter().map(|(_, cost)| cost).sum();
    assert_exact(&timid, timid.scale.perfect - lost);
    let kinds: BTreeSet<_> = timid
        .mistakes()
        .iter()
        .map(|(shown, _)| shown.flaw.of::<Dice>().unwrap().habit)
        .collect();
    assert_eq!(kinds.len(), 3);
}

#[test]
fn a_bot_scores_as_the_same_exercise_does_and_gets_the_same_advice() {
    let bot = rerolling(|mine, _, _| faces(mine, |face| face < 4));
    let bot = graded(&Options::classroom(GameKind::Dice), PATIENT, bot);
    assert_exact(&bot, BELOW_FOUR);
    let kinds =
        |graded: &Graded| -> Vec<_> { graded.mistakes().iter().map(|m| m.0.flaw).collect() };
    assert_eq!(
        kinds(&bot),
        kinds(&exercise(1, |hand| faces(hand, |face| face < 4)))
    );
}

#[test]
fn a_bot_that_looks_at_the_other_hand_scores_as_in_real_rounds() {
    const ROUNDS: u32 = 100_000;
    let options = rules(GameKind::Dice, &[("dice", "3"), ("rounds", "1")]);
    let bot = rerolling(|mine, theirs, role| {
        let is_behind = dice::Ranking::default().compare(mine, theirs).is_lt();
        faces(mine, |face| {
            is_behind && (role == Role::Responder || face < 3)
        })
    });
    let mut opponent = built_in(GameKind::Dice, "keep-groups");
    let mut random = Random::new(2, Stream::Rolls, 0);
    let mut points = 0.0;
    for round in 0..ROUNDS {
        let mut game = options.start(Seat::BOTH[round as usize % 2], &mut random);
        points += loop {
            let chosen = match game.turn() {
                Turn::Chance => game.roll(&mut random).unwrap(),
                Turn::Player(Seat::First) => bot(&game),
                Turn::Player(Seat::Second) => opponent(&game),
                Turn::Over(Outcome::Draw) => break 0.5,
                Turn::Over(Outcome::Won(seat)) => break f64::from(seat == Seat::First),
            };
            game.play(&chosen).unwrap();
        };
    }
    let exact = graded(&options, PATIENT, &bot);
    assert!((exact.score.value - points / f64::from(ROUNDS)).abs() < 0.005);
    assert!(
        exact
            .mistakes()
            .iter()
            .all(|(shown, _)| shown.written.contains('/'))
    );
    assert_estimates(
        &graded(&options, HURRIED, &bot),
        WhyEstimated::TooSlow,
        exact.score.value,
    );
}

#[test]
fn answers_that_depend_on_the_order_of_the_dice_are_estimated_alike_each_time() {
    let options = Options::classroom(GameKind::Dice);
    let sit = || {
        graded(
            &options,
            PATIENT,
            rerolling(|_, _, _| Reroll::from_bits(0b11, 5)),
        )
    };
    let first = sit();
    assert_estimates(&first, WhyEstimated::Varies, UNLOOKING);
    assert_eq!(first.score, sit().score);
}

#[test]
fn many_dice_are_estimated() {
    let options = rules(GameKind::Dice, &[("dice", "8")]);
    let groups = graded(&options, PATIENT, built_in(GameKind::Dice, "keep-groups"));
    assert_estimates(&groups, WhyEstimated::TooManyPositions, 0.5);
}

/// Whether the mover wins each position that can be reached, by its question.
fn search(position: &Position, wins: &mut HashMap<String, (bool, Position)>) -> bool {
    let Turn::Player(mover) = position.turn() else {
        unreachable!("only positions with a move are searched");
    };
    if let Some((known, _)) = wins.get(&position.question()) {
        return *known;
    }
    let mut can_win = false;
    for chosen in position.moves() {
        let after = position.after(&chosen).unwrap();
        can_win |= match after.turn() {
            Turn::Over(outcome) => outcome == Outcome::Won(mover),
            _ => !search(&after, wins),
        };
    }
    wins.insert(position.question(), (can_win, position.clone()));
    can_win
}

#[test]
fn heaps_are_scored_on_every_winnable_position_that_search_reaches() {
    let first_move = |position: &Position| position.moves().next().unwrap();
    for options in [
        rules(GameKind::Matches, &[("rows", "1,3,5")]),
        rules(GameKind::Matches, &[("rows", "2,9"), ("max_take", "3")]),
        rules(
            GameKind::Matches,
            &[("rows", "3,4,5"), ("last_wins", "true")],
        ),
        rules(GameKind::Chocolate, &[("bars", "4x3,2x3")]),
    ] {
        let mut wins = HashMap::new();
        search(
            &options.start(Seat::First, &mut Random::new(0, Stream::Start, 0)),
            &mut wins,
        );
        let keeps_the_win = |position: &Position, chosen: &Move| {
            let after = position.after(chosen).unwrap();
            match (position.turn(), after.turn()) {
                (Turn::Player(mover), Turn::Over(outcome)) => outcome == Outcome::Won(mover),
                _ => !wins[&after.question()].0,
            }
        };
        let winnable: Vec<_> = wins.values().filter(|(can_win, _)| *can_win).collect();
        let kept = (winnable.iter()).filter(|(_, won)| keeps_the_win(won, &first_move(won)));
        let naive = graded(&options, PATIENT, first_move);
        assert_exact(&naive, kept.count() as f64 / winnable.len() as f64);
        for (mistake, _) in &naive.review.mistakes {
            assert!(keeps_the_win(&mistake.position, &mistake.better));
            assert!(!keeps_the_win(&mistake.position, &mistake.played));
        }
    }
}

#[test]
fn random_play_gets_no_marks_and_perfect_play_all() {
    for (game, random) in [
        (GameKind::Number, "random"),
        (GameKind::Chocolate, "easy"),
        (GameKind::Matches, "easy"),
    ] {
        let options = Options::classroom(game);
        let lucky = graded(&options, PATIENT, built_in(game, random));
        assert_estimates(&lucky, WhyEstimated::Varies, lucky.scale.random);
        let perfect = graded(&options, PATIENT, built_in(game, "perfect"));
        assert_eq!((perfect.score.value, perfect.mark()), (1.0, 20.0));
        assert!(perfect.mistakes().is_empty());
    }
}

#[test]
fn a_seeker_is_scored_on_every_secret_or_cut_short_if_it_counts_to_billions() {
    let lowest = |position: &Position| {
        let low = position.of::<Number>().unwrap().possible().low();
        Move::Number(number::Move::Guess(low))
    };
    // Over 101 secrets, bisection makes 587 guesses and counting up 5151.
    let counting = graded(&Options::classroom(GameKind::Number), PATIENT, lowest);
    assert_exact(&counting, 587.0 / 5151.0);
    assert_eq!(counting.mark(), 0.0);
    let endless = graded(
        &rules(GameKind::Number, &[("max", "2000000000")]),
        PATIENT,
        lowest,
    );
    assert_eq!(endless.estimate, Some(WhyEstimated::TooManyPositions));
    // About 30 guesses against a billion.
    assert!((endless.score.value * 1e9 - 30.0).abs() < 0.5);
}

#[test]
fn a_bot_with_no_time_left_is_asked_very_little() {
    let budget = Budget {
        estimate: Duration::ZERO,
        ..HURRIED
    };
    let options = Options::classroom(GameKind::Matches);
    let slow = graded(&options, budget, built_in(GameKind::Matches, "perfect"));
    assert_eq!(
        (slow.estimate, slow.answers),
        (Some(WhyEstimated::TooSlow), 4)
    );
    assert!(slow.score.low < 0.5);
}

#[test]
fn whatever_is_no_rank_is_one_kind_of_error_for_each_rank() {
    let ranks = Ranks::of(
        &(0..HANDS as i32)
            .map(|index| -1 - index)
            .collect::<Vec<_>>(),
    );
    let hands: Vec<usize> = ranks.errors.iter().map(|error| error.hands).collect();
    assert_eq!(hands, [3600, 1800, 1200, 480, 300, 240, 150, 6]);
    assert_eq!(ranks.mark(), 0.0);
}
