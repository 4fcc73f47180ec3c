//! The kinds of wrong reroll.

use std::fmt;

use crate::games::dice::{Combination, Dice, Hand, HandName, Ranking, Tally};
use crate::games::keyword::{Keyword, keywords};
use crate::games::paper::ROUNDING;
use crate::games::{self, Mistake, Review};

keywords! {
    pub(crate) enum Habit {
        RisksWin = "risks-a-win",
        GivesUp = "gives-up",
        BreaksStraight = "breaks-straight",
        BreaksGroup = "breaks-group",
        KeepsLoneDice = "keeps-lone-dice",
        KeepsWeakGroup = "keeps-weak-group",
        RerollsUsefulDice = "rerolls-useful-dice",
        KeepsWrongDice = "keeps-wrong-dice",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flaw {
    pub habit: Habit,
    /// The hand, where a habit is told apart by hands.
    pub holding: Option<Combination>,
}

impl Flaw {
    /// `keeps` and `worths` are those of the reroll played, then of the better one.
    pub(super) fn of(hand: &Hand, ranking: Ranking, keeps: [Tally; 2], worths: [f64; 2]) -> Self {
        let [played, better] = keeps;
        let held = hand.tally();
        let differs = |more: Tally, fewer: Tally, is_group: bool| {
            (1..=6).any(|face| {
                more.count(face) > fewer.count(face) && (held.count(face) > 1) == is_group
            })
        };
        let habit = if better == held && ranking.is_straight(held) {
            Habit::BreaksStraight
        } else if worths[1] > 1.0 - ROUNDING {
            Habit::RisksWin
        } else if played == held && worths[0] < ROUNDING {
            Habit::GivesUp
        } else if differs(better, played, true) {
            Habit::BreaksGroup
        } else if differs(played, better, true) {
            Habit::KeepsWeakGroup
        } else if !differs(better, played, false) {
            Habit::KeepsLoneDice
        } else if differs(played, better, false) {
            Habit::KeepsWrongDice
        } else {
            Habit::RerollsUsefulDice
        };
        let is_one_lesson = matches!(
            habit,
            Habit::BreaksStraight | Habit::RisksWin | Habit::GivesUp
        );
        let holding = match ranking.name(hand) {
            HandName::Classic(combination) if !is_one_lesson => Some(combination),
            _ => None,
        };
        Self { habit, holding }
    }
}

/// One mistake for each habit, whatever the hand. A bot with too few habits to fill a report keeps
/// one for each hand, since each is a branch of its program.
pub(super) fn by_habit(mut review: Review) -> Review {
    let mut merged: Vec<(Mistake, f64)> = Vec::new();
    for (mistake, cost) in &review.mistakes {
        let Some(Flaw { habit, .. }) = mistake.flaw.of::<Dice>() else {
            continue;
        };
        let flaw = games::Flaw::Dice(Flaw {
            habit,
            holding: None,
        });
        match merged.iter_mut().find(|(known, _)| known.flaw == flaw) {
            Some((_, total)) => *total += cost,
            None => merged.push((
                Mistake {
                    flaw,
                    ..mistake.clone()
                },
                *cost,
            )),
        }
    }
    if merged.len() >= Review::SHOWN {
        merged.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        review.mistakes = merged;
    }
    review
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.habit.id())?;
        match self.holding {
            Some(combination) => write!(f, ":{}", combination.id()),
            None => Ok(()),
        }
    }
}
