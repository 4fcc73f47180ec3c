//! The five ways of rerolling.

use super::memo::Facing;
use super::{Analysis, Dice, Memo, Reroll, Tally};
use crate::games::keyword::keywords;
use crate::games::{Level, Random, Stop};

keywords! {
    pub(crate) enum Strategy {
        KeepAll = "keep-all",
        RerollAll = "reroll-all",
        CoinFlip = "coin-flip",
        KeepGroups = "keep-groups",
        Optimal = "optimal",
    }
}

impl From<Level> for Strategy {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::CoinFlip,
            Level::Medium => Self::KeepGroups,
            Level::Perfect => Self::Optimal,
        }
    }
}

impl Strategy {
    /// `None` if nobody has to choose, or if told to stop.
    #[inline(always)]
    pub(super) fn reroll(
        self,
        game: &Dice,
        memo: Option<&Memo>,
        stop: &Stop,
        random: &mut Random,
    ) -> Option<Reroll> {
        let (mine, theirs, role) = game.pending_choice()?;
        let ranking = game.rules().ranking;
        let kept = match self {
            Self::KeepAll => mine.tally(),
            Self::RerollAll => Tally::default(),
            Self::CoinFlip => {
                let coins = u128::from(random.next_seed()) << 64 | u128::from(random.next_seed());
                return Some(Reroll::from_bits(coins, mine.faces().len()));
            }
            Self::KeepGroups if ranking.is_straight(mine.tally()) => mine.tally(),
            Self::KeepGroups => mine.tally().groups(),
            Self::Optimal => {
                let need = game.need();
                if let Some(memo) = memo {
                    let theirs = theirs.tally();
                    memo.pick(mine.tally(), Facing { theirs, role, need }, stop, random)?
                } else {
                    let analysis = Analysis::solve(mine, theirs, role, need, ranking, stop)?;
                    *random.pick(analysis.best_keeps())?
                }
            }
        };
        Some(mine.reroll_keeping(kept))
    }
}
