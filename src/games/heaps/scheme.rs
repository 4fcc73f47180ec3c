//! Grading a game of heaps: the share of the winnable positions in which a bot keeps the win.

use std::fmt;

use super::{Balance, Heaps, Pattern, Removal};
use crate::games::keyword::{Keyword, keywords};
use crate::games::scheme::{Ledger, MOST_QUESTIONS};
use crate::games::{
    self, Asked, Mistake, Mistakes, Move, Position, Random, ScoreRange, Seat, Stream,
};

/// Random play is tried on so many positions, where they are too many to count.
const SCALE_SAMPLES: usize = 100_000;

keywords! {
    pub(crate) enum Flaw {
        /// One move would have decided the game.
        Finish = "finish",
        /// The last one loses, and it was time to leave an odd number of singles.
        Ending = "ending",
        Bundles = "bundles",
        /// Only two of several heaps are left.
        LastTwo = "last-two",
        WrongHeap = "wrong-place",
        TooFew = "too-few",
        TooMany = "too-many",
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Between heaps and the types of the game that wraps them.
pub(crate) struct Conversions {
    pub position: fn(Heaps) -> Position,
    pub chosen: fn(Removal) -> Move,
    pub removal: fn(&Move) -> Option<Removal>,
    pub flaw: fn(Flaw) -> games::Flaw,
}

pub(crate) struct MarkScheme {
    start: Heaps,
    conversions: Conversions,
    /// Every position with a move to make, unless they are too many.
    positions: Option<Vec<Heaps>>,
    winnable: usize,
    random_score: f64,
}

impl MarkScheme {
    pub(crate) fn new(start: Heaps, conversions: Conversions) -> Self {
        let mut scheme = Self {
            start,
            conversions,
            positions: reachable(start),
            winnable: 0,
            random_score: 1.0,
        };
        let winnable: Vec<Heaps> = match &scheme.positions {
            Some(all) => all.iter().copied().filter(Heaps::mover_wins).collect(),
            None => {
                // The scale is the same whatever the exam's seed.
                let mut random = Random::new(0, Stream::Sampling, 0);
                (0..SCALE_SAMPLES)
                    .map(|_| scheme.draw_winnable(&mut random))
                    .collect()
            }
        };
        let by_luck =
            |heaps: &Heaps| heaps.winning_moves().len() as f64 / f64::from(heaps.move_count);
        if !winnable.is_empty() {
            scheme.winnable = winnable.len();
            scheme.random_score = winnable.iter().map(by_luck).sum::<f64>() / winnable.len() as f64;
        }
        scheme
    }

    fn draw_winnable(&self, random: &mut Random) -> Heaps {
        loop {
            let heaps = resized(self.start, |size| random.between(0, size.into()) as u8);
            if heaps.move_count > 0 && heaps.mover_wins() {
                return heaps;
            }
        }
    }
}

fn resized(start: Heaps, resize: impl FnMut(u8) -> u8) -> Heaps {
    let sizes = start.sizes().iter().copied().map(resize);
    Heaps::new(sizes, start.max_take(), start.last_loses, Seat::First)
}

/// Taking one at a time leads to any sizes that are no larger.
fn reachable(start: Heaps) -> Option<Vec<Heaps>> {
    let mut ways = start.sizes().iter().map(|&size| usize::from(size) + 1);
    let count = ways.try_fold(1, usize::checked_mul)?;
    let numbered = |mut number: usize| {
        resized(start, |size| {
            let base = usize::from(size) + 1;
            let digit = number % base;
            number /= base;
            digit as u8
        })
    };
    (count <= MOST_QUESTIONS).then(|| (1..count).map(numbered).collect())
}

fn spoils(heaps: Heaps, removal: Removal) -> bool {
    heaps.mover_wins() && heaps.after(removal).is_none_or(|after| after.mover_wins())
}

/// What is wrong with a move that spoils a win, and the winning move that is most like it.
fn diagnose(heaps: Heaps, played: Removal) -> Option<(Flaw, Removal)> {
    let winning = heaps.winning_moves();
    let decides = |removal: &&Removal| heaps.total() - removal.count == u32::from(heaps.last_loses);
    if let Some(&better) = winning.iter().find(decides) {
        return Some((Flaw::Finish, better));
    }
    let in_same_heap = winning.iter().find(|better| better.heap == played.heap);
    let better = *in_same_heap.or(winning.first())?;
    let sizes = heaps.sizes();
    let left = sizes.iter().filter(|&&size| size > 0).count();
    let flaw = if sizes.iter().any(|&size| size > heaps.limit) {
        Flaw::Bundles
    } else if Balance::of(&heaps).pattern == Pattern::OneLargeHeap {
        Flaw::Ending
    } else if left == 2 && sizes.len() > 2 {
        Flaw::LastTwo
    } else if in_same_heap.is_none() {
        Flaw::WrongHeap
    } else if played.count < better.count {
        Flaw::TooFew
    } else {
        Flaw::TooMany
    };
    Some((flaw, better))
}

impl games::MarkScheme for MarkScheme {
    type Question = Heaps;
    type Answer = Removal;

    fn scale(&self) -> ScoreRange {
        ScoreRange {
            random: self.random_score,
            perfect: 1.0,
        }
    }

    fn size(&self) -> Option<usize> {
        self.positions.as_ref().map(Vec::len)
    }

    fn questions(&self, _: &mut Random) -> Vec<Heaps> {
        self.positions.clone().unwrap_or_default()
    }

    fn draw(&self, random: &mut Random) -> Heaps {
        self.draw_winnable(random)
    }

    /// A lost position, in which a bot must still move.
    fn draw_unscored(&self, random: &mut Random) -> Option<Heaps> {
        let won = self.draw_winnable(random);
        let lost = won.after(*won.winning_moves().first()?)?;
        (lost.move_count > 0).then_some(lost)
    }

    fn position(&self, heaps: Heaps) -> Position {
        (self.conversions.position)(heaps)
    }

    fn answer(&self, _: Heaps, chosen: &Move) -> Option<Removal> {
        (self.conversions.removal)(chosen)
    }

    fn weight(&self, heaps: Heaps) -> f64 {
        f64::from(heaps.mover_wins()) / self.winnable as f64
    }

    fn loss(&self, (heaps, removal): Asked<Self>, _: &mut Random) -> f64 {
        spoils(heaps, removal).into()
    }

    fn review(&self, answers: &[(Asked<Self>, f64)], _: f64, _: bool) -> Mistakes {
        let mut ledger = Ledger::default();
        for &((heaps, played), weight) in answers {
            if !spoils(heaps, played) {
                ledger.right(weight);
            } else if let Some((flaw, better)) = diagnose(heaps, played) {
                let flaw = (self.conversions.flaw)(flaw);
                let example = || Mistake {
                    flaw,
                    position: self.position(heaps),
                    written: self.position(heaps).written(),
                    played: (self.conversions.chosen)(played),
                    better: (self.conversions.chosen)(better),
                    worths: [0.0, 1.0],
                };
                // The smallest position is the easiest to check by hand.
                ledger.wrong(flaw, (weight, 1.0), -f64::from(heaps.total()), example);
            }
        }
        ledger.review()
    }
}
