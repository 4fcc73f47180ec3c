//! Grading at dice: (wins + draws / 2) of one round against `keep-groups`, half in each role.
//!
//! That strategy never looks at the other hand. So a bot that does not look either faces the same
//! final hands in both roles, and one table gives the worth of each of its keeps.

mod flaw;
mod question;
mod tables;
mod worths;

pub(crate) use self::flaw::{Flaw, Habit};
pub(crate) use self::tables::Paper;

use self::flaw::by_habit;
use self::question::Question;
use self::tables::TABLED_DICE;
use self::worths::groups_kept;
use super::{Dice, Role, Tally};
use crate::games::paper::{Ledger, MOST_QUESTIONS};
use crate::games::{self, Asked, Position, Random, Review, Scale};

const ROLES: [Role; 2] = [Role::Opener, Role::Responder];
/// How many answers are reviewed when each needs a table to be made.
const UNTABLED_REVIEWS: usize = 128;
/// An estimate may show this much gain from looking at the other hand, by chance alone.
const GAIN_BY_CHANCE: f64 = 0.005;

impl games::Paper for Paper {
    type Question = Question;
    type Answer = Tally;

    fn scale(&self) -> Scale {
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

    fn review(&self, answers: &[(Asked<Self>, f64)], score: f64, is_exact: bool) -> Review {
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
