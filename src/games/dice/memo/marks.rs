//! The best keeps of every hand, in one role, with one need and against one opposing hand.
//!
//! The best that can be kept of some dice is either all of them, or the best of what is left
//! without one. So one pass from the smallest tally up decides for them all, and a byte for each
//! records which of those seven choices are the best.

use crate::games::dice::Tally;
use crate::games::dice::need::ROUNDING;
use crate::games::dice::tallies::{Rank, Tallies};
use crate::games::dice::tally::FACES;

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
            let parts = reduced.map(|smaller| scores[smaller as usize]);
            let higher = |best: f64, score: f64| if score > best { score } else { best };
            let best = parts.into_iter().fold(whole, higher);
            let is_best = |score: f64| u8::from(score >= best - ROUNDING);
            let add_mark = |marks: u8, score: f64| marks << 1 | is_best(score);
            marks.push(parts.into_iter().rfold(is_best(whole), add_mark));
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
