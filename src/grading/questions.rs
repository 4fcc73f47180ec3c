//! Puts a scheme's questions to a bot: all of them if that can be done, or else a seeded sample.

use std::time::{Duration, Instant};

use super::score::{Graded, WhyEstimated, Z_95, measure};
use crate::games::{Asked, MarkScheme, Move, Position, Random, Stream};

/// One question in so many is followed by an earlier one, to see whether the answer is the same.
const REPEAT_EVERY: usize = 16;
const LEAST_REPEATS: usize = 2000;
const UNSCORED_QUESTIONS: usize = 200;
const LEAST_TRIALS: usize = 4;
/// An estimate ends at the first power of four of trials that has asked so many questions.
const ENOUGH_QUESTIONS: usize = 50_000;
const LONGEST_TRIAL: usize = 1000;
/// Once the time is up. Any sound search is shorter.
const LONGEST_LATE_TRIAL: usize = 32;

/// How long a bot that is slow but legal may take.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget {
    pub every_question: Duration,
    pub estimate: Duration,
}

impl Budget {
    pub(crate) const USUAL: Self = Self {
        every_question: Duration::from_secs(60),
        estimate: Duration::from_secs(20),
    };

    /// Whether the pace so far would overrun it. A slow start proves nothing.
    fn is_overrun(self, spent: Duration, done: usize, size: usize) -> bool {
        let expected = spent.as_secs_f64() * size as f64 / done.max(1) as f64;
        spent >= self.every_question / 6 && expected > self.every_question.as_secs_f64()
    }
}

/// Gives a bot's legal move, or `None` to end the examiner.
pub(super) type Ask<'a> = &'a mut dyn FnMut(&Position) -> Option<Move>;

/// `None` if `ask` ended it.
pub(super) fn examine<P: MarkScheme>(
    scheme: &P,
    ask: Ask,
    seed: u64,
    budget: Budget,
) -> Option<Graded> {
    let mut examiner = Examiner {
        scheme,
        ask,
        budget,
        random: Random::new(seed, Stream::Games, 0),
        answers: 0,
    };
    let estimate = match examiner.ask_everything()? {
        Ok(all) => return Some(examiner.exact(&all)),
        Err(estimate) => estimate,
    };
    // The sample does not depend on how far the first attempt went.
    examiner.random = Random::new(seed, Stream::Sampling, 0);
    examiner.estimate(estimate)
}

struct Examiner<'a, P> {
    scheme: &'a P,
    ask: Ask<'a>,
    budget: Budget,
    random: Random,
    answers: usize,
}

impl<P: MarkScheme> Examiner<'_, P> {
    fn put(&mut self, question: P::Question) -> Option<Asked<P>> {
        let chosen = (self.ask)(&self.scheme.position(question))?;
        self.answers += 1;
        Some((question, self.scheme.answer(question, &chosen)?))
    }

    /// Asks one of these questions again.
    fn is_steady(&mut self, all: &[Asked<P>]) -> Option<bool> {
        let &(question, answer) = self.random.pick(all)?;
        let rephrased = self.scheme.rephrased(question, &mut self.random);
        Some(self.put(rephrased)?.1 == answer)
    }

    fn ask_everything(&mut self) -> Option<Result<Vec<Asked<P>>, WhyEstimated>> {
        let Some(size) = self.scheme.size() else {
            return Some(Err(WhyEstimated::TooManyPositions));
        };
        let mut pending = self.scheme.questions(&mut self.random);
        let mut all = Vec::with_capacity(size);
        let started = Instant::now();
        while !pending.is_empty() {
            if self.budget.is_overrun(started.elapsed(), all.len(), size) {
                return Some(Err(WhyEstimated::TooSlow));
            }
            let next = self.random.below(pending.len() as u32) as usize;
            let asked = self.put(pending.swap_remove(next))?;
            pending.extend(self.scheme.follow_ups(asked));
            all.push(asked);
            if all.len().is_multiple_of(REPEAT_EVERY) && !self.is_steady(&all)? {
                return Some(Err(WhyEstimated::Varies));
            }
        }
        let deadline = Instant::now() + self.budget.estimate / 4;
        for _ in size / REPEAT_EVERY..LEAST_REPEATS {
            if !self.is_steady(&all)? {
                return Some(Err(WhyEstimated::Varies));
            }
            if Instant::now() >= deadline {
                break;
            }
        }
        Some(Ok(all))
    }

    fn exact(&mut self, all: &[Asked<P>]) -> Graded {
        let scheme = self.scheme;
        let weighed: Vec<_> = (all.iter())
            .map(|&asked| (asked, scheme.weight(asked.0)))
            .collect();
        let losses =
            (weighed.iter()).map(|&(asked, weight)| weight * scheme.loss(asked, &mut self.random));
        let score = scheme.score(losses.sum());
        self.graded([score; 3], None, &weighed)
    }

    fn estimate(&mut self, estimate: WhyEstimated) -> Option<Graded> {
        let started = Instant::now();
        for _ in 0..UNSCORED_QUESTIONS {
            let question = self.scheme.draw_unscored(&mut self.random);
            if let Some(question) = question
                && started.elapsed() < self.budget.estimate / 10
            {
                self.put(question)?;
            }
        }
        let deadline = started + self.budget.estimate;
        let (mut losses, mut answers) = (Vec::new(), Vec::new());
        // Only whole steps count, so that runs agree although their speeds differ a little.
        let mut counted = (0, 0);
        while counted.1 < ENOUGH_QUESTIONS && (counted.0 == 0 || Instant::now() < deadline) {
            losses.push(self.trial(&mut answers, deadline)?);
            if losses.len() == LEAST_TRIALS.max(4 * counted.0) {
                counted = (losses.len(), answers.len());
            }
        }
        let (mean, margin) = mean_and_margin(&losses[..counted.0]);
        let scores = [mean, mean + margin, mean - margin].map(|loss| self.scheme.score(loss));
        Some(self.graded(scores, Some(estimate), &answers[..counted.1]))
    }

    /// What is lost on a question drawn at random, and on those that chance makes it lead to.
    fn trial(&mut self, answers: &mut Vec<(Asked<P>, f64)>, deadline: Instant) -> Option<f64> {
        let scheme = self.scheme;
        let mut question = scheme.draw(&mut self.random);
        let (mut loss, mut length) = (0.0, 0);
        loop {
            let asked = self.put(question)?;
            answers.push((asked, 1.0));
            loss += scheme.loss(asked, &mut self.random);
            length += 1;
            let fraction = f64::from(self.random.below(u32::MAX)) / f64::from(u32::MAX);
            let mut drawn = fraction * scheme.weight(question);
            let is_drawn = |&next: &P::Question| {
                drawn -= scheme.weight(next);
                drawn < 0.0
            };
            match scheme.follow_ups(asked).into_iter().find(is_drawn) {
                Some(next) => question = next,
                None => return Some(loss),
            }
            let is_late = length >= LONGEST_LATE_TRIAL && Instant::now() >= deadline;
            if is_late || length >= LONGEST_TRIAL {
                return Some(loss + scheme.loss_to_come(question, length));
            }
        }
    }

    fn graded(
        &self,
        scores: [f64; 3],
        estimate: Option<WhyEstimated>,
        all: &[(Asked<P>, f64)],
    ) -> Graded {
        Graded {
            score: measure(scores),
            estimate,
            scale: self.scheme.scale(),
            answers: self.answers,
            review: self.scheme.review(all, scores[0], estimate.is_none()),
        }
    }
}

/// At 95 %. The last term allows for a loss that is too rare to have been seen.
fn mean_and_margin(losses: &[f64]) -> (f64, f64) {
    let count = losses.len() as f64;
    let mean = losses.iter().sum::<f64>() / count;
    let squares: f64 = losses.iter().map(|loss| (loss - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    (mean, Z_95 * error + Z_95 * Z_95 / count)
}
