//! What the lens of dice poker claims, against the solver and against rolling the dice.

use std::cmp::Ordering;

use super::random;
use crate::games::dice::{
    Advice, Dice, Hand, Odds, Ranking, Reroll, Role, RollOutcomes, Scoring, Ties,
};
use crate::games::keyword::Keyword;
use crate::games::{Coachable, Random, Stop};

const ROUNDING: f64 = 1e-9;

struct Case {
    advice: Advice,
    theirs: Hand,
    role: Role,
    ranking: Ranking,
}

fn random_hand(dice: usize, random: &mut Random) -> Hand {
    let faces: Vec<u8> = (0..dice).map(|_| random.between(1, 6) as u8).collect();
    Hand::new(&faces).unwrap()
}

fn case(dice: usize, role: Role, ranking: Ranking, random: &mut Random) -> Case {
    let (mine, theirs) = (random_hand(dice, random), random_hand(dice, random));
    let game = Dice::facing(mine, theirs.clone(), role, ranking);
    Case {
        advice: game.solve(&Stop::default()).unwrap().advice,
        theirs,
        role,
        ranking,
    }
}

/// Small hands under every rule, and a few that are estimated.
fn cases() -> Vec<Case> {
    let mut random = random(11);
    let mut cases = Vec::new();
    for role in [Role::Opener, Role::Responder] {
        for &scoring in Scoring::ALL {
            for &ties in Ties::ALL {
                let ranking = Ranking { scoring, ties };
                cases.extend((1..=7).map(|dice| case(dice, role, ranking, &mut random)));
            }
        }
        cases.push(case(21, role, Ranking::default(), &mut random));
    }
    cases
}

/// One of each size up to six dice.
fn rerolls(hand: &Hand, random: &mut Random) -> Vec<Reroll> {
    let dice = hand.faces().len();
    let mut reroll = Reroll::from_bits(0, dice);
    let mut all = vec![reroll];
    while reroll.count() < dice.min(6) {
        let die = random.below(dice as _) as usize;
        if !reroll.has(die) {
            reroll = reroll.with(die, true);
            all.push(reroll);
        }
    }
    all
}

fn shares(odds: Odds) -> [f64; 3] {
    [odds.win, odds.draw, odds.loss]
}

#[test]
fn the_cells_share_of_each_result_is_its_chance() {
    let mut random = random(12);
    for Case { advice, role, .. } in cases() {
        for reroll in rerolls(advice.analysis.hand(), &mut random) {
            let falls = RollOutcomes::of(&advice, reroll);
            let (cells, tolerance) = match reroll.count() {
                dice @ ..=3 => (6usize.pow(dice as u32), ROUNDING),
                _ => (100, 0.02),
            };
            assert_eq!(falls.cells.len(), cells);
            assert!(role == Role::Opener || falls.counts().is_some());
            for (result, chance) in shares(advice.analysis.odds(reroll)).into_iter().enumerate() {
                let sum: f64 = falls.cells.iter().map(|&cell| shares(cell)[result]).sum();
                assert!((sum / cells as f64 - chance).abs() <= tolerance);
                assert_eq!(sum > 0.0, chance > 0.0);
            }
        }
    }
}

#[test]
fn the_cell_that_comes_up_holds_the_result_of_the_round() {
    let mut random = random(13);
    for case in cases().iter().filter(|case| case.role == Role::Responder) {
        let hand = case.advice.analysis.hand();
        for reroll in rerolls(hand, &mut random) {
            let falls = RollOutcomes::of(&case.advice, reroll);
            for _ in 0..10 {
                let mut faces = hand.faces().to_vec();
                for die in (0..faces.len()).filter(|&die| reroll.has(die)) {
                    faces[die] = random.between(1, 6) as u8;
                }
                let after = Hand::new(&faces).unwrap();
                let cell = falls.landed(&case.advice, reroll, &after).unwrap();
                let result = case.ranking.compare(&after, &case.theirs);
                assert_eq!(falls.cells[cell].result(), Some(result));
            }
        }
    }
}

#[test]
fn the_least_chance_still_has_one_of_the_hundred_cells() {
    let counts = |win, draw, loss| RollOutcomes::in_proportion(Odds { win, draw, loss }).counts();
    assert_eq!(counts(1e-15, 1e-15, 1.0), Some([1, 1, 98]));
    assert_eq!(counts(1.0, 1e-15, 1e-15), Some([98, 1, 1]));
    assert_eq!(counts(1e-15, 1.0, 0.0), Some([1, 99, 0]));
    assert_eq!(counts(0.999, 0.0, 0.001), Some([99, 0, 1]));
    let lost = RollOutcomes::in_proportion(Odds::certain(Ordering::Less));
    assert_eq!(lost.counts(), Some([0, 0, 100]));
}

#[test]
fn every_keep_is_ranked_once_from_the_best_down() {
    for Case { advice, .. } in cases() {
        let hand = advice.analysis.hand();
        assert_eq!(advice.ranked[0].kept, hand.kept(advice.best));
        for pair in advice.ranked.windows(2) {
            assert!(pair[0].odds.score() >= pair[1].odds.score() - ROUNDING);
        }
        let firsts = (advice.ranked.iter()).filter(|choice| advice.place(choice.odds) == 1);
        assert_eq!(firsts.count(), advice.analysis.best_rerolls().len());
        if advice.analysis.is_exact() {
            let counts = hand.tally().counts().map(|count| usize::from(count) + 1);
            assert_eq!(advice.ranked.len(), counts.iter().product::<usize>());
        }
        let worst = advice.ranked[advice.ranked.len() - 1];
        assert_eq!(advice.shortlist(3, worst).last(), Some(&worst));
    }
}

#[test]
fn the_frequencies_of_frequencies_account_for_every_face_and_die() {
    let mut random = random(14);
    for dice in 1..=100 {
        let tally = random_hand(dice, &mut random).tally();
        let table = tally.frequencies_of_frequencies();
        assert!(table.len() <= 8 && table[0].0 == 0 && table[1].0 == 1);
        assert_eq!(table.iter().map(|&(_, faces)| faces).sum::<u8>(), 6);
        let counted = table.iter().map(|&(frequency, faces)| frequency * faces);
        assert_eq!(usize::from(counted.sum::<u8>()), dice);
        let terms = table
            .into_iter()
            .filter(|&(power, faces)| power > 1 && faces > 0);
        assert_eq!(terms.collect::<Vec<_>>(), tally.polynomial());
    }
}
