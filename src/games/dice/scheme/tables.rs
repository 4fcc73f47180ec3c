//! The chances that a whole class shares, and what they say of a reroll.

use std::sync::OnceLock;

use super::{Flaw, Question, by_habit};
use crate::games;
use crate::games::dice::exact::Tallies;
use crate::games::dice::hand::throw;
use crate::games::dice::odds::best_of;
use crate::games::dice::tally::EXACT_DICE;
use crate::games::dice::{Dice, Hand, Move, Odds, OptionKey, Ranking, Reroll, Role, Rules, Tally};
use crate::games::keyword::Keyword;
use crate::games::scheme::{Ledger, ROUNDING};
use crate::games::{Mistake, Mistakes, Position, Random, ScoreRange, Ungradable};

/// Up to so many dice there is room for a table against each hand. Above, the dice are rolled.
pub(super) const TABLED_DICE: usize = 7;
const ROLLS: u32 = 8;

pub(crate) struct MarkScheme {
    pub(super) dice: usize,
    pub(super) ranking: Ranking,
    pub(super) tallies: Tallies,
    /// The chance of being dealt each hand.
    pub(super) dealt: Vec<f64>,
    /// The chance that `keep-groups` ends with each hand.
    pub(super) ended: Vec<f64>,
    /// Whatever the other side holds.
    blind: Worths,
    /// By the place of the hand.
    blind_best: Vec<Tally>,
    /// By the index of what the other side keeps.
    against: Vec<OnceLock<Worths>>,
    pub(super) scale: ScoreRange,
}

impl MarkScheme {
    pub(crate) fn new(rules: &Rules) -> Result<Self, Ungradable> {
        let (dice, ranking) = (usize::from(rules.dice), rules.ranking);
        if !rules.reroll {
            return Err(Ungradable::NoChoiceMatters);
        }
        if dice > EXACT_DICE {
            return Err(Ungradable::Above(OptionKey::Dice.id(), EXACT_DICE));
        }
        let tallies = Tallies::new(dice, ranking);
        let dealt = tallies.rolled([(Tally::default(), 1.0)]);
        let hands = || (tallies.hands().iter()).map(|&hand| (hand, dealt[hand.index()]));
        let ended = tallies.rolled(hands().map(|(hand, odds)| (groups_kept(ranking, hand), odds)));
        let blind = tallies.worths(&ended);
        let blind_best: Vec<Tally> = hands()
            .map(|(hand, _)| blind.best_keep(hand, groups_kept(ranking, hand)))
            .collect();
        let best_worths = hands().zip(&blind_best);
        let scale = ScoreRange {
            // A choice made without looking leaves a hand as random as a new one.
            random: blind.of(Tally::default()),
            perfect: (best_worths.map(|((_, odds), &kept)| odds * blind.of(kept))).sum(),
        };
        let tables = Tally::first_index(dice.min(TABLED_DICE) + 1);
        Ok(Self {
            dice,
            ranking,
            tallies,
            dealt,
            ended,
            blind,
            blind_best,
            against: (0..tables).map(|_| OnceLock::new()).collect(),
            scale,
        })
    }

    pub(crate) fn dice(&self) -> usize {
        self.dice
    }

    /// For a bot that sees only its own hand.
    pub(crate) fn blind_worth(&self, hand: &Hand, reroll: Reroll) -> f64 {
        self.blind.of(hand.kept(reroll))
    }

    /// The best reroll for such a bot, and its chances against `keep-groups`.
    pub(crate) fn blind_advice(&self, hand: &Hand) -> (Reroll, Odds) {
        let kept = self.blind_best(hand.tally());
        let win = self.tallies.worths_with(&self.ended, 0.0).of(kept);
        let draw = 2.0 * (self.blind.of(kept) - win);
        let loss = (1.0 - win - draw).max(0.0);
        (hand.reroll_keeping(kept), Odds { win, draw, loss })
    }

    /// With advice that such a bot can follow. Each answer comes with its weight.
    pub(crate) fn blind_review(
        &self,
        answers: impl Iterator<Item = (Hand, Tally, f64)>,
    ) -> Mistakes {
        let mut ledger = Ledger::default();
        for (hand, played, weight) in answers {
            let keeps = [played, self.blind_best(hand.tally())];
            let worths = keeps.map(|kept| self.blind.of(kept));
            self.note(&mut ledger, &hand, None, (keeps, worths), weight);
        }
        by_habit(ledger.review())
    }

    pub(super) fn blind_best(&self, hand: Tally) -> Tally {
        self.blind_best[self.tallies.place(hand)]
    }

    pub(super) fn their_keep(&self, question: Question) -> Tally {
        match question.role {
            Role::Opener => groups_kept(self.ranking, question.theirs),
            Role::Responder => question.theirs,
        }
    }

    pub(super) fn with_worths<T>(&self, question: Question, read: impl FnOnce(&Worths) -> T) -> T {
        let kept = self.their_keep(question);
        let table = || self.tallies.worths(&self.tallies.rolled([(kept, 1.0)]));
        if self.dice <= TABLED_DICE {
            read(self.against[kept.index()].get_or_init(table))
        } else {
            read(&table())
        }
    }

    pub(super) fn completed(&self, kept: Tally, random: &mut Random) -> Tally {
        (kept.size()..self.dice).fold(kept, |hand, _| hand.with(throw(random), 1))
    }

    pub(super) fn sampled_worth(&self, mine: Tally, theirs: Tally, random: &mut Random) -> f64 {
        let mut strength = |kept| self.ranking.strength(self.completed(kept, random));
        // An ordering is -1, 0 or 1.
        let half_points = (0..ROLLS).map(|_| strength(mine).cmp(&strength(theirs)) as i32 + 1);
        f64::from(half_points.sum::<i32>()) / f64::from(2 * ROLLS)
    }

    /// `question` is given if the advice rests on the other hand too.
    pub(super) fn note(
        &self,
        ledger: &mut Ledger,
        hand: &Hand,
        question: Option<Question>,
        (keeps, worths): ([Tally; 2], [f64; 2]),
        weight: f64,
    ) {
        let loss = worths[1] - worths[0];
        if loss < ROUNDING {
            return ledger.right(weight);
        }
        let flaw = games::Flaw::Dice(Flaw::of(hand, self.ranking, keeps, worths));
        ledger.wrong(flaw, (weight, loss), loss, || {
            let alone = || Dice::facing(hand.clone(), hand.clone(), Role::Opener, self.ranking);
            let facing = |question: Question| question.position(self.ranking);
            let position = Position::from(question.map_or_else(alone, facing));
            let [played, better] =
                keeps.map(|kept| games::Move::Dice(Move::Reroll(hand.reroll_keeping(kept))));
            Mistake {
                flaw,
                written: question.map_or_else(|| hand.to_string(), |_| position.written()),
                position,
                played,
                better,
                worths,
            }
        });
    }
}

/// What `keep-groups` keeps. It never looks at the other hand.
pub(super) fn groups_kept(ranking: Ranking, hand: Tally) -> Tally {
    if ranking.is_straight(hand) {
        hand
    } else {
        hand.groups()
    }
}

impl Tallies {
    /// By tally, the chance of ending with it as a whole hand, given the chance of each keep.
    pub(super) fn rolled(&self, keeps: impl IntoIterator<Item = (Tally, f64)>) -> Vec<f64> {
        let mut chances = vec![0.0; self.all().len()];
        for (kept, chance) in keeps {
            chances[kept.index()] += chance;
        }
        for (kept, extended) in self.extensions().iter().enumerate() {
            let share = chances[kept] / 6.0;
            if share > 0.0 {
                for &larger in extended {
                    chances[larger as usize] += share;
                }
            }
        }
        chances
    }

    /// Against a side that ends with each hand by these chances.
    pub(super) fn worths(&self, chances: &[f64]) -> Worths {
        self.worths_with(chances, 0.5)
    }

    pub(super) fn worths_with(&self, chances: &[f64], worth_of_a_draw: f64) -> Worths {
        let mut weaker = 0.0;
        let mut by_rank = Vec::new();
        for rank in self.ranks() {
            let equal = self.hands_of_rank(rank).iter();
            let drawn: f64 = equal.map(|hand| chances[hand.index()]).sum();
            by_rank.push(weaker + drawn * worth_of_a_draw);
            weaker += drawn;
        }
        Worths(self.means(|rank| by_rank[rank]))
    }
}

/// By tally.
pub(super) struct Worths(Vec<f64>);

impl Worths {
    pub(super) fn of(&self, kept: Tally) -> f64 {
        self.0[kept.index()]
    }

    /// Of the best keeps, the one that is simplest to explain: `usual`, or else the largest.
    pub(super) fn best_keep(&self, hand: Tally, usual: Tally) -> Tally {
        let keeps = hand.possible_keeps();
        let best = best_of(keeps.iter().map(|&kept| self.of(kept))).zip(&keeps);
        best.filter_map(|(is_best, &kept)| is_best.then_some(kept))
            .max_by_key(|&kept| (kept == usual, kept.size()))
            .unwrap_or(usual)
    }
}
