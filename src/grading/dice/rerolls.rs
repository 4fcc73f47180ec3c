//! What `rejoue` answers on every hand, and its score.

use super::{DICE, HANDS, hand_at};
use crate::games::MarkScheme;
use crate::games::dice::{Dice, Hand, Reroll};
use crate::grading::exam::Exam;
use crate::grading::score::{Graded, WhyEstimated, Z_95, measure};

/// What `rejoue` returns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Flags,
    NewHand,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Rerolls {
    pub style: Style,
    /// Each has the reroll of every hand, for its dice as `hand_at` orders them. There is one pass,
    /// or several seeded ones if the choice is random.
    pub passes: Vec<Vec<Reroll>>,
}

impl Rerolls {
    pub(crate) fn is_random(&self) -> bool {
        self.passes.len() > 1
    }

    pub(super) fn keeps_all(&self) -> bool {
        (self.passes.iter().flatten()).all(|reroll| reroll.count() == 0)
    }

    pub(super) fn inverted(&self) -> Self {
        let opposite = |reroll: &Reroll| Reroll::from_flags(reroll.flags().map(|flag| !flag));
        let passes = self.passes.iter();
        Self {
            style: self.style,
            passes: passes
                .map(|pass| pass.iter().map(opposite).collect())
                .collect(),
        }
    }

    /// The face that its new hands keep, if they keep no other, as five made-up dice would.
    pub(crate) fn only_face(&self) -> Option<u8> {
        let keeps_only = |&face: &u8| {
            let mut answers = (self.passes.iter()).flat_map(|pass| pass.iter().enumerate());
            let others = |index| Reroll::from_flags(hand_at(index).map(|die| die != face));
            answers.all(|(index, &reroll)| reroll == others(index))
        };
        (1..=6)
            .find(keeps_only)
            .filter(|_| self.style == Style::NewHand)
    }

    /// `None` unless the exam is about hands like the sheet's.
    pub(in crate::grading) fn graded(&self, exam: &Exam) -> Option<Graded> {
        let scheme = (exam.scheme.of::<Dice>()).filter(|scheme| scheme.dice() == DICE)?;
        let hands = (0..HANDS).map(|index| Hand::new(&hand_at(index)).ok());
        let hands: Vec<Hand> = hands.collect::<Option<_>>()?;

        // Every hand is tried, so the only chance is in the passes over each.
        let passes = self.passes.len() as f64;
        let (mut total, mut variance) = (0.0, 0.0);
        for (index, hand) in hands.iter().enumerate() {
            let worths = (self.passes.iter()).map(|pass| scheme.blind_worth(hand, pass[index]));
            let mean = worths.clone().sum::<f64>() / passes;
            total += mean;
            if self.is_random() {
                let squares: f64 = worths.map(|worth| (worth - mean).powi(2)).sum();
                variance += squares / (passes - 1.0) / passes;
            }
        }
        let score = total / HANDS as f64;
        let margin = Z_95 * variance.sqrt() / HANDS as f64;

        let answers = (self.passes.iter()).flat_map(|pass| hands.iter().zip(pass));
        let answers = answers.map(|(hand, &reroll)| (hand.clone(), hand.kept(reroll), 1.0));
        Some(Graded {
            score: measure([score, score - margin, score + margin]),
            estimate: self.is_random().then_some(WhyEstimated::Varies),
            scale: scheme.scale(),
            answers: HANDS * self.passes.len(),
            review: scheme.blind_review(answers),
        })
    }
}
