//! A strategy's score, and its mark.

use crate::arena::Measure;
use crate::games::{Mistake, Mistakes, ScoreRange};

pub(crate) const FULL_MARKS: f64 = 20.0;
/// In marks, from one end of its interval to the other.
const WIDEST_ESTIMATE: f64 = 2.0;
/// 95 % of a normal distribution lies within this many standard deviations.
pub(super) const Z_95: f64 = 1.959_964;

/// Why a score is only an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum WhyEstimated {
    /// One question got two answers.
    Varies,
    TooManyPositions,
    TooSlow,
}

#[derive(Debug, Clone)]
pub(crate) struct Graded {
    /// From 0 to 1. The interval of an exact score has no width.
    pub score: Measure,
    pub estimate: Option<WhyEstimated>,
    pub scale: ScoreRange,
    /// How many answers it gave.
    pub answers: usize,
    pub review: Mistakes,
}

impl Graded {
    /// Out of 20, to a tenth.
    pub(crate) fn mark(&self) -> f64 {
        self.mark_of(self.score.value)
    }

    fn mark_of(&self, score: f64) -> f64 {
        let mark = self.in_marks(score - self.scale.random);
        // Adding 0 turns -0 into 0.
        (mark.clamp(0.0, FULL_MARKS) * 10.0).round() / 10.0 + 0.0
    }

    /// The lowest and the highest mark that an estimate allows, if that leaves the mark in doubt.
    pub(super) fn marks_if_too_far_apart(&self) -> Option<(f64, f64)> {
        let [low, high] = [self.score.low, self.score.high].map(|score| self.mark_of(score));
        (high - low > WIDEST_ESTIMATE).then_some((low, high))
    }

    /// What a difference of scores is worth.
    pub(crate) fn in_marks(&self, score: f64) -> f64 {
        FULL_MARKS * score / (self.scale.perfect - self.scale.random)
    }

    /// Those that cost most, each with the score that it loses.
    pub(crate) fn mistakes(&self) -> &[(Mistake, f64)] {
        let all = &self.review.mistakes;
        &all[..all.len().min(Mistakes::SHOWN)]
    }
}

/// From the score, and the two ends of its interval.
pub(super) fn measure(scores: [f64; 3]) -> Measure {
    let [value, low, high] = scores.map(|score| score.clamp(0.0, 1.0));
    Measure { value, low, high }
}
