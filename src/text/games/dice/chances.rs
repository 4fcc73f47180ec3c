//! The chances of one choice, in words. They are those of what the side needs from the round.

use std::cmp::Ordering;

use crate::games::dice::{Dice, Odds, Reroll, Role, RollOutcomes};
use crate::games::{Need, Solution};
use crate::text::Text;

/// Nearer than this to 0 or to 1, a count out of a hundred would mislead.
const ONE_IN_A_HUNDRED: f64 = 0.01;

pub(super) struct Chances {
    pub odds: Odds,
    need: Need,
    falls: RollOutcomes,
    is_exact: bool,
    has_reply: bool,
}

impl Chances {
    pub(super) fn of(solution: &Solution<Dice>, reroll: Reroll) -> Self {
        let advice = &solution.advice;
        Self {
            odds: advice.choice(reroll).odds,
            need: advice.need,
            falls: RollOutcomes::of(advice, reroll),
            is_exact: solution.is_exact,
            has_reply: solution.position.role() == Some(Role::Opener),
        }
    }

    /// How the round is sure to end, and what that counts as. A sample proves nothing.
    fn certainties(&self) -> [Option<Ordering>; 2] {
        [self.odds, self.need.counted(self.odds)]
            .map(|odds| odds.result().filter(|_| self.is_exact))
    }

    /// The cells that count as won, if none depends on the reply.
    fn good_cells(&self) -> Option<usize> {
        let [won, drawn, _] = self.falls.counts()?;
        Some(won + if self.need == Need::Draw { drawn } else { 0 })
    }

    pub(super) fn headlines(&self, text: &Text) -> Vec<String> {
        use Ordering::{Equal, Greater, Less};
        let certain = match self.certainties() {
            [_, None] => return self.uncertain_headlines(text),
            [Some(Greater), _] => vec![text.dice_headline_won()],
            [_, Some(Equal)] => vec![text.dice_headline_drawn()],
            [Some(Equal), Some(Greater)] => {
                vec![text.dice_headline_enough(), text.dice_headline_safe()]
            }
            [_, Some(Greater)] => vec![text.dice_headline_safe()],
            [Some(Equal), Some(Less)] => {
                vec![text.dice_headline_not_enough(), text.dice_headline_lost()]
            }
            [_, Some(Less)] => vec![text.dice_headline_lost()],
        };
        certain.iter().map(ToString::to_string).collect()
    }

    fn uncertain_headlines(&self, text: &Text) -> Vec<String> {
        let chance = self.need.chance(self.odds);
        let is_extreme = chance > 0.0 && chance.min(1.0 - chance) < ONE_IN_A_HUNDRED;
        let cells = self.falls.cells.len();
        let is_countable = cells > 1 && (self.falls.dice.is_some() || !is_extreme);
        match self.good_cells() {
            // In large letters, the sign for an estimate is too much like that for "not equal".
            Some(good) if is_countable && !self.is_exact => {
                let count = text.dice_headline_out_of(good, cells).to_string();
                vec![text.dice_headline_about(count).to_string()]
            }
            Some(good) if is_countable => vec![
                text.dice_headline_chances(good, cells).to_string(),
                text.dice_headline_out_of(good, cells).to_string(),
            ],
            _ if !self.is_exact => {
                let share = text.percent_of(format!("{:.0}", chance * 100.0));
                vec![text.dice_headline_about(share.to_string()).to_string()]
            }
            _ => {
                let share = text.percent(chance);
                let in_full = if self.need == Need::Draw {
                    text.dice_headline_share_safe(&share)
                } else {
                    text.dice_headline_share(&share)
                };
                vec![in_full.to_string(), share]
            }
        }
    }

    /// `wins 20 times out of 36`.
    pub(super) fn clause(&self, text: &Text) -> String {
        match self.certainties() {
            [Some(Ordering::Greater), _] => text.dice_always_wins(),
            [Some(Ordering::Equal), _] => text.dice_always_draws(),
            [Some(Ordering::Less), _] => text.dice_always_loses(),
            [None, Some(Ordering::Greater)] => text.dice_never_loses(),
            // Against another reply than the best, it still might.
            [None, Some(_)] if !self.has_reply => text.dice_never_wins(),
            [None, _] if self.need == Need::Draw => return self.wins_or_draws(text),
            [None, _] => return self.wins(text),
        }
        .to_string()
    }

    fn is_counted(&self) -> bool {
        self.is_exact && self.falls.dice.is_some()
    }

    fn wins(&self, text: &Text) -> String {
        let share = |share| text.chance(share, self.is_exact);
        let Odds { win, draw, .. } = self.need.counted(self.odds);
        let cells = self.falls.cells.len();
        match self.falls.counts().filter(|_| self.is_counted()) {
            _ if self.has_reply => text.dice_wins_against_reply(share(win)),
            Some([won, ..]) if draw == 0.0 => text.dice_wins_times(won, cells),
            Some([0, drawn, _]) => text.dice_draws_times(drawn, cells),
            Some([won, drawn, _]) => {
                text.dice_and_draws_times(text.dice_wins_times(won, cells).to_string(), drawn)
            }
            None if draw > 0.0 => text.dice_wins_and_draws_share(share(win), share(draw)),
            None => text.dice_wins_share(share(win)),
        }
        .to_string()
    }

    fn wins_or_draws(&self, text: &Text) -> String {
        let share = text.chance(self.need.chance(self.odds), self.is_exact);
        match self.good_cells().filter(|_| self.is_counted()) {
            _ if self.has_reply => text.dice_safe_against_reply(share),
            Some(good) => text.dice_safe_times(good, self.falls.cells.len()),
            None => text.dice_safe_share(share),
        }
        .to_string()
    }

    /// What choices are ranked by, worked out for this one.
    pub(super) fn theory(&self, text: &Text) -> String {
        let Odds { win, draw, loss } = self.odds;
        let [win, draw, loss, chance] = [win, draw, loss, self.need.chance(self.odds)]
            .map(|share| text.chance(share, self.is_exact));
        match self.need {
            Need::Points => {
                text.dice_theory(win, loss, text.points(self.odds.score(), self.is_exact))
            }
            Need::Win => text.dice_theory_win(win),
            Need::Draw => text.dice_theory_draw(win, draw, chance),
        }
        .to_string()
    }
}
