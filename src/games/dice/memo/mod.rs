//! The decisions of `optimal`, remembered for a tournament and shared between its threads.
//!
//! Solving against one opposing hand gives the best keeps of every hand at once, so decisions are
//! worked out a page at a time, when the first of them is asked for. What is remembered never
//! changes a decision, only how soon it comes.

mod few_dice;
mod many_dice;

use self::few_dice::FewDice;
use self::many_dice::{ManyDice, ROOM_FOR_PAGES};
use super::exact::Tallies;
use super::tally::EXACT_DICE;
use super::{Need, Role, Rules, Tally};
use crate::games::{Random, Stop};

#[derive(Debug)]
pub(crate) enum Memo {
    FewDice(FewDice),
    ManyDice(ManyDice),
}

impl Memo {
    /// `None` if the odds are only estimated.
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        Self::with_room(rules, ROOM_FOR_PAGES)
    }

    /// `room` is for the pages of many dice, in bytes.
    pub(crate) fn with_room(Rules { dice, ranking, .. }: Rules, room: usize) -> Option<Self> {
        match usize::from(dice) {
            dice @ ..=few_dice::MOST_DICE => Some(Self::FewDice(FewDice::new(dice, ranking))),
            dice @ ..=EXACT_DICE => Some(Self::ManyDice(ManyDice::new(dice, ranking, room))),
            _ => None,
        }
    }

    /// One of the best keeps, at random. `None` if told to stop.
    #[inline(always)]
    pub(super) fn pick(
        &self,
        mine: Tally,
        facing: Facing,
        stop: &Stop,
        random: &mut Random,
    ) -> Option<Tally> {
        match self {
            Self::FewDice(memo) => Some(memo.pick(mine, facing, random)),
            Self::ManyDice(memo) => random.pick(&memo.best_keeps(mine, facing, stop)?).copied(),
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::games::dice) struct Facing {
    pub theirs: Tally,
    pub role: Role,
    pub need: Need,
}

#[derive(Debug)]
struct PageNumbers {
    /// By the place of the opposing hand, then by role.
    numbers: Vec<[u32; 2]>,
    count: usize,
}

impl PageNumbers {
    fn new(tallies: &Tallies) -> Self {
        let hands = tallies.hands();
        // A responder plays alike against all the hands of one rank, so these share a page.
        let by_role = |(place, &hand)| [place as u32, (hands.len() + tallies.rank(hand)) as u32];
        Self {
            numbers: hands.iter().enumerate().map(by_role).collect(),
            count: hands.len() + tallies.ranks().len(),
        }
    }

    fn for_each_page<T>(&self, blank: fn() -> T) -> Vec<T> {
        std::iter::repeat_with(blank).take(self.count).collect()
    }

    #[inline(always)]
    fn of(&self, their_place: usize, role: Role) -> usize {
        self.numbers[their_place][role as usize] as usize
    }
}
