//! The entrants in order of merit, and those that the games cannot tell apart.

use std::cmp::Ordering;

use super::bot::FaultKind;
use super::measure::Measure;
use super::results::{Record, Results};
use crate::session::Score;

/// How one entrant has done over all its games.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Standing {
    pub entrant: usize,
    /// The score or, for a lone guesser, the mean number of guesses. `None` before any game.
    pub measure: Option<Measure>,
    pub score: Score,
    /// The most guesses that a lone guesser has needed.
    pub worst: u32,
    pub forfeits: u64,
    /// Why it is excluded, if it is. It then has no game and no `measure`.
    pub exclusion: Option<FaultKind>,
}

impl Standing {
    fn is_close_to(&self, other: &Self) -> bool {
        match (self.measure, other.measure) {
            (Some(mine), Some(theirs)) => mine.overlaps(theirs),
            _ => false,
        }
    }
}

impl Results {
    /// The best first.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let mut standings = Vec::new();
        for (entrant, total) in self.totals().into_iter().enumerate() {
            let measure = if self.is_search {
                total.mean_guesses()
            } else {
                Measure::of_score(total.score)
            };
            standings.push(Standing {
                entrant,
                measure,
                score: total.score,
                worst: total.most_guesses,
                forfeits: self.conduct[entrant].total(),
                exclusion: self.conduct[entrant].exclusion,
            });
        }
        standings.sort_by(|a, b| self.better_first(a, b));
        standings
    }

    /// By entrant, the sum of its pairings.
    fn totals(&self) -> Vec<Record> {
        let mut totals = vec![Record::default(); self.conduct.len()];
        for (pairing, record) in &self.records {
            totals[pairing.a].add(*record);
            if let Some(b) = pairing.b {
                totals[b].score += record.score.reversed();
            }
        }
        totals
    }

    fn better_first(&self, a: &Standing, b: &Standing) -> Ordering {
        match (a.measure, b.measure) {
            // A guesser's mean leaves out the games that it forfeits, so these count first.
            (Some(mean_a), Some(mean_b)) if self.is_search => {
                let by_forfeits = a.forfeits.cmp(&b.forfeits);
                by_forfeits.then(mean_a.value.total_cmp(&mean_b.value))
            }
            (Some(score_a), Some(score_b)) => score_b.value.total_cmp(&score_a.value),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => Ordering::Equal,
        }
    }

    /// The runs of neighbours in the standings whose intervals overlap that of the first among
    /// them, as lists of entrants. A run that lies within an earlier one is left out.
    pub(crate) fn too_close_to_call(&self) -> Vec<Vec<usize>> {
        let standings = self.standings();
        let mut groups = Vec::new();
        let mut end_of_last_group = 0;
        for (start, leader) in standings.iter().enumerate() {
            let group: Vec<usize> = standings[start..]
                .iter()
                .take_while(|other| leader.is_close_to(other))
                .map(|close| close.entrant)
                .collect();
            let end = start + group.len();
            if group.len() > 1 && end > end_of_last_group {
                end_of_last_group = end;
                groups.push(group);
            }
        }
        groups
    }
}
