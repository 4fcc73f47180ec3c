//! The exact odds of a reroll. A keep is the dice that are not rerolled, and its odds are the mean
//! over all that the other dice may show.
//!
//! The solver works on tallies instead of rolls: 20 dice have 53,130 tallies for 6^20 rolls. Tables
//! over them go by [`Tally::index`], which puts the smaller ones first and the whole hands last.

use std::ops::Range;

use super::reply::Replies;
use super::tally::{EXACT_DICE, FACES};
use super::{Need, Odds, Ranking, Role, Tally};
use crate::games::Stop;

/// Serves every position with so many dice and one ranking.
#[derive(Debug)]
pub(super) struct Solver {
    pub tallies: Tallies,
    replies: Replies,
}

impl Solver {
    pub(super) fn new(dice: usize, ranking: Ranking) -> Self {
        let tallies = Tallies::new(dice, ranking);
        Self {
            replies: Replies::new(&tallies),
            tallies,
        }
    }

    /// By rank, the odds of a side that ends with such a hand. `None` if told to stop.
    pub(super) fn final_odds(
        &self,
        theirs: Tally,
        role: Role,
        need: Need,
        stop: &Stop,
    ) -> Option<Vec<Odds>> {
        match role {
            Role::Opener => {
                (self.replies).opener_odds(&self.tallies, theirs, need.opposite(), stop)
            }
            Role::Responder => {
                let to_beat = self.tallies.rank(theirs);
                let showdown = |rank: usize| Odds::certain(rank.cmp(&to_beat));
                Some(self.tallies.ranks().map(showdown).collect())
            }
        }
    }
}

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
        let solver = Solver::new(dice, ranking);
        let final_odds = solver.final_odds(theirs, role, need, stop)?;
        // Its memory is better freed before that of the sums is taken.
        drop(solver.replies);
        let sums = solver.tallies.sums(|rank| final_odds[rank], Odds::plus);
        Some(Self { dice, sums })
    }

    pub(super) fn odds(&self, kept: Tally) -> Odds {
        let rolls = POWERS_OF_SIX[self.dice - kept.size()];
        self.sums[kept.index()].over(rolls)
    }
}

/// By number of dice, how many rolls they have.
pub(super) const POWERS_OF_SIX: [f64; EXACT_DICE + 1] = {
    let mut powers = [1.0; EXACT_DICE + 1];
    let mut exponent = 1;
    while exponent <= EXACT_DICE {
        powers[exponent] = powers[exponent - 1] * 6.0;
        exponent += 1;
    }
    powers
};

/// The place of a strength among those that a hand can have, from 0 for the weakest.
pub(super) type Rank = usize;

/// Every keep and every hand of so many dice, with the hands in order of strength.
#[derive(Debug)]
pub(super) struct Tallies {
    dice: usize,
    all: Vec<Tally>,
    /// Where the whole hands begin.
    first_hand: usize,
    /// For each tally short of a hand, where it is with one more die of each face.
    extensions: Vec<[u32; FACES]>,
    /// For each tally, the orders in which its dice can fall.
    ways: Vec<f64>,
    /// By the place of a hand in [`Self::hands`].
    ranks: Vec<u32>,
    weakest_first: Vec<Tally>,
    /// Where each rank begins in `weakest_first`, and then where the last one ends.
    rank_starts: Vec<usize>,
}

impl Tallies {
    pub(super) fn new(dice: usize, ranking: Ranking) -> Self {
        let all = Tally::up_to(dice);
        let first_hand = Tally::first_index(dice);
        let (keeps, hands) = all.split_at(first_hand);
        let extend =
            |kept: &Tally| [1, 2, 3, 4, 5, 6].map(|face| kept.with(face, 1).index() as u32);
        let extensions: Vec<_> = keeps.iter().map(extend).collect();

        let mut ways = vec![0.0; all.len()];
        ways[0] = 1.0;
        for (kept, extended) in extensions.iter().enumerate() {
            for &larger in extended {
                ways[larger as usize] += ways[kept];
            }
        }

        let strength_and_place = |(place, &hand)| (ranking.strength(hand), place);
        let mut strengths: Vec<_> = hands.iter().enumerate().map(strength_and_place).collect();
        strengths.sort_unstable_by_key(|&(strength, _)| strength);
        let mut ranks = vec![0; hands.len()];
        let mut weakest_first = Vec::with_capacity(hands.len());
        let mut rank_starts = vec![0];
        for (rank, equal) in (0..).zip(strengths.chunk_by(|(a, _), (b, _)| a == b)) {
            for &(_, place) in equal {
                ranks[place] = rank;
                weakest_first.push(hands[place]);
            }
            rank_starts.push(weakest_first.len());
        }
        Self {
            dice,
            all,
            first_hand,
            extensions,
            ways,
            ranks,
            weakest_first,
            rank_starts,
        }
    }

    pub(super) fn dice(&self) -> usize {
        self.dice
    }

    pub(super) fn all(&self) -> &[Tally] {
        &self.all
    }

    pub(super) fn hands(&self) -> &[Tally] {
        &self.all[self.first_hand..]
    }

    /// Of a whole hand in [`Self::hands`].
    #[inline(always)]
    pub(super) fn place(&self, hand: Tally) -> usize {
        hand.index() - self.first_hand
    }

    /// For each tally short of a hand, where it is with one more die of each face.
    pub(super) fn extensions(&self) -> &[[u32; FACES]] {
        &self.extensions
    }

    #[inline]
    pub(super) fn rank(&self, hand: Tally) -> Rank {
        self.ranks[self.place(hand)] as Rank
    }

    pub(super) fn ranks(&self) -> Range<Rank> {
        0..self.rank_starts.len() - 1
    }

    pub(super) fn hands_of_rank(&self, rank: Rank) -> &[Tally] {
        &self.weakest_first[self.rank_starts[rank]..self.rank_starts[rank + 1]]
    }

    /// The hands that `kept` can become, each with the number of rolls that give it.
    pub(super) fn completions(&self, kept: Tally) -> impl Iterator<Item = (Tally, f64)> {
        let rolls = Tally::indices_of_size(self.dice - kept.size());
        (self.all[rolls.clone()].iter().zip(&self.ways[rolls]))
            .map(move |(&rolled, &ways)| (kept.plus(rolled), ways))
    }

    /// The number of rolls that turn `kept` into `hand`.
    #[inline]
    pub(super) fn ways_between(&self, kept: Tally, hand: Tally) -> f64 {
        if hand.contains(kept) {
            self.ways[hand.minus(kept).index()]
        } else {
            0.0
        }
    }

    /// For each tally, the mean worth of the hand that it becomes.
    pub(super) fn means(&self, worth: impl Fn(Rank) -> f64) -> Vec<f64> {
        let mut means = self.sums(worth, |a, b| a + b);
        for size in 0..self.dice {
            for sum in &mut means[Tally::indices_of_size(size)] {
                *sum /= POWERS_OF_SIX[self.dice - size];
            }
        }
        means
    }

    /// For each tally, the worth of the hand that it becomes, summed over the rolls of the missing
    /// dice.
    pub(super) fn sums<T: Copy + Default>(
        &self,
        worth: impl Fn(Rank) -> T,
        plus: impl Fn(T, T) -> T,
    ) -> Vec<T> {
        let mut sums = Vec::with_capacity(self.all.len());
        sums.resize(self.first_hand, T::default());
        sums.extend(self.ranks.iter().map(|&rank| worth(rank as Rank)));
        // Rolling the missing dice is rolling one of them, then the others. Larger tallies come
        // later in the list, so going backwards finds their sums ready.
        for (kept, extended) in self.extensions.iter().enumerate().rev() {
            let parts = extended.iter().map(|&larger| sums[larger as usize]);
            sums[kept] = parts.reduce(&plus).unwrap_or_default();
        }
        sums
    }
}
