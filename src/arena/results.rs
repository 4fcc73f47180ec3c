//! The games that a tournament has played so far: pairing by pairing, and entrant by entrant.

use super::bot::{FaultKind, Trouble};
use super::statistics::{Measure, Sample};
use super::{Conduct, Tournament};
use crate::games::{Outcome, Seat};
use crate::session::Score;

/// Two entrants by index or, where entrants guess alone, just one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub a: usize,
    pub b: Option<usize>,
}

impl Pairing {
    fn each_alone(entrants: usize) -> Vec<Self> {
        (0..entrants).map(|a| Self { a, b: None }).collect()
    }

    fn round_robin(entrants: usize) -> Vec<Self> {
        (0..entrants)
            .flat_map(|a| (a + 1..entrants).map(move |b| Self { a, b: Some(b) }))
            .collect()
    }

    pub(super) fn entrants(self) -> impl Iterator<Item = usize> {
        std::iter::once(self.a).chain(self.b)
    }
}

/// The games of a pairing, as `a` sees them. For a lone guesser a win is a secret found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub score: Score,
    /// Summed over the secrets found, as are their squares.
    guesses: u128,
    squared_guesses: u128,
    pub(super) most_guesses: u32,
    /// A couple is one start played from both sides, so that who opens counts for nothing in it.
    couples: u64,
    /// Wins less losses, summed over the couples, as are their squares.
    margins: i64,
    squared_margins: u64,
}

impl Totals {
    /// Counts a secret that was found in so many guesses.
    pub(super) fn count_guesses(&mut self, guesses: u32) {
        self.score.wins += 1;
        self.guesses += u128::from(guesses);
        self.squared_guesses += u128::from(guesses).pow(2);
        self.most_guesses = self.most_guesses.max(guesses);
    }

    /// Counts one start, played first from the first seat and then from the second.
    pub(super) fn count_couple(&mut self, outcomes: [Outcome; 2]) {
        for (outcome, seat) in outcomes.into_iter().zip(Seat::BOTH) {
            self.score.count(outcome, seat);
        }
        let margins = self.score.wins as i64 - self.score.losses as i64;
        self.couples += 1;
        self.squared_margins += (margins - self.margins).unsigned_abs().pow(2);
        self.margins = margins;
    }

    /// Of each couple.
    pub(super) fn margins(self) -> Sample {
        Sample {
            count: self.couples as f64,
            sum: self.margins as f64,
            sum_of_squares: self.squared_margins as f64,
        }
    }

    /// The guesses of each game, with so many for a forfeit.
    pub(super) fn costs(self, forfeit_cost: f64) -> Sample {
        let found = Sample {
            count: self.score.wins as f64,
            sum: self.guesses as f64,
            sum_of_squares: self.squared_guesses as f64,
        };
        found.with(self.score.losses as f64, forfeit_cost)
    }

    pub(super) fn add(&mut self, other: Self) {
        self.score += other.score;
        self.guesses += other.guesses;
        self.squared_guesses += other.squared_guesses;
        self.most_guesses = self.most_guesses.max(other.most_guesses);
        self.couples += other.couples;
        self.margins += other.margins;
        self.squared_margins += other.squared_margins;
    }

    pub(super) fn mean_guesses(self) -> Option<Measure> {
        Measure::of_counts(self.score.wins, self.guesses, self.squared_guesses)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Results {
    /// The games that count: a pairing with an excluded bot in it is empty.
    pub records: Vec<(Pairing, Totals)>,
    /// How many games were taken out of `records`.
    pub voided: u64,
    /// What ended the tournament early, through no bot's fault.
    pub trouble: Option<Trouble>,
    /// By entrant.
    pub conduct: Vec<Conduct>,
    /// The games of the whole tournament.
    pub planned: u64,
    /// Whether entrants guess alone instead of meeting each other.
    pub is_search: bool,
}

impl Results {
    pub(crate) fn new(tournament: &Tournament) -> Self {
        let entrants = tournament.entrants.len();
        let is_search = !tournament.options.game().is_duel();
        let pairings = if is_search {
            Pairing::each_alone(entrants)
        } else {
            Pairing::round_robin(entrants)
        };
        let records: Vec<_> = pairings
            .into_iter()
            .map(|pairing| (pairing, Totals::default()))
            .collect();
        let planned = tournament.fair_games().saturating_mul(records.len() as u64);
        Self {
            records,
            voided: 0,
            trouble: None,
            conduct: vec![Conduct::default(); entrants],
            planned,
            is_search,
        }
    }

    /// Voided games included.
    pub(crate) fn played(&self) -> u64 {
        let counted = self.records.iter().map(|(_, record)| record.score.games());
        self.voided + counted.sum::<u64>()
    }

    pub(super) fn void_games_of_the_excluded(&mut self) {
        let is_excluded = |entrant: usize| self.conduct[entrant].exclusion.is_some();
        for (pairing, record) in &mut self.records {
            if pairing.entrants().any(is_excluded) {
                self.voided += std::mem::take(record).score.games();
            }
        }
    }

    /// What a figure is multiplied by for people: a score is a percentage, and a mean is not.
    pub(crate) fn scale(&self) -> f64 {
        if self.is_search { 1.0 } else { 100.0 }
    }

    /// The guesses that a forfeit is ranked as: twice the longest search, so giving up never pays.
    pub(super) fn forfeit_cost(&self) -> f64 {
        let searches = self.records.iter().map(|(_, record)| record.most_guesses);
        2.0 * f64::from(searches.max().unwrap_or(0))
    }

    /// `a`'s games against `b`.
    pub(crate) fn between(&self, a: usize, b: usize) -> Option<Score> {
        let pairing = Pairing {
            a: a.min(b),
            b: Some(a.max(b)),
        };
        let (_, record) = self.records.iter().find(|(known, _)| *known == pairing)?;
        Some(if a < b {
            record.score
        } else {
            record.score.reversed()
        })
    }
}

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
    fn totals(&self) -> Vec<Totals> {
        let mut totals = vec![Totals::default(); self.conduct.len()];
        for (pairing, record) in &self.records {
            totals[pairing.a].add(*record);
            if let Some(b) = pairing.b {
                totals[b].score += record.score.reversed();
            }
        }
        totals
    }
}
