//! The chances of every reroll in one position, worked out once and then looked up.

use std::cmp::Ordering;

use super::estimate::Estimate;
use super::exact::Outlook;
use super::tally::EXACT_DICE;
use super::{Hand, Ranking, Reroll, Tally};
use crate::games::{Expected, Invalid, Stop};

/// Expected scores closer than this are equal but for rounding.
const ROUNDING: f64 = 1e-12;

/// Whether the other side has yet to reroll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It has: it will see the result and make its best reply.
    Opener,
    /// Its hand is final.
    Responder,
}

/// The chances of the three ends of a round.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Odds {
    /// The chance of winning it.
    pub win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance of losing it.
    pub loss: f64,
}

impl Odds {
    /// The expected score, with a win worth 1 and a loss -1.
    pub fn score(self) -> f64 {
        self.win - self.loss
    }

    pub(super) fn certain(result: Ordering) -> Self {
        Self {
            win: result.is_gt().into(),
            draw: result.is_eq().into(),
            loss: result.is_lt().into(),
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            win: self.win + other.win,
            draw: self.draw + other.draw,
            loss: self.loss + other.loss,
        }
    }

    pub(super) fn over(self, total: f64) -> Self {
        Self {
            win: self.win / total,
            draw: self.draw / total,
            loss: self.loss / total,
        }
    }
}

#[derive(Debug)]
enum Method {
    Exact(Outlook),
    Sampled(Estimate),
}

/// The solution of one reroll: exact up to 20 dice, and estimated by seeded sampling above.
#[derive(Debug)]
pub struct Analysis {
    hand: Hand,
    method: Method,
    best_keeps: Vec<Tally>,
}

impl Analysis {
    /// Solves the reroll of `mine` against `theirs`.
    ///
    /// # Errors
    /// The hands must have as many dice.
    pub fn new(mine: &Hand, theirs: &Hand, role: Role, ranking: Ranking) -> Result<Self, Invalid> {
        let dice = mine.faces().len();
        let solved = (dice == theirs.faces().len())
            .then(|| Self::solve(mine, theirs, role, ranking, &Stop::default()));
        solved
            .flatten()
            .ok_or_else(|| Expected::DiceCount(dice).but_got(theirs))
    }

    pub(crate) fn solve(
        mine: &Hand,
        theirs: &Hand,
        role: Role,
        ranking: Ranking,
        stop: &Stop,
    ) -> Option<Self> {
        let (method, candidates) = if mine.faces().len() <= EXACT_DICE {
            (
                Method::Exact(Outlook::against(theirs.tally(), role, ranking, stop)?),
                mine.tally().parts(),
            )
        } else {
            let estimate = Estimate::against(theirs.tally(), role, ranking, stop)?;
            (
                Method::Sampled(estimate),
                Estimate::candidates(mine.tally()),
            )
        };
        let scores: Option<Vec<f64>> = candidates
            .iter()
            .map(|&kept| stop.carry_on().map(|()| method.odds(kept).score()))
            .collect();
        let best_keeps = best_of(scores?.into_iter())
            .zip(candidates)
            .filter_map(|(is_best, kept)| is_best.then_some(kept))
            .collect();
        Some(Self {
            hand: mine.clone(),
            method,
            best_keeps,
        })
    }

    /// Whether the figures are exact rather than estimated.
    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Exact(_))
    }

    /// The chances of any reroll.
    pub fn odds(&self, reroll: Reroll) -> Odds {
        self.method.odds(self.hand.kept(reroll))
    }

    /// The best rerolls, one for each set of faces kept, those that roll the fewest dice first.
    pub fn best_rerolls(&self) -> Vec<Reroll> {
        let mut rerolls: Vec<Reroll> = self
            .best_keeps
            .iter()
            .map(|&kept| self.hand.keeping(kept))
            .collect();
        rerolls.sort_by_key(|reroll| reroll.count());
        rerolls
    }

    pub(super) fn best_keeps(&self) -> &[Tally] {
        &self.best_keeps
    }
}

impl Method {
    fn odds(&self, kept: Tally) -> Odds {
        match self {
            Self::Exact(outlook) => outlook.odds(kept),
            Self::Sampled(estimate) => estimate.odds(kept),
        }
    }
}

/// For each score, whether it is the highest.
pub(super) fn best_of(scores: impl Iterator<Item = f64> + Clone) -> impl Iterator<Item = bool> {
    let best = scores.clone().fold(
        f64::MIN,
        |best, score| if score > best { score } else { best },
    );
    scores.map(move |score| score >= best - ROUNDING)
}

impl Odds {
    /// How much expected score is given up by taking these odds instead of `best`.
    pub(crate) fn shortfall(self, best: Self) -> f64 {
        let gap = best.score() - self.score();
        if gap > ROUNDING { gap } else { 0.0 }
    }
}
