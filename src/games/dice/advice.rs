//! What the coach knows about a choice of dice.

use super::{Analysis, Dice, Odds, Reroll};
use crate::games::{Grade, Stop};

pub(crate) struct Advice {
    pub analysis: Analysis,
    /// Of the equally good rerolls, one that rolls the fewest dice.
    pub best: Reroll,
    pub best_odds: Odds,
}

impl Advice {
    /// `None` if nobody has to choose, or if told to stop.
    pub(super) fn on(game: &Dice, stop: &Stop) -> Option<Self> {
        let (mine, theirs, role) = game.pending_choice()?;
        let analysis = Analysis::solve(mine, theirs, role, game.rules().ranking, stop)?;
        let best = *analysis.best_rerolls().first()?;
        Some(Self {
            best_odds: analysis.odds(best),
            best,
            analysis,
        })
    }

    pub(super) fn grade(&self, reroll: Reroll) -> Grade {
        let cost = self.analysis.odds(reroll).shortfall(self.best_odds);
        if cost > 0.0 {
            Grade::Costly(cost)
        } else {
            Grade::Best
        }
    }
}
