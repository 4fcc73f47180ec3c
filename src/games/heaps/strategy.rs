//! The three levels of a game made of heaps, and its coach.

use super::{Heaps, Removal, Removals};
use crate::games::{Coachable, Grade, Level, Random, Solution};

impl Heaps {
    /// `slip` is the chance, in percent, that `medium` plays at random.
    #[inline(always)]
    pub(crate) fn choose(&self, level: Level, slip: u8, random: &mut Random) -> Option<Removal> {
        // Taken apart, a move stays in registers. Whole, it would go through memory at every level.
        let Removal { heap, count } = match level {
            Level::Easy => self.random_move(random)?,
            Level::Medium => self.medium_move(slip, random)?,
            Level::Perfect => self.perfect_move(random)?,
        };
        Some(Removal { heap, count })
    }

    /// The chance that [`Self::choose`] gives `removal`, which must be legal.
    pub(crate) fn chance_of(&self, removal: Removal, level: Level, slip: u8) -> f64 {
        let among = |moves: &[Removal]| f64::from(moves.contains(&removal)) / moves.len() as f64;
        let at_random = 1.0 / f64::from(self.move_count);
        let slip = f64::from(slip) / 100.0;
        match (level, self.finishing_move()) {
            (Level::Easy, _) => at_random,
            (Level::Medium, Some(finish)) => among(&[finish]),
            (Level::Medium, None) => slip * at_random + (1.0 - slip) * among(&self.best_moves()),
            (Level::Perfect, _) => among(&self.best_moves()),
        }
    }

    fn medium_move(&self, slip: u8, random: &mut Random) -> Option<Removal> {
        let slips = random.percent(slip);
        if let Some(finish) = self.finishing_move() {
            Some(finish)
        } else if slips {
            self.random_move(random)
        } else {
            self.perfect_move(random)
        }
    }

    fn perfect_move(&self, random: &mut Random) -> Option<Removal> {
        random.pick(&self.best_moves()).copied()
    }

    /// The winning moves, or else those that make the game last.
    pub(crate) fn best_moves(&self) -> Removals {
        let winning = self.winning_moves();
        if winning.is_empty() {
            self.delaying_moves()
        } else {
            winning
        }
    }

    /// The move that wins on the spot: it takes the last one or, if that loses, all but the last.
    fn finishing_move(&self) -> Option<Removal> {
        let to_leave = if self.last_loses { 1 } else { 0 };
        let count = self.total().saturating_sub(to_leave);
        if count == 0 {
            return None;
        }
        (0..self.sizes().len())
            .find(|&heap| self.most(heap) >= count)
            .map(|heap| Removal { heap, count })
    }

    /// Takes a single one, from where the opponent's winning reply can take the least.
    fn delaying_moves(&self) -> Removals {
        let largest_reply = |removal: &Removal| {
            let after = self.after(*removal)?;
            after.each_winning_move().map(|reply| reply.count).max()
        };
        let (mut singles, mut least) = (Removals::new(), None);
        for heap in (0..self.sizes().len()).filter(|&heap| self.most(heap) > 0) {
            let single = Removal { heap, count: 1 };
            let reply = Some(largest_reply(&single));
            if least.is_none() || reply < least {
                singles.clear();
                least = reply;
            }
            if reply == least {
                singles.push(single);
            }
        }
        singles
    }

    /// Solves `position`, whose heaps these are. `as_move` turns a removal into its kind of move.
    pub(crate) fn solve_as<G: Coachable<Advice = ()>>(
        &self,
        position: G,
        as_move: fn(Removal) -> G::Move,
    ) -> Option<Solution<G>> {
        Some(Solution {
            position,
            best: as_move(*self.best_moves().first()?),
            advantage: if self.mover_wins() { 1.0 } else { -1.0 },
            is_exact: true,
            advice: (),
        })
    }

    pub(crate) fn grade(&self, removal: Removal) -> Grade {
        if !self.mover_wins() {
            Grade::AlreadyLost
        } else if self.winning_moves().contains(&removal) {
            Grade::Best
        } else {
            Grade::Blunder
        }
    }
}
