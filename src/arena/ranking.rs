//! The standings in tiers. All that is said of differences between entrants is read from here.

use std::ops::{Range, RangeInclusive};

use super::results::{Results, Standing};
use super::statistics::{Evidence, Sample};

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

// Cuts the standings into tiers that agree with the test of differences.
//
// "Cannot be told apart" is not transitive: someone may be close to two others who differ. Such an
// entrant is left between two tiers, since either would say something that the test does not.

/// Neighbours in the standings, each shown to be better than everyone in a later tier.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Tier {
    /// From 1.
    pub number: usize,
    pub places: Range<usize>,
    /// Whether no two of them can be told apart. Some can, in a tier that is kept whole because
    /// dividing it would leave most of its members between tiers.
    pub is_level: bool,
}

/// `is_ahead` is by place, then by later place.
pub(super) fn tiers(is_ahead: &[Vec<bool>]) -> Vec<Tier> {
    // For each place, the first from which everyone is shown to be worse.
    let reach = |row: &Vec<bool>| row.iter().rposition(|&ahead| !ahead).map_or(0, |at| at + 1);
    let cutter = Cutter {
        is_ahead,
        reach: is_ahead.iter().map(reach).collect(),
    };
    let mut tiers = Vec::new();
    for block in cutter.blocks() {
        let level_parts = cutter.level_parts(block.clone());
        let is_level = 2 * members(&level_parts) >= block.len();
        for places in if is_level { level_parts } else { vec![block] } {
            tiers.push(Tier {
                number: tiers.len() + 1,
                places,
                is_level,
            });
        }
    }
    tiers
}

struct Cutter<'a> {
    is_ahead: &'a [Vec<bool>],
    reach: Vec<usize>,
}

impl Cutter<'_> {
    /// Cuts wherever everyone above is ahead of everyone below.
    fn blocks(&self) -> Vec<Range<usize>> {
        let mut blocks = Vec::new();
        let (mut start, mut end) = (0, 0);
        for (place, &reach) in self.reach.iter().enumerate() {
            end = end.max(reach);
            if end == place + 1 {
                blocks.push(start..end);
                start = end;
            }
        }
        blocks
    }

    /// Level runs from the block's first place to its last, each wholly ahead of the next, that
    /// leave the fewest between them. Empty if there are none.
    fn level_parts(&self, block: Range<usize>) -> Vec<Range<usize>> {
        // By place, the best runs from there on.
        let mut best: Vec<Vec<Range<usize>>> = vec![Vec::new(); block.end];
        for start in block.clone().rev() {
            let mut reach = start;
            for last in start..block.end {
                if (start..last).any(|place| self.is_ahead[place][last]) {
                    break;
                }
                reach = reach.max(self.reach[last]);
                let rest = best[reach..].iter().max_by_key(|runs| members(runs));
                let mut runs = rest.cloned().unwrap_or_default();
                runs.insert(0, start..last + 1);
                let reaches_the_end = runs.last().is_some_and(|run| run.end == block.end);
                if reaches_the_end && members(&runs) >= members(&best[start]) {
                    best[start] = runs;
                }
            }
        }
        best.swap_remove(block.start)
    }
}

fn members(runs: &[Range<usize>]) -> usize {
    runs.iter().map(Range::len).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a lead of 10 is conclusive.
    fn cut(scores: &[u32]) -> Vec<(Range<usize>, bool)> {
        let row = |mine: &u32| scores.iter().map(|theirs| *mine >= theirs + 10).collect();
        let is_ahead: Vec<Vec<bool>> = scores.iter().map(row).collect();
        let tiers = tiers(&is_ahead).into_iter();
        tiers.map(|tier| (tier.places, tier.is_level)).collect()
    }

    #[test]
    fn one_who_is_close_to_two_tiers_is_left_between_them() {
        assert_eq!(
            cut(&[61, 60, 54, 48, 47, 20]),
            [(0..2, true), (3..5, true), (5..6, true)]
        );
    }

    #[test]
    fn an_even_slope_still_has_tiers() {
        let scores: Vec<u32> = (0..30).rev().map(|step| 3 * step).collect();
        assert_eq!(cut(&scores).len(), 5);
    }

    #[test]
    fn a_crowd_whose_ends_alone_differ_is_kept_whole() {
        assert_eq!(cut(&[60, 56, 55, 55, 54, 50]), [(0..6, false)]);
        assert_eq!(cut(&[]), []);
    }
}
