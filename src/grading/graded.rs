//! A strategy's score, and its mark.

use crate::arena::Measure;
use crate::games::{Mistake, Review, Scale};

pub(crate) const FULL_MARKS: f64 = 20.0;
/// 95 % of a normal distribution lies within this many standard deviations.
pub(super) const Z_95: f64 = 1.959_964;

/// Why a score is only an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// One question got two answers.
    Varies,
    TooManyPositions,
    TooSlow,
}

#[derive(Debug, Clone)]
pub(crate) struct Graded {
    /// From 0 to 1. The interval of an exact score has no width.
    pub score: Measure,
    pub doubt: Option<Doubt>,
    pub scale: Scale,
    /// How many answers it gave.
    pub answers: usize,
    pub review: Review,
}

impl Graded {
    /// Out of 20, to a tenth.
    pub(crate) fn mark(&self) -> f64 {
        let mark = self.in_marks(self.score.value - self.scale.random);
        // Adding 0 turns -0 into 0.
        (mark.clamp(0.0, FULL_MARKS) * 10.0).round() / 10.0 + 0.0
    }

    /// What a difference of scores is worth.
    pub(crate) fn in_marks(&self, score: f64) -> f64 {
        FULL_MARKS * score / (self.scale.perfect - self.scale.random)
    }

    /// Those that cost most, each with the score that it loses.
    pub(crate) fn mistakes(&self) -> &[(Mistake, f64)] {
        let all = &self.review.mistakes;
        &all[..all.len().min(Review::SHOWN)]
    }
}

/// From the score, and the two ends of its interval.
pub(super) fn measure(scores: [f64; 3]) -> Measure {
    let [value, low, high] = scores.map(|score| score.clamp(0.0, 1.0));
    Measure { value, low, high }
}
