//! The decisions of `optimal`, remembered for a tournament and shared between its threads.
//!
//! A hand has only a few different sets of best keeps, so a decision is one byte that names such a set.
//! For five dice the memo then stays in the processor's cache, where one miss costs as much as a round.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::analysis::best_of;
use super::exact::Outlook;
use super::{Ranking, Role, Rules, Tally};
use crate::games::Stop;

/// Sets remembered for each hand. A decision that would need more is solved afresh each time.
const SETS: usize = 64;

#[derive(Debug)]
pub(crate) struct Memo {
    ranking: Ranking,
    /// Every tally up to a whole hand; the hands begin at `first_hand`.
    tallies: Vec<Tally>,
    first_hand: usize,
    /// The possible keeps of each hand, as indices in `tallies`.
    keeps: Vec<Vec<usize>>,
    /// By opposing hand, then role. A responder plays alike against all hands of one strength.
    page_of: Vec<[u16; 2]>,
    /// The number of each hand's set of best keeps.
    pages: Vec<OnceLock<Box<[u8]>>>,
    /// By number, then hand.
    sets: Vec<OnceLock<Set>>,
}

/// Equally good keeps. Most sets have only one, which is at hand without following a pointer.
#[derive(Debug, Clone)]
struct Set {
    first: Tally,
    all: Box<[Tally]>,
}

impl Memo {
    /// `None` above seven dice, where there are too many pairs of hands to remember.
    pub(crate) fn new(Rules { dice, ranking, .. }: Rules) -> Option<Self> {
        let dice = Some(usize::from(dice)).filter(|&dice| dice <= 7)?;
        let (tallies, first_hand) = (Tally::up_to(dice), Tally::first_index(dice));
        let hands = &tallies[first_hand..];
        let mut by_strength = BTreeMap::new();
        let pages_of = |(index, &hand): (u16, &Tally)| {
            [2 * index, *by_strength.entry(ranking.strength(hand)).or_insert(2 * index + 1)]
        };
        Some(Self {
            ranking,
            first_hand,
            keeps: hands.iter().map(|hand| hand.parts().iter().map(|kept| kept.index()).collect()).collect(),
            page_of: (0..).zip(hands).map(pages_of).collect(),
            pages: vec![OnceLock::new(); 2 * hands.len()],
            sets: vec![OnceLock::new(); SETS * hands.len()],
            tallies,
        })
    }

    #[inline(always)]
    pub(super) fn best_keeps(&self, mine: Tally, theirs: Tally, role: Role) -> Option<&[Tally]> {
        let page = &self.pages[usize::from(self.page_of[theirs.index() - self.first_hand][role as usize])];
        let hand = mine.index() - self.first_hand;
        let number = *page.get_or_init(|| self.page(theirs, role).unwrap_or_default()).get(hand)?;
        let set = self.set(number.into(), hand)?.get()?;
        Some(std::hint::select_unpredictable(set.all.len() == 1, std::slice::from_ref(&set.first), &set.all))
    }

    #[inline(always)]
    fn set(&self, number: usize, hand: usize) -> Option<&OnceLock<Set>> {
        self.sets.get(number * self.keeps.len() + hand)
    }

    #[cold]
    fn page(&self, theirs: Tally, role: Role) -> Option<Box<[u8]>> {
        let outlook = Outlook::against(theirs, role, self.ranking, &Stop::default())?;
        let scores: Vec<f64> = self.tallies.iter().map(|&kept| outlook.odds(kept).score()).collect();
        let mut best = Vec::new();
        let number_of = |(hand, keeps): (usize, &Vec<usize>)| {
            let judged = best_of(keeps.iter().map(|&kept| scores[kept])).zip(keeps);
            best.clear();
            best.extend(judged.filter(|(is_best, _)| *is_best).map(|(_, &kept)| self.tallies[kept]));
            // The first slot that is free, or that holds this very set.
            let holds_it =
                |slot: &OnceLock<Set>| *slot.get_or_init(|| Set { first: best[0], all: best[..].into() }).all == *best;
            (0..SETS).position(|number| self.set(number, hand).is_some_and(holds_it)).unwrap_or(SETS) as u8
        };
        Some(self.keeps.iter().enumerate().map(number_of).collect())
    }
}
