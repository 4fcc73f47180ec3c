//! How the memo stores its decisions, so that threads share them without a lock.
//!
//! Hands are given by their numbers, as in `Hands`.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use super::hands::{KeepMask, MOST_DICE};
use crate::games::dice::{Ranking, Role, Tally};

/// Opener and responder.
const ROLES: usize = 2;

/// What is best for one hand, in one byte: the only best keep, or else the slot of [`TiedKeeps`]
/// that lists several.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Decision(u8);

impl Decision {
    /// Not worked out yet.
    pub(super) const UNKNOWN: Self = Self(u8::MAX);
    /// The bytes below this one are masks, and the others count slots from here.
    const FIRST_TIE: u8 = 1 << MOST_DICE;

    pub(super) fn keep(only: KeepMask) -> Self {
        Self(only.0)
    }

    pub(super) fn tie(slot: u8) -> Self {
        Self(Self::FIRST_TIE + slot)
    }

    /// `None` if a single keep is best.
    #[inline(always)]
    pub(super) fn tie_slot(self) -> Option<u8> {
        self.0.checked_sub(Self::FIRST_TIE)
    }

    /// For a decision that is not a tie.
    #[inline(always)]
    pub(super) fn only_keep(self) -> KeepMask {
        KeepMask(self.0)
    }
}

/// The decision of every hand, in one role and against one opposing hand.
/// Threads that fill a page at the same time write the same bytes.
#[derive(Clone, Copy)]
pub(super) struct Page<'a>(&'a [AtomicU8]);

impl Page<'_> {
    #[inline(always)]
    pub(super) fn get(self, hand: usize) -> Decision {
        Decision(self.0[hand].load(Ordering::Acquire))
    }

    pub(super) fn set(self, hand: usize, decision: Decision) {
        self.0[hand].store(decision.0, Ordering::Release);
    }
}

#[derive(Debug)]
pub(super) struct Pages {
    /// The page to use, by opposing hand and then by role.
    page_numbers: Vec<[u16; ROLES]>,
    /// The pages, end to end.
    decisions: Vec<AtomicU8>,
}

impl Pages {
    pub(super) fn new(hands: &[Tally], ranking: Ranking) -> Self {
        // Each opposing hand has room for a page in each role. A responder plays alike against all
        // hands of one strength, so these share the page of the first among them.
        let mut responder_pages = BTreeMap::new();
        let mut page_numbers = Vec::with_capacity(hands.len());
        for (opener_page, &theirs) in (0u16..).step_by(ROLES).zip(hands) {
            let responder_page = *responder_pages
                .entry(ranking.strength(theirs))
                .or_insert(opener_page + 1);
            page_numbers.push([opener_page, responder_page]);
        }
        let pages = ROLES * hands.len();
        let decisions = (0..pages * hands.len())
            .map(|_| AtomicU8::new(Decision::UNKNOWN.0))
            .collect();
        Self {
            page_numbers,
            decisions,
        }
    }

    #[inline(always)]
    pub(super) fn against(&self, their_hand: usize, role: Role) -> Page<'_> {
        let hands = self.page_numbers.len();
        let page = usize::from(self.page_numbers[their_hand][role as usize]);
        Page(&self.decisions[page * hands..][..hands])
    }
}

/// The lists of equally good keeps, which do not fit in a [`Decision`]. Each hand has a few slots
/// for them, shared by all the pages.
#[derive(Debug)]
pub(super) struct TiedKeeps {
    hands: usize,
    /// By slot, then by hand.
    lists: Vec<OnceLock<Box<[KeepMask]>>>,
}

impl TiedKeeps {
    const SLOTS: u8 = 64;
    /// Past the last slot, so that `get` finds nothing and the position is solved afresh.
    const NO_ROOM: u8 = Self::SLOTS;

    pub(super) fn new(hands: usize) -> Self {
        Self {
            hands,
            lists: vec![OnceLock::new(); usize::from(Self::SLOTS) * hands],
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, hand: usize, slot: u8) -> Option<&[KeepMask]> {
        Some(self.lists.get(self.index(hand, slot))?.get()?)
    }

    /// Gives the first slot of the hand that was free, or that already holds this very list.
    pub(super) fn insert(&self, hand: usize, keeps: &[KeepMask]) -> u8 {
        for slot in 0..Self::SLOTS {
            let held = self.lists[self.index(hand, slot)].get_or_init(|| keeps.into());
            if **held == *keeps {
                return slot;
            }
        }
        Self::NO_ROOM
    }

    #[inline(always)]
    fn index(&self, hand: usize, slot: u8) -> usize {
        usize::from(slot) * self.hands + hand
    }
}
