//! What the coach knows about a choice of dice, and the outcomes that the lens shows of it.

use std::cell::Cell;
use std::cmp::Ordering;

use super::odds::Choice;
use super::tally::{COUNTED_DICE, FACES};
use super::{Analysis, Dice, Hand, Need, Odds, Reroll, Tally};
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
        if reroll == self.best {
            let odds = self.best_odds;
            return Choice { kept, odds };
        }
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

const HUNDRED: usize = 100;

pub(crate) struct RollOutcomes {
    /// How many dice are rolled, if each way they can fall has a cell. `None` for a hundred cells
    /// in proportion to the odds.
    pub dice: Option<usize>,
    /// The odds of the round once the dice have fallen so, which are certain unless the other side
    /// has yet to reply. The last die changes fastest.
    pub cells: Vec<Odds>,
}

impl RollOutcomes {
    pub(crate) fn of(advice: &Advice, reroll: Reroll) -> Self {
        let dice = reroll.count();
        if dice > COUNTED_DICE {
            return Self::in_proportion(advice.choice(reroll).odds);
        }
        let final_hands = advice.kept(reroll).after_each_roll(dice);
        let odds = |hand| advice.analysis.odds_keeping(hand);
        Self {
            dice: Some(dice),
            cells: final_hands.into_iter().map(odds).collect(),
        }
    }

    /// Won, then drawn, then lost. Whatever can happen has a cell, and nothing else has.
    pub(crate) fn in_proportion(odds: Odds) -> Self {
        let [least_won, least_drawn, least_lost] =
            [odds.win, odds.draw, odds.loss].map(|share| usize::from(share > 0.0));
        let nearest = |share: f64| (share * HUNDRED as f64).round() as usize;
        let won = nearest(odds.win).clamp(least_won, HUNDRED - least_drawn - least_lost);
        let not_lost = nearest(odds.win + odds.draw).clamp(won + least_drawn, HUNDRED - least_lost);
        let result = |cell| match cell {
            _ if cell < won => Ordering::Greater,
            _ if cell < not_lost => Ordering::Equal,
            _ => Ordering::Less,
        };
        Self {
            dice: None,
            cells: (0..HUNDRED).map(result).map(Odds::certain).collect(),
        }
    }

    /// The cells won, drawn and lost. `None` if some cell still depends on the reply.
    pub(crate) fn counts(&self) -> Option<[usize; 3]> {
        let count = |result| {
            let has_result = |cell: &&Odds| cell.result() == Some(result);
            self.cells.iter().filter(has_result).count()
        };
        let counts = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(count);
        (counts.iter().sum::<usize>() == self.cells.len()).then_some(counts)
    }

    /// The cell that came up, given the hand after the roll. Of a hundred, one that ends alike.
    pub(crate) fn landed(&self, advice: &Advice, reroll: Reroll, after: &Hand) -> Option<usize> {
        if self.dice.is_none() {
            let odds = advice.analysis.odds_keeping(after.tally());
            let first = self.cells.iter().position(|&cell| cell == odds)?;
            let last = self.cells.iter().rposition(|&cell| cell == odds)?;
            return Some(first.midpoint(last));
        }
        let rolled = (after.faces().iter().zip(reroll.flags())).filter(|&(_, is_rolled)| is_rolled);
        Some(rolled.fold(0, |cell, (&face, _)| cell * FACES + usize::from(face - 1)))
    }
}
