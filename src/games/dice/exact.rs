//! The exact odds of a reroll. A keep is the dice that are not rerolled, and its odds are the mean
//! over all that the other dice may show.
//!
//! The work is done on tallies instead of rolls: 20 dice have 53,130 tallies for 6^20 rolls.

use super::reply::ReplySweep;
use super::tally::{CHOOSE, EXACT_DICE, FACES};
use super::{Need, Odds, Ranking, Role, Tally};
use crate::games::Stop;

/// By number of dice, how many rolls they have.
const POWERS_OF_SIX: [f64; EXACT_DICE + 1] = {
    let mut powers = [1.0; EXACT_DICE + 1];
    let mut exponent = 1;
    while exponent <= EXACT_DICE {
        powers[exponent] = powers[exponent - 1] * 6.0;
        exponent += 1;
    }
    powers
};

/// The odds of every possible keep against one opposing hand, whatever the player's own hand.
#[derive(Debug)]
pub(super) struct ExactOdds {
    dice: usize,
    /// By `Tally::index`, summed over the rolls of the missing dice.
    sums: Vec<Odds>,
}

impl ExactOdds {
    /// `None` if told to stop.
    pub(super) fn against(
        theirs: Tally,
        role: Role,
        need: Need,
        ranking: Ranking,
        stop: &Stop,
    ) -> Option<Self> {
        let dice = theirs.size();
        let tallies = Tally::up_to(dice);
        let (partial_hands, final_hands) = tallies.split_at(Tally::first_index(dice));
        let mut sums = vec![Odds::default(); partial_hands.len()];
        match role {
            Role::Opener => sums.extend(against_best_reply(
                final_hands,
                theirs,
                need,
                ranking,
                stop,
            )?),
            Role::Responder => {
                let to_beat = ranking.strength(theirs);
                let showdown = |&hand: &Tally| Odds::certain(ranking.strength(hand).cmp(&to_beat));
                sums.extend(final_hands.iter().map(showdown));
            }
        }
        // Rolling the missing dice is rolling one of them, then the others. Larger tallies come
        // later in the list, so going backwards finds their sums ready.
        for (index, kept) in partial_hands.iter().enumerate().rev() {
            sums[index] = (1..=6)
                .map(|face| sums[kept.with(face, 1).index()])
                .fold(Odds::default(), Odds::plus);
        }
        Some(Self { dice, sums })
    }

    pub(super) fn odds(&self, kept: Tally) -> Odds {
        let rolls = POWERS_OF_SIX[self.dice - kept.size()];
        self.sums[kept.index()].over(rolls)
    }
}

/// The opener's odds with each final hand, once the responder has made the best of `theirs`.
fn against_best_reply(
    final_hands: &[Tally],
    theirs: Tally,
    need: Need,
    ranking: Ranking,
    stop: &Stop,
) -> Option<Vec<Odds>> {
    let mut weakest_first: Vec<_> = final_hands
        .iter()
        .enumerate()
        .map(|(index, &hand)| (ranking.strength(hand), index))
        .collect();
    weakest_first.sort_unstable();
    let keeps = ResponderKeeps::of(theirs);
    let mut sweep = ReplySweep::new(keeps.count, POWERS_OF_SIX[keeps.dice], need.opposite());
    let mut odds = vec![Odds::default(); final_hands.len()];
    for equally_strong in weakest_first.chunk_by(|(a, _), (b, _)| a == b) {
        stop.carry_on()?;
        // Both sides end with hands from the same list: here the responder, and below the opener.
        for &(_, index) in equally_strong {
            keeps.add_ways_to_reach(final_hands[index], sweep.current_weights());
        }
        let opener_odds = sweep.advance();
        for &(_, index) in equally_strong {
            odds[index] = opener_odds;
        }
    }
    Some(odds)
}

/// The responder's possible keeps, numbered from 0. A keep's number has one digit for each face,
/// the dice kept of it, and each digit has its own base: one more than the dice held.
struct ResponderKeeps {
    /// By face, from 0.
    held: [u8; FACES],
    /// By face, what keeping one more die of it adds to the number.
    place_values: [usize; FACES],
    count: usize,
    dice: usize,
}

/// A keep that is decided for the higher faces only.
#[derive(Clone, Copy)]
struct PartialKeep {
    /// What those faces add to the keep's number.
    number: usize,
    /// The dice that must be rolled to complete those faces.
    rolled: usize,
    /// The orders in which the rolled dice can show them.
    ways: f64,
}

impl ResponderKeeps {
    fn of(hand: Tally) -> Self {
        let held = hand.counts();
        let mut place_values = [0; FACES];
        let mut count = 1;
        for face in 0..FACES {
            place_values[face] = count;
            count *= usize::from(held[face]) + 1;
        }
        Self {
            held,
            place_values,
            count,
            dice: hand.size(),
        }
    }

    /// Adds to the weight of each keep its ways, out of 6^dice, of ending as `target`.
    fn add_ways_to_reach(&self, target: Tally, weights: &mut [f64]) {
        let undecided = PartialKeep {
            number: 0,
            rolled: 0,
            ways: 1.0,
        };
        self.add_ways_from(FACES - 1, undecided, &target.counts(), weights);
    }

    /// Tries each number of dice that can be kept of `face`, then goes on to the face below.
    fn add_ways_from(
        &self,
        face: usize,
        higher: PartialKeep,
        target: &[u8; FACES],
        weights: &mut [f64],
    ) {
        for kept in 0..=usize::from(self.held[face].min(target[face])) {
            let missing = usize::from(target[face]) - kept;
            let rolled = higher.rolled + missing;
            let keep = PartialKeep {
                number: higher.number + kept * self.place_values[face],
                rolled,
                ways: higher.ways * f64::from(CHOOSE[rolled][missing]),
            };
            if face == 0 {
                // Each kept die counts six times, so that all keeps are out of the same total.
                weights[keep.number] += keep.ways * POWERS_OF_SIX[self.dice - rolled];
            } else {
                self.add_ways_from(face - 1, keep, target, weights);
            }
        }
    }
}
