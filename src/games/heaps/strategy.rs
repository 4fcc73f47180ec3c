//! The three levels of chocolate and matches.

use super::{Heaps, Removal, Removals};
use crate::games::{Computer, Random, Strategy};

impl Heaps {
    #[inline]
    pub(crate) fn choose(&self, computer: Computer, random: &mut Random) -> Option<Removal> {
        match computer.strategy {
            Strategy::Easy => self.random_move(random),
            Strategy::Medium if random.percent(computer.slip) => {
                self.finishing_move().or_else(|| self.random_move(random))
            }
            Strategy::Medium => self.finishing_move().or_else(|| random.pick(&self.best_moves()).copied()),
            _ => random.pick(&self.best_moves()).copied(),
        }
    }

    /// The winning moves, or else those that make the game last.
    pub(crate) fn best_moves(&self) -> Removals {
        let winning = self.winning_moves();
        if winning.is_empty() { self.delaying_moves() } else { winning }
    }

    /// Uniform among the legal moves. The loop has no early exit: its branch could not be predicted.
    #[inline]
    fn random_move(&self, random: &mut Random) -> Option<Removal> {
        if self.move_count == 0 {
            return None;
        }
        let drawn = random.below(self.move_count.into());
        let (mut heap, mut skipped, mut seen) = (0, 0, 0);
        for &size in self.sizes() {
            seen += u32::from(size.min(self.limit));
            let passed = seen <= drawn;
            heap += usize::from(passed);
            skipped = std::hint::select_unpredictable(passed, seen, skipped);
        }
        Some(Removal { heap, count: drawn - skipped + 1 })
    }

    /// The move that wins on the spot: it takes the last one, or leaves it to the opponent if it loses.
    fn finishing_move(&self) -> Option<Removal> {
        let count = self.total().checked_sub(self.last_loses.into()).filter(|&count| count > 0)?;
        (0..self.sizes().len()).find(|&heap| self.most(heap) >= count).map(|heap| Removal { heap, count })
    }

    /// Takes a single one, from where the opponent's winning reply can take the least.
    fn delaying_moves(&self) -> Removals {
        let largest_reply = |removal: &Removal| {
            self.after(*removal).and_then(|next| next.winning_moves().iter().map(|reply| reply.count).max())
        };
        let mut singles: Removals = (0..self.sizes().len())
            .filter(|&heap| self.most(heap) > 0)
            .map(|heap| Removal { heap, count: 1 })
            .collect();
        let least = singles.iter().map(largest_reply).min();
        singles.retain(|removal| Some(largest_reply(removal)) == least);
        singles
    }
}
