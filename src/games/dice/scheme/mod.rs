//! Grading at dice: (wins + draws / 2) of one round against `keep-groups`, half in each role.
//!
//! That strategy never looks at the other hand. So a bot that does not look either faces the same
//! final hands in both roles, and one table gives the worth of each of its keeps.

mod tables;

use std::fmt;

use self::tables::{TABLED_DICE, groups_kept};
use super::{Combination, Dice, Hand, HandName, Ranking, Role, Tally};
use crate::games;
use crate::games::keyword::{Keyword, keywords};
use crate::games::scheme::{Ledger, MOST_QUESTIONS, ROUNDING};
use crate::games::{Asked, Mistake, Mistakes, Position, Random, ScoreRange, Stream};

pub(crate) use self::tables::MarkScheme;

const ROLES: [Role; 2] = [Role::Opener, Role::Responder];
/// How many answers are reviewed when each needs a table to be made.
const UNTABLED_REVIEWS: usize = 128;
/// An estimate may show this much gain from looking at the other hand, by chance alone.
const GAIN_BY_CHANCE: f64 = 0.005;

impl games::MarkScheme for MarkScheme {
    type Question = Question;
    type Answer = Tally;

    fn scale(&self) -> ScoreRange {
        self.scale
    }

    fn size(&self) -> Option<usize> {
        let hands = self.tallies.hands().len();
        (ROLES.len() * hands)
            .checked_mul(hands)
            .filter(|&size| size <= MOST_QUESTIONS)
    }

    fn questions(&self, random: &mut Random) -> Vec<Question> {
        let mut questions = Vec::new();
        for &mine in self.tallies.hands() {
            for &theirs in self.tallies.hands() {
                questions.extend(ROLES.map(|role| Question {
                    mine,
                    theirs,
                    role,
                    order: random.next_seed(),
                }));
            }
        }
        questions
    }

    fn draw(&self, random: &mut Random) -> Question {
        let role = ROLES[random.below(2) as usize];
        let [mine, mut theirs] = [Tally::default(); 2].map(|none| self.completed(none, random));
        if role == Role::Responder {
            theirs = self.completed(groups_kept(self.ranking, theirs), random);
        }
        Question {
            mine,
            theirs,
            role,
            order: random.next_seed(),
        }
    }

    fn rephrased(&self, question: Question, random: &mut Random) -> Question {
        Question {
            order: random.next_seed(),
            ..question
        }
    }

    fn position(&self, question: Question) -> Position {
        question.position(self.ranking).into()
    }

    fn answer(&self, question: Question, chosen: &games::Move) -> Option<Tally> {
        let [mine, _] = question.hands();
        Some(mine.kept(chosen.of::<Dice>()?.reroll()?))
    }

    fn weight(&self, question: Question) -> f64 {
        let theirs = match question.role {
            Role::Opener => &self.dealt,
            Role::Responder => &self.ended,
        };
        self.dealt[question.mine.index()] * theirs[question.theirs.index()] / 2.0
    }

    /// Below 0 where looking at the other hand pays.
    fn loss(&self, (question, played): Asked<Self>, random: &mut Random) -> f64 {
        let best = self.blind_best(question.mine);
        if played == best {
            0.0
        } else if self.dice <= TABLED_DICE {
            self.with_worths(question, |worths| worths.of(best) - worths.of(played))
        } else {
            let theirs = self.their_keep(question);
            self.sampled_worth(best, theirs, random) - self.sampled_worth(played, theirs, random)
        }
    }

    fn review(&self, answers: &[(Asked<Self>, f64)], score: f64, is_exact: bool) -> Mistakes {
        let own = |&((question, played), weight): &(Asked<Self>, f64)| {
            let [mine, _] = question.hands();
            (mine, played, weight)
        };
        let blind = self.blind_review(answers.iter().map(own));
        let lost: f64 = blind.mistakes.iter().map(|(_, cost)| cost).sum();
        let gain_from_looking = score - (self.scale.perfect - lost);
        let noise = if is_exact { 1e-9 } else { GAIN_BY_CHANCE };
        if gain_from_looking.abs() <= noise {
            return blind;
        }
        let reviewed = if self.dice <= TABLED_DICE {
            answers.len()
        } else {
            UNTABLED_REVIEWS
        };
        let mut ledger = Ledger::default();
        for &((question, played), weight) in answers.iter().take(reviewed) {
            let compared = self.with_worths(question, |worths| {
                let usual = self.blind_best(question.mine);
                let keeps = [played, worths.best_keep(question.mine, usual)];
                (keeps, keeps.map(|kept| worths.of(kept)))
            });
            let [mine, _] = question.hands();
            self.note(&mut ledger, &mine, Some(question), compared, weight);
        }
        by_habit(ledger.review())
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Question {
    pub mine: Tally,
    pub theirs: Tally,
    pub role: Role,
    /// Seeds the order in which the dice lie.
    pub order: u64,
}

impl Question {
    /// The bot's, then the other.
    fn hands(self) -> [Hand; 2] {
        let mut random = Random::new(self.order, Stream::Rolls, 0);
        [self.mine, self.theirs].map(|tally| {
            let mut faces: Vec<u8> = (1..=6)
                .flat_map(|face| std::iter::repeat_n(face, tally.count(face).into()))
                .collect();
            let mut hand = Hand::undealt(faces.len() as u8);
            hand.deal(|| faces.swap_remove(random.below(faces.len() as u32) as usize));
            hand
        })
    }

    fn position(self, ranking: Ranking) -> Dice {
        let [mine, theirs] = self.hands();
        Dice::facing(mine, theirs, self.role, ranking)
    }
}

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
    fn of(hand: &Hand, ranking: Ranking, keeps: [Tally; 2], worths: [f64; 2]) -> Self {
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
fn by_habit(mut review: Mistakes) -> Mistakes {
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
    if merged.len() >= Mistakes::SHOWN {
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
