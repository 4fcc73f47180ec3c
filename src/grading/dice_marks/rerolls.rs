//! The score of `rejoue`.

use crate::games::dice::{Dice, Hand};
use crate::games::{AnyPaper, Paper};
use crate::grading::dice_exercise::{HANDS, Rerolls, hand_at};
use crate::grading::graded::{Doubt, Graded, Z_95, measure};

/// `None` unless the paper is about hands like the exercise's.
pub(crate) fn grade_rerolls(paper: &AnyPaper, rerolls: &Rerolls) -> Option<Graded> {
    let paper = (paper.of::<Dice>()).filter(|paper| paper.dice() == hand_at(0).len())?;
    let hands = (0..HANDS).map(|index| Hand::new(&hand_at(index)).ok());
    let hands: Vec<Hand> = hands.collect::<Option<_>>()?;

    // Every hand is tried, so the only chance is in the passes over each.
    let passes = rerolls.passes.len() as f64;
    let (mut total, mut variance) = (0.0, 0.0);
    for (index, hand) in hands.iter().enumerate() {
        let worths = (rerolls.passes.iter()).map(|pass| paper.blind_worth(hand, pass[index]));
        let mean = worths.clone().sum::<f64>() / passes;
        total += mean;
        if rerolls.is_random() {
            let squares: f64 = worths.map(|worth| (worth - mean).powi(2)).sum();
            variance += squares / (passes - 1.0) / passes;
        }
    }
    let score = total / HANDS as f64;
    // How far the score moves, on the sample, when the hands come in another order.
    let shifts = rerolls.again.iter().map(|&(index, reroll)| {
        let worth = |reroll| paper.blind_worth(&hands[index], reroll);
        (worth(reroll) - worth(rerolls.passes[0][index])).abs() / rerolls.again.len() as f64
    });
    let margin = Z_95 * variance.sqrt() / HANDS as f64 + shifts.sum::<f64>();

    let answers = (rerolls.passes.iter()).flat_map(|pass| hands.iter().zip(pass));
    let answers = answers.map(|(hand, &reroll)| (hand.clone(), hand.kept(reroll), 1.0));
    Some(Graded {
        score: measure([score, score - margin, score + margin]),
        doubt: (rerolls.is_random() || rerolls.remembers()).then_some(Doubt::Varies),
        scale: paper.scale(),
        answers: HANDS * rerolls.passes.len(),
        review: paper.blind_review(answers),
    })
}
