//! What the coach knows about a choice of dice.

use std::cell::Cell;

use super::odds::Choice;
use super::{Analysis, Dice, Need, Odds, Reroll, Tally};
use crate::games::{Grade, Stake, Stop};

pub(crate) struct Advice {
    pub analysis: Analysis,
    /// What the choices are ranked and graded by.
    pub need: Need,
    /// Of the equally good rerolls, one that rolls the fewest dice.
    pub best: Reroll,
    pub best_odds: Odds,
    /// Every keep that was tried, from the best down. Among equals, the fewest dice are rolled first.
    pub ranked: Vec<Choice>,
    /// An estimate goes through thousands of samples, and every frame asks for the cursor's.
    last_asked: Cell<Choice>,
}

impl Advice {
    /// `None` if nobody has to choose, or if told to stop.
    pub(super) fn on(game: &Dice, stop: &Stop) -> Option<Self> {
        let (mine, theirs, role) = game.pending_choice()?;
        let need = game.need();
        let analysis = Analysis::solve(mine, theirs, role, need, game.rules().ranking, stop)?;
        let best = *analysis.best_rerolls().first()?;
        let best_odds = analysis.odds(best);
        let mut ranked = analysis.choices().to_vec();
        stop.carry_on()?;
        ranked.sort_by_cached_key(|choice| {
            let rolled = best.dice() - choice.kept.size();
            (need.steps_below(choice.odds, best_odds), rolled)
        });
        Some(Self {
            last_asked: Cell::new(*ranked.first()?),
            ranked,
            best_odds,
            best,
            analysis,
            need,
        })
    }

    pub(crate) fn choice(&self, reroll: Reroll) -> Choice {
        let kept = self.kept(reroll);
        if self.last_asked.get().kept != kept {
            let odds = self.analysis.odds_keeping(kept);
            self.last_asked.set(Choice { kept, odds });
        }
        self.last_asked.get()
    }

    pub(crate) fn kept(&self, reroll: Reroll) -> Tally {
        self.analysis.hand().kept(reroll)
    }

    /// From 1. Equally good choices share their place.
    pub(crate) fn place(&self, odds: Odds) -> usize {
        let is_better = |other: &Choice| self.need.shortfall(odds, other.odds) > 0.0;
        1 + self.ranked.partition_point(is_better)
    }

    /// The best few choices. `own` takes the last row if it is not among them.
    pub(crate) fn shortlist(&self, rows: usize, own: Choice) -> Vec<Choice> {
        let mut listed = self.ranked[..rows.min(self.ranked.len())].to_vec();
        if rows > 0 && !listed.iter().any(|choice| choice.kept == own.kept) {
            listed.truncate(rows - 1);
            listed.push(own);
        }
        listed
    }

    /// Under a need only one side's point matters, so a choice costs the chance of it that is lost.
    pub(crate) fn grade(&self, reroll: Reroll) -> Grade {
        let (need, odds) = (self.need, self.choice(reroll).odds);
        let shortfall = need.shortfall(odds, self.best_odds);
        match need {
            _ if shortfall == 0.0 => Grade::Best,
            Need::Points => Grade::Costly(shortfall),
            Need::Win | Need::Draw => {
                Grade::Costly(need.chance(self.best_odds) - need.chance(odds))
            }
        }
    }

    pub(super) fn stake(&self, reroll: Reroll) -> Option<Stake> {
        (self.need != Need::Points).then(|| Stake {
            need: self.need,
            with_chosen_move: self.need.chance(self.choice(reroll).odds),
            with_best_move: self.need.chance(self.best_odds),
        })
    }
}
