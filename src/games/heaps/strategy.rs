//! The three levels of chocolate and matches.

use super::{Heaps, Removal, Removals};
use crate::games::{Computer, Random, Strategy};

impl Heaps {
    #[inline(always)]
    pub(crate) fn choose(&self, computer: Computer, random: &mut Random) -> Option<Removal> {
        if computer.strategy == Strategy::Easy {
            self.random_move(random)
        } else {
            self.considered_move(computer, random)
        }
    }

    fn considered_move(&self, computer: Computer, random: &mut Random) -> Option<Removal> {
        match computer.strategy {
            Strategy::Medium if random.percent(computer.slip) => {
                self.finishing_move().or_else(|| self.random_move(random))
            }
            Strategy::Medium => self
                .finishing_move()
                .or_else(|| random.pick(&self.best_moves()).copied()),
            _ => random.pick(&self.best_moves()).copied(),
        }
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

    /// Uniform among the legal moves. The loop has no early exit: its branch could not be predicted.
    #[inline(always)]
    fn random_move(&self, random: &mut Random) -> Option<Removal> {
        if self.move_count == 0 {
            return None;
        }
        let drawn = random.below(self.move_count.into());
        if let Some(word) = self
            .sizes
            .first_chunk()
            .filter(|_| self.len <= 8 && self.max_take().is_none() && self.move_count < 128)
        {
            // The running totals fit a byte each, so all eight are compared with the draw at once.
            const EACH: u64 = u64::from_le_bytes([1; 8]);
            let totals = u64::from_le_bytes(*word).wrapping_mul(EACH);
            let shift =
                (!(u64::from(drawn | 128) * EACH - totals) & (128 * EACH)).trailing_zeros() & 56;
            return Some(Removal {
                heap: shift as usize / 8,
                count: drawn - u32::from((totals << 8 >> shift) as u8) + 1,
            });
        }
        let (mut heap, mut rest, mut count) = (0, drawn, drawn);
        for &size in self.sizes() {
            // Past the heap that was drawn, `rest` wraps round and is larger than any count.
            rest = rest.wrapping_sub(size.min(self.limit).into());
            heap += (!rest >> 31) as usize;
            count = count.min(rest);
        }
        Some(Removal {
            heap,
            count: count + 1,
        })
    }

    /// The move that wins on the spot: it takes the last one, or leaves it to the opponent if it loses.
    fn finishing_move(&self) -> Option<Removal> {
        let count = self
            .total()
            .checked_sub(self.last_loses.into())
            .filter(|&count| count > 0)?;
        (0..self.sizes().len())
            .find(|&heap| self.most(heap) >= count)
            .map(|heap| Removal { heap, count })
    }

    /// Takes a single one, from where the opponent's winning reply can take the least.
    fn delaying_moves(&self) -> Removals {
        let largest_reply = |removal: &Removal| {
            self.after(*removal)
                .and_then(|next| next.winning_moves().iter().map(|reply| reply.count).max())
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
