//! The exact expectimax, over tallies instead of rolls: 20 dice have 53,130 tallies for 6^20 rolls.

use super::reply::ReplySweep;
use super::tally::{CHOOSE, EXACT_DICE};
use super::{Odds, Ranking, Role, Tally};
use crate::games::Stop;

const POWERS_OF_SIX: [f64; EXACT_DICE + 1] = {
    let mut powers = [1.0; EXACT_DICE + 1];
    let mut exponent = 1;
    while exponent <= EXACT_DICE {
        powers[exponent] = powers[exponent - 1] * 6.0;
        exponent += 1;
    }
    powers
};

/// The odds of every possible keep against one opposing hand, whatever the player's own hand is.
#[derive(Debug)]
pub(super) struct Outlook {
    dice: usize,
    /// By `Tally::index`, summed over the rolls of the missing dice.
    sums: Vec<Odds>,
}

impl Outlook {
    pub(super) fn against(
        theirs: Tally,
        role: Role,
        ranking: Ranking,
        stop: &Stop,
    ) -> Option<Self> {
        let dice = theirs.size();
        let tallies = Tally::up_to(dice);
        let (keeps, finals) = tallies.split_at(Tally::first_index(dice));
        let mut sums = vec![Odds::default(); keeps.len()];
        match role {
            Role::Opener => sums.extend(against_best_reply(finals, theirs, ranking, stop)?),
            Role::Responder => {
                let target = ranking.strength(theirs);
                sums.extend(
                    finals
                        .iter()
                        .map(|&hand| Odds::certain(ranking.strength(hand).cmp(&target))),
                );
            }
        }
        // Rolling the missing dice is rolling one of them, then the others.
        for (index, kept) in keeps.iter().enumerate().rev() {
            sums[index] = (1..=6)
                .map(|face| sums[kept.with(face, 1).index()])
                .fold(Odds::default(), Odds::plus);
        }
        Some(Self { dice, sums })
    }

    pub(super) fn odds(&self, kept: Tally) -> Odds {
        self.sums[kept.index()].over(POWERS_OF_SIX[self.dice - kept.size()])
    }
}

/// The opener's odds with each final hand, once the responder has made the best of `theirs`.
fn against_best_reply(
    finals: &[Tally],
    theirs: Tally,
    ranking: Ranking,
    stop: &Stop,
) -> Option<Vec<Odds>> {
    let mut order: Vec<_> = finals
        .iter()
        .enumerate()
        .map(|(index, &hand)| (ranking.strength(hand), index))
        .collect();
    order.sort_unstable();
    let keeps = Keeps::of(theirs);
    let mut sweep = ReplySweep::new(keeps.strides[6], POWERS_OF_SIX[keeps.dice]);
    let mut odds = vec![Odds::default(); finals.len()];
    for equals in order.chunk_by(|a, b| a.0 == b.0) {
        stop.carry_on()?;
        for &(_, index) in equals {
            keeps.add_ways(
                &finals[index].counts(),
                5,
                Path {
                    keep: 0,
                    rolled: 0,
                    ways: 1.0,
                },
                &mut sweep.level,
            );
        }
        let result = sweep.advance();
        equals.iter().for_each(|&(_, index)| odds[index] = result);
    }
    Some(odds)
}

/// The responder's possible keeps, numbered in mixed radix.
struct Keeps {
    held: [u8; 6],
    strides: [usize; 7],
    dice: usize,
}

/// A keep decided for the higher faces only.
#[derive(Clone, Copy)]
struct Path {
    keep: usize,
    rolled: usize,
    /// The orders in which the rolled dice can show those faces.
    ways: f64,
}

impl Keeps {
    fn of(hand: Tally) -> Self {
        let held = hand.counts();
        let mut strides = [1; 7];
        (0..6).for_each(|face| strides[face + 1] = strides[face] * (usize::from(held[face]) + 1));
        Self {
            held,
            strides,
            dice: hand.size(),
        }
    }

    /// Adds to each keep its ways, out of 6^dice, of ending as `target`.
    fn add_ways(&self, target: &[u8; 6], face: usize, path: Path, weights: &mut [f64]) {
        for kept in 0..=usize::from(self.held[face].min(target[face])) {
            let missing = usize::from(target[face]) - kept;
            let rolled = path.rolled + missing;
            let ways = path.ways * f64::from(CHOOSE[rolled][missing]);
            let keep = path.keep + kept * self.strides[face];
            if face == 0 {
                weights[keep] += ways * POWERS_OF_SIX[self.dice - rolled];
            } else {
                self.add_ways(target, face - 1, Path { keep, rolled, ways }, weights);
            }
        }
    }
}
