use super::random;
use crate::games::keyword::Keyword;
use crate::games::matches::learner::Learner;
use crate::games::matches::{Ending, Matches, learner};
use crate::games::{Level, Outcome, STANDARD_SLIP, Seat, Turn};

/// Whether, after training, the likeliest bead wins in every winning position that is still met.
fn learns(opponent: Level, seed: u64) -> bool {
    let (mut learner, mut random) = (Learner::new(8, 2), random(seed));
    learner.train(3000, opponent, &mut random);
    let mut met = Vec::new();
    for _ in 0..100 {
        learner.train(1, opponent, &mut random);
        met.extend(learner.drawn.iter().map(|bead| usize::from(bead.left)));
    }
    met.iter().filter(|&&left| left % 3 != 1).all(|&left| {
        let cup = &learner.cups()[left - 1];
        cup[(left - 1) % 3 - 1] * 10 > cup.iter().sum::<u32>() * 9
    })
}

#[test]
fn the_machine_learns_from_good_opponents_and_keeps_bad_habits_from_easy() {
    let learnt = |opponent| (0..100).filter(|&seed| learns(opponent, seed)).count();
    assert_eq!((learnt(Level::Perfect), learnt(Level::Medium)), (100, 100));
    assert!(learnt(Level::Easy) < 90, "{}", learnt(Level::Easy));
}

#[test]
fn no_cup_is_ever_empty_and_the_curve_never_grows() {
    let (mut learner, mut random) = (Learner::new(16, 4), random(1));
    for _ in 0..5000 {
        learner.train(1, Level::Perfect, &mut random);
        assert!(
            learner.cups().iter().all(|cup| cup.iter().sum::<u32>() > 0)
                && learner.curve.len() < 128
        );
    }
}

#[test]
fn the_ceiling_is_what_the_solver_wins_against_each_trainer() {
    const GAMES: u32 = 10_000;
    let mut random = random(1);
    for (matches, max_take) in [(4, 2), (8, 2), (9, 3), (13, 3), (16, 4)] {
        for trainer in [Level::Easy, Level::Medium, Level::Perfect] {
            let mut wins = 0;
            for first in Seat::BOTH.into_iter().cycle().take(GAMES as usize) {
                let game =
                    Matches::new(&[matches], Ending::LastLoses, Some(max_take), first).unwrap();
                let mut row = game.heaps;
                while let Turn::Player(seat) = row.turn() {
                    let level = [Level::Perfect, trainer][seat];
                    let removal = row.choose(level, STANDARD_SLIP, &mut random).unwrap();
                    row.play(removal).unwrap();
                }
                wins += u32::from(row.turn() == Turn::Over(Outcome::Won(Seat::First)));
            }
            let measured = f64::from(wins) / f64::from(GAMES);
            let ceiling = learner::ceiling(matches, max_take, trainer);
            assert!(
                (measured - ceiling).abs() < 0.015,
                "{matches}, {max_take}, {trainer:?}: {measured} for {ceiling}"
            );
            assert!(trainer != Level::Perfect || ceiling == 0.5);
        }
    }
}

/// The table of `docs/demo.md`.
#[test]
fn training_fills_the_cups_that_the_manual_says() {
    let manual = include_str!("../../../docs/demo.md");
    for (trainer, promised) in [
        (Level::Perfect, &[3, 6, 8][..]),
        (Level::Medium, &[2, 3, 5, 6, 8]),
    ] {
        for seed in 0..100 {
            let mut learner = Learner::new(8, 2);
            learner.train(500, trainer, &mut random(seed));
            let is_filled = |&left: &usize| {
                let cup = &learner.cups()[left - 1];
                let Some(right_colour) = ((left - 1) % 3).checked_sub(1) else {
                    return false;
                };
                cup[right_colour] * 4 >= cup.iter().sum::<u32>() * 3 && cup[right_colour] >= 12
            };
            let filled: Vec<usize> = (1..=8).filter(is_filled).collect();
            assert_eq!(
                filled,
                promised,
                "{trainer:?}, {seed}: {:?}",
                learner.cups()
            );
        }
    }
    for &trainer in Level::ALL {
        let points = (learner::ceiling(8, 2, trainer) * 100.0).floor();
        let row = format!("| `{}` | {points} %", trainer.id());
        assert!(manual.contains(&row), "{row}");
    }
}
