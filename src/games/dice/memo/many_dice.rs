//! For any number of dice that is solved exactly, pages of one byte for each tally, as many as fit.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Facing, PageNumbers};
use crate::games::Stop;
use crate::games::dice::exact::{Rank, Solver, Tallies};
use crate::games::dice::odds::ROUNDING;
use crate::games::dice::tally::FACES;
use crate::games::dice::{Need, Ranking, Tally};

/// The most bytes that the pages may take. One that comes later is worked out each time.
pub(super) const ROOM_FOR_PAGES: usize = 192 << 20;

#[derive(Debug)]
pub(crate) struct ManyDice {
    solver: Solver,
    reductions: Reductions,
    page_numbers: PageNumbers,
    pages: Vec<[OnceLock<Marks>; Need::ALL.len()]>,
    pages_that_still_fit: AtomicUsize,
}

impl ManyDice {
    /// `room` is in bytes.
    pub(super) fn new(dice: usize, ranking: Ranking, room: usize) -> Self {
        let solver = Solver::new(dice, ranking);
        let page_numbers = PageNumbers::new(&solver.tallies);
        Self {
            reductions: Reductions::new(&solver.tallies),
            pages: page_numbers.for_each_page(Default::default),
            page_numbers,
            pages_that_still_fit: (room / solver.tallies.all().len()).into(),
            solver,
        }
    }

    /// `None` if told to stop.
    pub(super) fn best_keeps(
        &self,
        mine: Tally,
        facing: Facing,
        stop: &Stop,
    ) -> Option<Vec<Tally>> {
        let Facing { theirs, role, need } = facing;
        let number = self
            .page_numbers
            .of(self.solver.tallies.place(theirs), role);
        let page = &self.pages[number][need as usize];
        if let Some(marks) = page.get() {
            return Some(marks.best_keeps(&self.reductions, mine));
        }
        let marks = self.work_out(facing, stop)?;
        let keeps = marks.best_keeps(&self.reductions, mine);
        if self.take_room_for_a_page() {
            page.get_or_init(|| marks);
        }
        Some(keeps)
    }

    fn work_out(&self, Facing { theirs, role, need }: Facing, stop: &Stop) -> Option<Marks> {
        let final_odds = self.solver.final_odds(theirs, role, need, stop)?;
        let score = |rank: usize| need.score(final_odds[rank]);
        Some(Marks::new(&self.solver.tallies, &self.reductions, score))
    }

    fn take_room_for_a_page(&self) -> bool {
        let one_fewer = |pages: usize| pages.checked_sub(1);
        (self.pages_that_still_fit)
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_fewer)
            .is_ok()
    }
}

// The best keeps of every hand, in one role, with one need and against one opposing hand.
//
// The best that can be kept of some dice is either all of them, or the best of what is left
// without one. So one pass from the smallest tally up decides for them all, and a byte for each
// records which of those seven choices are the best.

/// The mark of a tally that is best kept whole. The bits below it stand for the faces, from 0.
const KEEP_ALL: u8 = 1 << FACES;

/// For each tally, where it is with one die fewer of each face. Past the end if it has none.
#[derive(Debug)]
pub(super) struct Reductions(Vec<[u32; FACES]>);

impl Reductions {
    pub(super) fn new(tallies: &Tallies) -> Self {
        let count = tallies.all().len();
        let mut reductions = vec![[count as u32; FACES]; count];
        for (smaller, extended) in (0..).zip(tallies.extensions()) {
            for (face, &larger) in extended.iter().enumerate() {
                reductions[larger as usize][face] = smaller;
            }
        }
        Self(reductions)
    }
}

/// One byte for each tally.
#[derive(Debug)]
pub(super) struct Marks(Box<[u8]>);

impl Marks {
    /// `final_score` is that of ending with a hand of some rank.
    pub(super) fn new(
        tallies: &Tallies,
        reductions: &Reductions,
        final_score: impl Fn(Rank) -> f64,
    ) -> Self {
        // Each entry starts as the score of keeping the tally, and becomes that of its best part.
        let mut scores = tallies.means(final_score);
        // For the faces that a tally does not have.
        scores.push(f64::MIN);
        let mut marks = Vec::with_capacity(reductions.0.len());
        for (index, reduced) in reductions.0.iter().enumerate() {
            let whole = scores[index];
            let parts = reduced.iter().map(|&smaller| scores[smaller as usize]);
            let higher = |best: f64, score: f64| if score > best { score } else { best };
            let best = parts.clone().fold(whole, higher);
            let is_best = |score: f64| u8::from(score >= best - ROUNDING);
            let add_mark = |marks: u8, score: f64| marks << 1 | is_best(score);
            marks.push(parts.rfold(is_best(whole), add_mark));
            scores[index] = best;
        }
        Self(marks.into())
    }

    /// In the order of `Tally::possible_keeps`.
    pub(super) fn best_keeps(&self, reductions: &Reductions, hand: Tally) -> Vec<Tally> {
        let mut keeps = Vec::new();
        self.push_best_parts(reductions, (hand, hand.index()), FACES, &mut keeps);
        keeps
    }

    /// Only dice of the lowest `faces` faces are taken away, so that no part is reached twice.
    fn push_best_parts(
        &self,
        reductions: &Reductions,
        (dice, index): (Tally, usize),
        faces: usize,
        keeps: &mut Vec<Tally>,
    ) {
        let marks = self.0[index];
        let mut marked_faces = marks & ((1 << faces) - 1);
        while let Some(face) = marked_faces.checked_ilog2() {
            marked_faces ^= 1 << face;
            let smaller = reductions.0[index][face as usize] as usize;
            let part = (dice.without(face as u8 + 1, 1), smaller);
            self.push_best_parts(reductions, part, face as usize + 1, keeps);
        }
        if marks & KEEP_ALL != 0 {
            keeps.push(dice);
        }
    }
}
