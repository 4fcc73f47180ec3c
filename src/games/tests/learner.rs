use super::random;
use crate::games::Level;
use crate::games::matches::learner::Learner;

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
