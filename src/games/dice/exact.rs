//! The exact odds of a reroll. A keep is the dice that are not rerolled, and its odds are the mean
//! over all that the other dice may show.

use super::reply::Replies;
use super::tallies::{POWERS_OF_SIX, Tallies};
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
