//! The decisions of `optimal`, remembered for a tournament and shared between its threads.
//!
//! A decision is one byte: the dice to keep, as bits over the sorted hand, or else the number of a set of
//! equally good keeps. For five dice the memo then stays in the processor's cache, where one miss costs
//! as much as a round.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use super::analysis::best_of;
use super::exact::Outlook;
use super::{Ranking, Role, Rules, Tally};
use crate::games::{Random, Stop};

const MOST_DICE: usize = 7;
/// Decisions from here up are sets.
const FIRST_SET: u8 = 1 << MOST_DICE;
/// Sets remembered for each hand. A decision that would need more is solved afresh each time.
const SETS: u8 = 64;
const UNKNOWN: u8 = u8::MAX;

#[derive(Debug)]
pub(crate) struct Memo {
    ranking: Ranking,
    /// Every tally up to a whole hand; the hands begin at `first_hand`.
    tallies: Vec<Tally>,
    first_hand: usize,
    /// The faces of each hand in order, padded with ones that no keep reaches.
    sorted: Vec<[u8; MOST_DICE]>,
    /// The possible keeps of each hand: their indices in `tallies`, and their bits.
    keeps: Vec<Vec<(usize, u8)>>,
    /// By opposing hand, then role. A responder plays alike against all hands of one strength.
    page_of: Vec<[u16; 2]>,
    /// By page, then hand. Threads that fill one page at once write the same bytes.
    decisions: Vec<AtomicU8>,
    /// By number, then hand.
    sets: Vec<OnceLock<Box<[u8]>>>,
}

impl Memo {
    /// `None` above seven dice, where there are too many pairs of hands to remember.
    pub(crate) fn new(Rules { dice, ranking, .. }: Rules) -> Option<Self> {
        let dice = Some(usize::from(dice)).filter(|&dice| dice <= MOST_DICE)?;
        let (tallies, first_hand) = (Tally::up_to(dice), Tally::first_index(dice));
        let hands = &tallies[first_hand..];
        let mut by_strength = BTreeMap::new();
        let pages_of = |(index, &hand): (u16, &Tally)| {
            [
                2 * index,
                *by_strength
                    .entry(ranking.strength(hand))
                    .or_insert(2 * index + 1),
            ]
        };
        let sorted = |hand: &Tally| {
            let mut faces =
                (1..=6).flat_map(|face| std::iter::repeat_n(face, hand.count(face).into()));
            std::array::from_fn(|_| faces.next().unwrap_or(1))
        };
        let bits = |hand: &Tally, kept: &Tally| {
            (1..=6).rev().fold(0, |bits, face| {
                bits << hand.count(face) | ((1 << kept.count(face)) - 1)
            })
        };
        Some(Self {
            ranking,
            first_hand,
            sorted: hands.iter().map(sorted).collect(),
            keeps: hands
                .iter()
                .map(|hand| {
                    hand.parts()
                        .iter()
                        .map(|kept| (kept.index(), bits(hand, kept)))
                        .collect()
                })
                .collect(),
            page_of: (0..).zip(hands).map(pages_of).collect(),
            decisions: (0..2 * hands.len() * hands.len())
                .map(|_| AtomicU8::new(UNKNOWN))
                .collect(),
            sets: vec![OnceLock::new(); usize::from(SETS) * hands.len()],
            tallies,
        })
    }

    /// One of the best keeps, at random. `None` if this decision is not remembered.
    #[inline(always)]
    pub(super) fn pick(
        &self,
        mine: Tally,
        theirs: Tally,
        role: Role,
        random: &mut Random,
    ) -> Option<Tally> {
        let (hand, hands) = (mine.index() - self.first_hand, self.sorted.len());
        let page = usize::from(self.page_of[theirs.index() - self.first_hand][role as usize]);
        let page = &self.decisions[page * hands..][..hands];
        if page[hand].load(Ordering::Acquire) == UNKNOWN {
            self.fill(page, theirs, role)?;
        }
        let decision = [page[hand].load(Ordering::Acquire)];
        let best: &[u8] = match decision[0].checked_sub(FIRST_SET) {
            Some(number) => self.set(number, hand)?.get()?,
            None => &decision,
        };
        let bits = *random.pick(best)?;
        Some(
            (0..)
                .zip(self.sorted[hand])
                .fold(Tally::default(), |kept, (die, face)| {
                    kept.with(face, bits >> die & 1)
                }),
        )
    }

    #[inline(always)]
    fn set(&self, number: u8, hand: usize) -> Option<&OnceLock<Box<[u8]>>> {
        self.sets
            .get(usize::from(number) * self.sorted.len() + hand)
    }

    #[cold]
    fn fill(&self, page: &[AtomicU8], theirs: Tally, role: Role) -> Option<()> {
        let outlook = Outlook::against(theirs, role, self.ranking, &Stop::default())?;
        let scores: Vec<f64> = self
            .tallies
            .iter()
            .map(|&kept| outlook.odds(kept).score())
            .collect();
        let mut best = Vec::new();
        for (hand, keeps) in self.keeps.iter().enumerate() {
            let judged = best_of(keeps.iter().map(|&(kept, _)| scores[kept])).zip(keeps);
            best.clear();
            best.extend(
                judged
                    .filter(|(is_best, _)| *is_best)
                    .map(|(_, &(_, bits))| bits),
            );
            // The first slot that is free, or that holds this very set.
            let holds_it =
                |slot: &OnceLock<Box<[u8]>>| **slot.get_or_init(|| best[..].into()) == *best;
            let decision = match best[..] {
                [only] => only,
                _ => {
                    FIRST_SET
                        + (0..SETS)
                            .find(|&number| self.set(number, hand).is_some_and(holds_it))
                            .unwrap_or(SETS)
                }
            };
            page[hand].store(decision, Ordering::Release);
        }
        Some(())
    }
}
