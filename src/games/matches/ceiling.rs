//! The most that the learning machine can hope for: what perfect play wins against its trainer.

use super::{Ending, Matches};
use crate::games::heaps::Removal;
use crate::games::{Level, STANDARD_SLIP, Seat};

/// The share of games won on one row whose last match loses, when the start alternates.
pub(crate) fn win_rate(matches: u8, max_take: u8, trainer: Level) -> f64 {
    // By matches left, the machine's chance when it is to move and when its trainer is. Whoever is
    // to move with none left has won.
    let (mut on_its_turn, mut on_trainer_s_turn) = (vec![1.0], vec![0.0]);
    for left in 1..=matches {
        let row = Matches::unchecked(&[left], Ending::LastLoses, Some(max_take), Seat::First).heaps;
        let rest = |removal: Removal| usize::from(left) - removal.count as usize;
        let chance = |removal| row.chance_of(removal, trainer, STANDARD_SLIP);
        let best = row.moves().map(|removal| on_trainer_s_turn[rest(removal)]);
        let best = best.fold(0.0, f64::max);
        let mean = row
            .moves()
            .map(|removal| chance(removal) * on_its_turn[rest(removal)]);
        on_trainer_s_turn.push(mean.sum());
        on_its_turn.push(best);
    }
    let start = usize::from(matches);
    (on_its_turn[start] + on_trainer_s_turn[start]) / 2.0
}
