//! The ways in which rerolled dice can fall, as the cells of the lens.

use std::cmp::Ordering;

use super::tally::{COUNTED_DICE, FACES};
use super::{Advice, Hand, Odds, Reroll};

const HUNDRED: usize = 100;

pub(crate) struct Falls {
    /// How many dice are rolled, if each way they can fall has a cell. `None` for a hundred cells
    /// in proportion to the odds.
    pub dice: Option<usize>,
    /// The odds of the round once the dice have fallen so, which are certain unless the other side
    /// has yet to reply. The last die changes fastest.
    pub cells: Vec<Odds>,
}

impl Falls {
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
