//! The five ways of rerolling.

use super::{Analysis, Dice, Reroll, Tally};
use crate::games::{Mind, Random, Strategy};

#[inline(always)]
pub(super) fn choose(game: &Dice, mind: &Mind, random: &mut Random) -> Option<Reroll> {
    let (mine, theirs, role) = game.dilemma()?;
    let ranking = game.rules.ranking;
    let kept = match (mind.computer.strategy, mind.memo) {
        (Strategy::KeepAll, _) => mine.tally(),
        (Strategy::RerollAll, _) => Tally::default(),
        (Strategy::Easy | Strategy::CoinFlip, _) => {
            let coins = u128::from(random.next_seed()) << 64 | u128::from(random.next_seed());
            return Some(Reroll::from_bits(coins, mine.faces().len()));
        }
        (Strategy::Medium | Strategy::KeepGroups, _) if ranking.is_straight(mine.tally()) => {
            mine.tally()
        }
        (Strategy::Medium | Strategy::KeepGroups, _) => mine.tally().groups(),
        (_, memo) => {
            match memo.and_then(|memo| memo.pick(mine.tally(), theirs.tally(), role, random)) {
                Some(remembered) => remembered,
                None => *random
                    .pick(Analysis::solve(mine, theirs, role, ranking, mind.stop)?.best_keeps())?,
            }
        }
    };
    Some(mine.keeping(kept))
}
