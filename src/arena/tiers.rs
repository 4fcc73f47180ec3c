//! Cuts the standings into tiers that agree with the test of differences.
//!
//! "Cannot be told apart" is not transitive: someone may be close to two others who differ. Such an
//! entrant is left between two tiers, since either would say something that the test does not.

use std::ops::Range;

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
