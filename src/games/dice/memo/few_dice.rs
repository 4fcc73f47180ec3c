//! For up to five dice, a decision takes one byte. They then stay in the processor's cache, where
//! one miss would cost half a round.

use std::array;
use std::ops::Range;
use std::sync::OnceLock;

use super::{Facing, PageNumbers};
use crate::games::Random;
use crate::games::dice::exact::Tallies;
use crate::games::dice::{Need, Ranking, Role, Tally};

/// Their hands have at most 32 keeps, and their scores fit an `i32`.
pub(super) const MOST_DICE: usize = 5;
const MOST_HANDS: usize = 252;

/// A decision is the index of the best keep, or one of these two. Fewer than five dice have a lower
/// index, and five dice are the whole hand.
const KEEP_ALL: u8 = 210;
const SEVERAL: u8 = u8::MAX;

/// The three needs are worked out at once. A spare fourth makes each step one vector instruction.
const LANES: usize = 4;
type ByNeed<T> = [T; LANES];

#[derive(Debug)]
pub(crate) struct FewDice {
    tallies: Tallies,
    /// By `Tally::short_hash`, the place of a hand. This is quicker than working it out.
    places: Box<[u8; Tally::SHORT_HASHES]>,
    /// The indices of the possible keeps of one hand, then of the next.
    keeps: Vec<u16>,
    /// By the place of a hand, where its keeps are in that list.
    keeps_of_hand: Vec<Range<usize>>,
    page_numbers: PageNumbers,
    pages: Vec<OnceLock<Decisions>>,
}

#[derive(Debug)]
struct Decisions {
    /// By need, then by the place of a hand.
    decisions: [[u8; MOST_HANDS]; Need::ALL.len()],
    /// By the place of a hand. Bit `n` is set if its keep number `n` is among the best.
    best_keeps: Vec<ByNeed<u32>>,
    /// Likewise, for a responder only: the opener's pages are made from these.
    best_scores: Vec<ByNeed<i32>>,
}

impl FewDice {
    pub(super) fn new(dice: usize, ranking: Ranking) -> Self {
        let tallies = Tallies::new(dice, ranking);
        let mut keeps = Vec::new();
        let mut keeps_of_hand = Vec::new();
        let mut places = Box::new([0; Tally::SHORT_HASHES]);
        for (place, hand) in tallies.hands().iter().enumerate() {
            places[hand.short_hash()] = place as u8;
            let first = keeps.len();
            keeps.extend(hand.possible_keeps().iter().map(|kept| kept.index() as u16));
            keeps_of_hand.push(first..keeps.len());
        }
        let page_numbers = PageNumbers::new(&tallies);
        Self {
            places,
            keeps,
            keeps_of_hand,
            pages: page_numbers.for_each_page(OnceLock::new),
            page_numbers,
            tallies,
        }
    }

    #[inline(always)]
    pub(super) fn pick(&self, mine: Tally, facing: Facing, random: &mut Random) -> Tally {
        let (hand, need) = (self.place(mine), facing.need as usize);
        let page = self.page(facing.theirs, facing.role);
        let decision = page.decisions[need][hand];
        if decision == SEVERAL {
            let keeps = &self.keeps[self.keeps_of_hand[hand].clone()];
            let index = keeps[pick_a_bit(page.best_keeps[hand][need], random)];
            return self.tallies.all()[usize::from(index)];
        }
        // A lone keep is drawn too, as it is without a memo, so that a seed gives the same games.
        random.below(1);
        let part = self.tallies.all()[usize::from(decision)];
        std::hint::select_unpredictable(decision == KEEP_ALL, mine, part)
    }

    #[inline(always)]
    fn place(&self, hand: Tally) -> usize {
        self.places[hand.short_hash()].into()
    }

    #[inline(always)]
    fn page(&self, theirs: Tally, role: Role) -> &Decisions {
        let page = &self.pages[self.page_numbers.of(self.place(theirs), role)];
        page.get().unwrap_or_else(|| self.fill(page, theirs, role))
    }

    #[cold]
    fn fill<'a>(&self, page: &'a OnceLock<Decisions>, theirs: Tally, role: Role) -> &'a Decisions {
        page.get_or_init(|| self.work_out(theirs, role))
    }

    fn work_out(&self, theirs: Tally, role: Role) -> Decisions {
        let scores = self.keep_scores(&self.final_scores(theirs, role));
        let best_scores = self.best_scores(&scores);
        let mut decisions = [[SEVERAL; MOST_HANDS]; Need::ALL.len()];
        let mut best_keeps = Vec::with_capacity(MOST_HANDS);
        for (hand, keeps) in self.keeps_of_hand.iter().enumerate() {
            let indices = &self.keeps[keeps.clone()];
            let by_need = best_among(indices, &scores, best_scores[hand]);
            for (decisions, bits) in decisions.iter_mut().zip(by_need) {
                let first = indices[bits.trailing_zeros() as usize].min(KEEP_ALL.into()) as u8;
                decisions[hand] = if bits.is_power_of_two() {
                    first
                } else {
                    SEVERAL
                };
            }
            best_keeps.push(by_need);
        }
        Decisions {
            decisions,
            best_keeps,
            best_scores: match role {
                Role::Responder => best_scores,
                Role::Opener => Vec::new(),
            },
        }
    }

    /// By the place of a hand, the best score of any part of it.
    fn best_scores(&self, scores: &[ByNeed<i32>]) -> Vec<ByNeed<i32>> {
        let mut best = scores.to_vec();
        for (part, extended) in self.tallies.extensions().iter().enumerate() {
            let of_part = best[part];
            for &larger in extended {
                let of_larger = &mut best[larger as usize];
                for need in 0..LANES {
                    of_larger[need] = of_larger[need].max(of_part[need]);
                }
            }
        }
        best.split_off(self.tallies.extensions().len())
    }

    /// By the rank of the final hand. Scores are whole numbers: an opener's are out of 6^dice.
    fn final_scores(&self, theirs: Tally, role: Role) -> Vec<ByNeed<i32>> {
        let (their_place, their_rank) = (self.place(theirs), self.tallies.rank(theirs));
        let final_score = |rank: usize| match role {
            Role::Responder => by_need(|need| need.worth(rank.cmp(&their_rank)).into()),
            Role::Opener => {
                let mine = self.tallies.hands_of_rank(rank)[0];
                let replies = self.page(mine, Role::Responder).best_scores[their_place];
                by_need(|need| -replies[need.opposite() as usize])
            }
        };
        self.tallies.ranks().map(final_score).collect()
    }

    /// By tally, out of 6^dice times as much as the final scores.
    fn keep_scores(&self, final_scores: &[ByNeed<i32>]) -> Vec<ByNeed<i32>> {
        let plus = |a: ByNeed<i32>, b: ByNeed<i32>| array::from_fn(|need| a[need] + b[need]);
        let mut scores = self.tallies.sums(|rank| final_scores[rank], plus);
        // Each kept die counts six times, so that all keeps are out of the same total.
        for size in 1..=self.tallies.dice() {
            let weight = 6_i32.pow(size as u32);
            for score in scores[Tally::indices_of_size(size)].as_flattened_mut() {
                *score *= weight;
            }
        }
        scores
    }
}

fn by_need(score: impl Fn(Need) -> i32) -> ByNeed<i32> {
    array::from_fn(|index| Need::ALL.get(index).map_or(0, |&need| score(need)))
}

/// A bit for each of the keeps with these indices, set if it has the best score.
// Inlined, it keeps `bits` in memory.
#[inline(never)]
fn best_among(indices: &[u16], scores: &[ByNeed<i32>], best: ByNeed<i32>) -> ByNeed<u32> {
    let mut bits = [0; LANES];
    for &index in indices.iter().rev() {
        let score = &scores[usize::from(index)];
        for need in 0..LANES {
            bits[need] = bits[need] << 1 | u32::from(score[need] == best[need]);
        }
    }
    bits
}

/// The position of one of the bits that are set, at random.
#[inline(always)]
fn pick_a_bit(mut bits: u32, random: &mut Random) -> usize {
    for _ in 0..random.below(bits.count_ones()) {
        // Clears the lowest.
        bits &= bits - 1;
    }
    bits.trailing_zeros() as usize
}
