//! The entrants in order of merit.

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
    /// An entrant that is excluded has no game that counts, and so no measure.
    pub exclusion: Option<FaultKind>,
}

impl Standing {
    /// In a duel: the measure, which is nothing at all for an entrant that is excluded.
    pub(crate) fn score_measure(&self) -> Option<Measure> {
        let nothing = Measure {
            value: 0.0,
            low: 0.0,
            high: 0.0,
        };
        self.measure.or(self.exclusion.map(|_| nothing))
    }
}

impl Results {
    /// The best first, then those who have no game, then those who are excluded.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let totals = self.totals();
        let mut standings = Vec::new();
        for (entrant, total) in totals.iter().enumerate() {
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
        let forfeit_cost = self.forfeit_cost();
        let demerit = |standing: &Standing| match standing.measure {
            // A guesser's mean leaves out the games that it forfeits.
            Some(_) if self.is_search => {
                let costs = totals[standing.entrant].costs(forfeit_cost);
                costs.sum / costs.count
            }
            Some(score) => -score.value,
            None => f64::INFINITY,
        };
        standings.sort_by(|a, b| {
            let by_exclusion = a.exclusion.is_some().cmp(&b.exclusion.is_some());
            by_exclusion.then(demerit(a).total_cmp(&demerit(b)))
        });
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
}
