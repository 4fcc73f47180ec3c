//! The standings in tiers. All that is said of differences between entrants is read from here.

use std::ops::{Range, RangeInclusive};

use super::evidence::{Evidence, Sample};
use super::results::Results;
use super::standings::Standing;
use super::tiers::{Tier, tiers};

/// A place is an index in `standings`. Those who are excluded, or have no game, are not ranked.
#[derive(Debug, Clone)]
pub(crate) struct Ranking {
    pub standings: Vec<Standing>,
    pub tiers: Vec<Tier>,
    /// By place, then by later place, for those who are ranked.
    is_ahead: Vec<Vec<bool>>,
    /// `None` unless the first two cannot be told apart.
    pub close_top: Option<CloseTop>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CloseTop {
    /// About so many games for each pair would show the lead, if it is real.
    Needs(u64),
    Alike,
}

impl Ranking {
    pub(crate) fn of(results: &Results) -> Self {
        let standings = results.standings();
        let ranked: Vec<usize> = standings
            .iter()
            .take_while(|standing| standing.measure.is_some())
            .map(|standing| standing.entrant)
            .collect();
        let comparisons = ranked.len() * ranked.len().saturating_sub(1) / 2;
        let evidence = compare(results, &ranked);
        let is_ahead = |(place, row): (usize, &Vec<Evidence>)| {
            let each = row.iter().enumerate();
            each.map(|(other, lead)| place < other && lead.is_conclusive(comparisons))
                .collect()
        };
        let is_ahead: Vec<Vec<bool>> = evidence.iter().enumerate().map(is_ahead).collect();
        let top = evidence.first().and_then(|row| row.get(1));
        let games = results.played() as f64 / results.records.len() as f64;
        let close_top = top
            .filter(|lead| !lead.is_conclusive(comparisons))
            .map(|lead| {
                let needed = lead
                    .shortfall(comparisons)
                    .map(|times| round_up(games * times));
                needed.map_or(CloseTop::Alike, CloseTop::Needs)
            });
        Self {
            standings,
            tiers: tiers(&is_ahead),
            is_ahead,
            close_top,
        }
    }

    /// How many are ranked. They come first.
    pub(crate) fn ranked(&self) -> usize {
        self.is_ahead.len()
    }

    /// The figure that fills a bar: a perfect score, or the largest mean.
    pub(crate) fn full_bar(&self) -> f64 {
        let measures = self
            .standings
            .iter()
            .filter_map(|standing| standing.measure);
        measures.map(|measure| measure.value).fold(1.0, f64::max)
    }

    pub(crate) fn is_ahead(&self, place: usize, other: usize) -> bool {
        let row = self.is_ahead.get(place);
        row.and_then(|row| row.get(other)) == Some(&true)
    }

    pub(crate) fn tells_apart(&self, place: usize, other: usize) -> bool {
        self.is_ahead(place.min(other), place.max(other))
    }

    pub(crate) fn tier_at(&self, place: usize) -> Option<&Tier> {
        self.tiers.iter().find(|tier| tier.places.contains(&place))
    }

    /// The number of its tier, or those of the two that it lies between.
    pub(crate) fn tier_numbers(&self, place: usize) -> Option<RangeInclusive<usize>> {
        let above = self.tiers.iter().rfind(|tier| tier.places.start <= place)?;
        let below = self.tiers.iter().find(|tier| place < tier.places.end)?;
        Some(above.number..=below.number)
    }

    /// Whether the tiers alone say all that the test has found.
    pub(crate) fn is_clear_cut(&self) -> bool {
        (0..self.ranked()).all(|place| self.tier_at(place).is_some_and(|tier| tier.is_level))
    }

    /// From 1: behind all that are shown better, and before all that are shown worse.
    pub(crate) fn possible_ranks(&self, place: usize) -> Option<RangeInclusive<usize>> {
        let all = 0..self.ranked();
        let better = all.clone().filter(|&other| self.is_ahead(other, place));
        let worse = all.clone().filter(|&other| self.is_ahead(place, other));
        all.contains(&place)
            .then(|| better.count() + 1..=self.ranked() - worse.count())
    }

    /// The longest runs of neighbours of whom no two can be told apart. Runs may overlap.
    pub(crate) fn level_runs(&self) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        let mut end = 0;
        for start in 0..self.ranked() {
            let last_end = end;
            while end < self.ranked() && !(start..end).any(|place| self.is_ahead(place, end)) {
                end += 1;
            }
            if end > last_end && end - start > 1 {
                runs.push(start..end);
            }
        }
        runs
    }
}

/// To one significant digit.
fn round_up(games: f64) -> u64 {
    let games = (games.ceil() as u64).max(1);
    games.next_multiple_of(10u64.pow(games.ilog10().min(15)))
}

/// For these entrants, the best first, the lead of each over each later one.
fn compare(results: &Results, ranked: &[usize]) -> Vec<Vec<Evidence>> {
    let count = ranked.len();
    let samples = samples(results);
    let evidence = |a: usize, b: usize| {
        if results.is_search {
            return Evidence::side_by_side(samples[a][a], samples[b][b]);
        }
        // Their own games are in both scores, so they are taken once, and apart from the others.
        let mut evidence = Evidence::head_to_head(samples[a][b]);
        for &other in ranked.iter().filter(|&&other| other != a && other != b) {
            evidence += Evidence::side_by_side(samples[a][other], samples[b][other]);
        }
        evidence
    };
    let lead = |place: usize, other: usize| {
        if place < other {
            evidence(ranked[place], ranked[other])
        } else {
            Evidence::default()
        }
    };
    (0..count)
        .map(|place| (0..count).map(|other| lead(place, other)).collect())
        .collect()
}

/// By entrant, then by opponent, which for a lone guesser is itself. More is better.
fn samples(results: &Results) -> Vec<Vec<Sample>> {
    let entrants = results.conduct.len();
    let forfeit_cost = results.forfeit_cost();
    let mut samples = vec![vec![Sample::default(); entrants]; entrants];
    for (pairing, record) in &results.records {
        let a = pairing.a;
        if let Some(b) = pairing.b {
            samples[a][b] = record.margins();
            samples[b][a] = record.margins().negated();
        } else {
            samples[a][a] = record.costs(forfeit_cost).negated();
        }
    }
    samples
}
