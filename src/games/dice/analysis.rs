//! The chances of every reroll in one position, worked out once and then looked up.

use super::estimate::Estimate;
use super::exact::ExactOdds;
use super::odds::best_of;
use super::tally::EXACT_DICE;
use super::{Choice, Hand, Need, Odds, Ranking, Reroll, Role, Tally};
use crate::games::{Expected, Invalid, Stop};

#[derive(Debug)]
enum Method {
    Exact(ExactOdds),
    Sampled(Estimate),
}

/// The solution of one reroll: exact up to 20 dice, and estimated by seeded sampling above.
#[derive(Debug)]
pub struct Analysis {
    hand: Hand,
    method: Method,
    /// Every keep that was tried.
    choices: Vec<Choice>,
    best_keeps: Vec<Tally>,
}

impl Analysis {
    /// Solves the reroll of `mine` against `theirs`, for the best [`Odds::score`] in this round.
    ///
    /// # Errors
    /// The hands must have as many dice.
    pub fn new(mine: &Hand, theirs: &Hand, role: Role, ranking: Ranking) -> Result<Self, Invalid> {
        let dice = mine.faces().len();
        let solved = (dice == theirs.faces().len())
            .then(|| Self::solve(mine, theirs, role, Need::Points, ranking, &Stop::default()));
        solved
            .flatten()
            .ok_or_else(|| Expected::HandSize(dice).but_got(theirs))
    }

    pub(crate) fn solve(
        mine: &Hand,
        theirs: &Hand,
        role: Role,
        need: Need,
        ranking: Ranking,
        stop: &Stop,
    ) -> Option<Self> {
        let (method, candidates) = if mine.faces().len() <= EXACT_DICE {
            (
                Method::Exact(ExactOdds::against(
                    theirs.tally(),
                    role,
                    need,
                    ranking,
                    stop,
                )?),
                mine.tally().possible_keeps(),
            )
        } else {
            let estimate = Estimate::against(theirs.tally(), role, need, ranking, stop)?;
            (
                Method::Sampled(estimate),
                Estimate::candidates(mine.tally()),
            )
        };
        let mut choices = Vec::with_capacity(candidates.len());
        for kept in candidates {
            stop.carry_on()?;
            let odds = method.odds(kept);
            choices.push(Choice { kept, odds });
        }
        let best_keeps = best_of(choices.iter().map(|choice| need.score(choice.odds)))
            .zip(&choices)
            .filter_map(|(is_best, choice)| is_best.then_some(choice.kept))
            .collect();
        Some(Self {
            hand: mine.clone(),
            method,
            choices,
            best_keeps,
        })
    }

    /// Whether the figures are exact rather than estimated.
    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Exact(_))
    }

    /// The chances of any reroll.
    ///
    /// A reroll of the wrong length is not refused here, as it is when played: a die that has no
    /// flag is kept, and a flag beyond the hand is ignored.
    pub fn odds(&self, reroll: Reroll) -> Odds {
        self.method.odds(self.hand.kept(reroll))
    }

    /// The best rerolls, one for each set of faces kept, those that roll the fewest dice first.
    pub fn best_rerolls(&self) -> Vec<Reroll> {
        let mut rerolls: Vec<Reroll> = self
            .best_keeps
            .iter()
            .map(|&kept| self.hand.reroll_keeping(kept))
            .collect();
        rerolls.sort_by_key(|reroll| reroll.count());
        rerolls
    }

    pub(crate) fn hand(&self) -> &Hand {
        &self.hand
    }

    /// These dice need not be in the hand: a whole hand's are the odds of ending with it.
    pub(super) fn odds_keeping(&self, kept: Tally) -> Odds {
        self.method.odds(kept)
    }

    pub(super) fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub(super) fn best_keeps(&self) -> &[Tally] {
        &self.best_keeps
    }
}

impl Method {
    fn odds(&self, kept: Tally) -> Odds {
        match self {
            Self::Exact(exact_odds) => exact_odds.odds(kept),
            Self::Sampled(estimate) => estimate.odds(kept),
        }
    }
}
