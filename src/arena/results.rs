//! What a tournament has shown so far, with its uncertainty.

use super::{Conduct, Tournament};
use crate::session::Score;

/// 95 % of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_964;

/// Two entrants by index or, at the secret number, one alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub a: usize,
    pub b: Option<usize>,
}

impl Pairing {
    pub(super) fn entrants(self) -> impl Iterator<Item = usize> {
        std::iter::once(self.a).chain(self.b)
    }
}

/// The games of a pairing, as `a` sees them. For a lone guesser a win is a secret found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub score: Score,
    guesses: u128,
    squared_guesses: u128,
    worst: u32,
}

impl Record {
    pub(super) fn count_guesses(&mut self, guesses: u32) {
        self.score.wins += 1;
        self.guesses += u128::from(guesses);
        self.squared_guesses += u128::from(guesses).pow(2);
        self.worst = self.worst.max(guesses);
    }

    pub(super) fn add(&mut self, other: Self) {
        self.score += other.score;
        self.guesses += other.guesses;
        self.squared_guesses += other.squared_guesses;
        self.worst = self.worst.max(other.worst);
    }

    fn mean_guesses(self) -> Option<Measure> {
        let games = self.score.wins as f64;
        let value = self.guesses as f64 / games;
        let variance = (self.squared_guesses as f64 / games - value * value).max(0.0);
        let margin = Z * (variance / (games - 1.0).max(1.0)).sqrt();
        (self.score.wins > 0).then_some(Measure {
            value,
            low: (value - margin).max(1.0),
            high: value + margin,
        })
    }
}

/// A value and its 95 % interval.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Measure {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Measure {
    /// (wins + draws / 2) / games. The interval is Wilson's with the observed variance, which stays
    /// honest for a few games and for a clean sweep.
    pub(crate) fn of_score(score: Score) -> Option<Self> {
        let games = score.games() as f64;
        let value = (score.wins as f64 + score.draws as f64 / 2.0) / games;
        let variance =
            ((score.wins as f64 + score.draws as f64 / 4.0) / games - value * value).max(0.0);
        let pull = Z * Z / games;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let margin = (variance * pull + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let (low, high) = (
            (centre - margin).clamp(0.0, 1.0).min(value),
            (centre + margin).clamp(0.0, 1.0).max(value),
        );
        (score.games() > 0).then_some(Self { value, low, high })
    }

    fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Standing {
    pub entrant: usize,
    /// The score or, at the secret number, the mean number of guesses. `None` before any game.
    pub measure: Option<Measure>,
    pub score: Score,
    pub worst: u32,
    pub forfeits: u64,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Results {
    pub records: Vec<(Pairing, Record)>,
    /// By entrant.
    pub conduct: Vec<Conduct>,
    pub planned: u64,
    /// Whether entrants guess alone instead of meeting each other.
    pub solo: bool,
}

impl Results {
    pub(crate) fn new(tournament: &Tournament) -> Self {
        let (count, solo) = (
            tournament.entrants.len(),
            tournament.rules.kind().is_number(),
        );
        let pairings = (0..count).flat_map(|a| -> Vec<Pairing> {
            if solo {
                vec![Pairing { a, b: None }]
            } else {
                (a + 1..count).map(|b| Pairing { a, b: Some(b) }).collect()
            }
        });
        let records: Vec<_> = pairings
            .map(|pairing| (pairing, Record::default()))
            .collect();
        let planned = tournament.games.saturating_mul(records.len() as u64);
        Self {
            records,
            conduct: vec![Conduct::default(); count],
            planned,
            solo,
        }
    }

    pub(crate) fn played(&self) -> u64 {
        self.records
            .iter()
            .map(|(_, record)| record.score.games())
            .sum()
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

    /// The best first. Guessers that forfeit come last, since their mean leaves those games out.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let mut totals = vec![Record::default(); self.conduct.len()];
        for (pairing, record) in &self.records {
            totals[pairing.a].add(*record);
            if let Some(b) = pairing.b {
                totals[b].score += record.score.reversed();
            }
        }
        let standing = |(entrant, total): (usize, &Record)| Standing {
            entrant,
            measure: if self.solo {
                total.mean_guesses()
            } else {
                Measure::of_score(total.score)
            },
            score: total.score,
            worst: total.worst,
            forfeits: self.conduct[entrant].total(),
        };
        let mut standings: Vec<Standing> = totals.iter().enumerate().map(standing).collect();
        let rank = |standing: &Standing| match standing.measure {
            Some(measure) if self.solo => (standing.forfeits, measure.value),
            Some(measure) => (0, -measure.value),
            None => (u64::MAX, 0.0),
        };
        standings.sort_by(|a, b| {
            rank(a)
                .0
                .cmp(&rank(b).0)
                .then(rank(a).1.total_cmp(&rank(b).1))
        });
        standings
    }

    /// The runs of neighbours in the standings whose intervals all overlap, as lists of entrants.
    pub(crate) fn too_close_to_call(&self) -> Vec<Vec<usize>> {
        let standings = self.standings();
        let (mut groups, mut covered) = (Vec::new(), 0);
        for (first, leader) in standings.iter().enumerate() {
            let close = |other: &&Standing| {
                leader
                    .measure
                    .zip(other.measure)
                    .is_some_and(|(a, b)| a.overlaps(b))
            };
            let group: Vec<usize> = standings[first..]
                .iter()
                .take_while(close)
                .map(|close| close.entrant)
                .collect();
            if group.len() > 1 && first + group.len() > covered {
                covered = first + group.len();
                groups.push(group);
            }
        }
        groups
    }
}
