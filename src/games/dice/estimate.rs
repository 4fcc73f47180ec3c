//! Above 20 dice: the same expectimax over sampled rolls, with each face kept whole or not at all.

use super::reply::ReplySweep;
use super::scoring::Strength;
use super::{Odds, Ranking, Role, Tally};
use crate::games::{Random, Stop, Stream};

/// A chance estimated from this many rolls has a standard error of at most 0.625 of a point.
const SAMPLES: usize = 6400;

#[derive(Debug)]
pub(super) struct Estimate {
    ranking: Ranking,
    rolls: Rolls,
    /// The strengths at which the odds change, ascending.
    steps: Vec<Strength>,
    /// For each step, the odds of a final hand that equals it, and of one just above it.
    odds: Vec<[Odds; 2]>,
}

impl Estimate {
    pub(super) fn against(
        theirs: Tally,
        role: Role,
        ranking: Ranking,
        stop: &Stop,
    ) -> Option<Self> {
        let dice = theirs.size();
        let replies = if role == Role::Opener {
            Self::candidates(theirs)
        } else {
            vec![theirs]
        };
        let their_rolls = Rolls::sample(dice, 0);
        let mut results = Vec::with_capacity(replies.len() * SAMPLES);
        for (reply, &kept) in replies.iter().enumerate() {
            stop.carry_on()?;
            results.extend(
                their_rolls
                    .completing(kept)
                    .map(|hand| (ranking.strength(hand), reply)),
            );
        }
        results.sort_unstable();
        let mut sweep = ReplySweep::new(replies.len(), SAMPLES as f64);
        let (mut steps, mut odds) = (Vec::new(), Vec::new());
        for equals in results.chunk_by(|a, b| a.0 == b.0) {
            stop.carry_on()?;
            equals
                .iter()
                .for_each(|&(_, reply)| sweep.level[reply] += 1.0);
            steps.push(equals[0].0);
            odds.push([sweep.advance(), sweep.advance()]);
        }
        Some(Self {
            ranking,
            rolls: Rolls::sample(dice, 1),
            steps,
            odds,
        })
    }

    /// The keeps that are tried: every set of whole faces.
    pub(super) fn candidates(hand: Tally) -> Vec<Tally> {
        (1..=6)
            .filter(|&face| hand.count(face) > 0)
            .fold(vec![Tally::default()], |keeps, face| {
                keeps
                    .iter()
                    .flat_map(|&kept| [kept, kept.with(face, hand.count(face))])
                    .collect()
            })
    }

    pub(super) fn odds(&self, kept: Tally) -> Odds {
        let odds_of = |hand| match self.steps.binary_search(&self.ranking.strength(hand)) {
            Ok(step) => self.odds[step][0],
            Err(0) => Odds::certain(std::cmp::Ordering::Less),
            Err(next) => self.odds[next - 1][1],
        };
        self.rolls
            .completing(kept)
            .map(odds_of)
            .fold(Odds::default(), Odds::plus)
            .over(SAMPLES as f64)
    }
}

/// The same sampled rolls serve every keep, so that luck mostly cancels when two are compared.
/// Entry `n` holds the tallies of the first `n` dice of each sample.
#[derive(Debug)]
struct Rolls(Vec<Vec<Tally>>);

impl Rolls {
    fn sample(dice: usize, side: u64) -> Self {
        let mut random = Random::new(dice as u64, Stream::Sampling, side);
        let mut prefixes = vec![vec![Tally::default(); SAMPLES]];
        for rolled in 0..dice {
            prefixes.push(
                prefixes[rolled]
                    .iter()
                    .map(|tally| tally.with(random.below(6) as u8 + 1, 1))
                    .collect(),
            );
        }
        Self(prefixes)
    }

    fn completing(&self, kept: Tally) -> impl Iterator<Item = Tally> {
        self.0[self.0.len() - 1 - kept.size()]
            .iter()
            .map(move |&rolled| kept.plus(rolled))
    }
}
