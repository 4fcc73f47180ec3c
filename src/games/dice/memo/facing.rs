//! What a decision depends on besides the player's own hand, and which page holds it.

use crate::games::dice::tallies::Tallies;
use crate::games::dice::{Need, Role, Tally};

#[derive(Clone, Copy)]
pub(in crate::games::dice) struct Facing {
    pub theirs: Tally,
    pub role: Role,
    pub need: Need,
}

#[derive(Debug)]
pub(super) struct PageNumbers {
    /// By the place of the opposing hand, then by role.
    numbers: Vec<[u32; 2]>,
    count: usize,
}

impl PageNumbers {
    pub(super) fn new(tallies: &Tallies) -> Self {
        let hands = tallies.hands();
        // A responder plays alike against all the hands of one rank, so these share a page.
        let by_role = |(place, &hand)| [place as u32, (hands.len() + tallies.rank(hand)) as u32];
        Self {
            numbers: hands.iter().enumerate().map(by_role).collect(),
            count: hands.len() + tallies.ranks().len(),
        }
    }

    pub(super) fn for_each_page<T>(&self, blank: fn() -> T) -> Vec<T> {
        std::iter::repeat_with(blank).take(self.count).collect()
    }

    #[inline(always)]
    pub(super) fn of(&self, their_place: usize, role: Role) -> usize {
        self.numbers[their_place][role as usize] as usize
    }
}
