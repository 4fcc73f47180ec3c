//! For any number of dice that is solved exactly, pages of one byte for each tally, as many as fit.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::facing::{Facing, PageNumbers};
use super::marks::{Marks, Reductions};
use crate::games::Stop;
use crate::games::dice::exact::Solver;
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
