//! What a step says. It tells what happened and what was better, and never states the secret.

use super::{Ask, Goal, Proposal, Puzzle, Question, ROBOT, State, StepAttempt, Verdict};
use crate::games::{Coach, Grade, Move, Position, Seat};
use crate::text::Text;

impl Proposal {
    pub(crate) fn label(&self, text: &Text) -> String {
        match self {
            Self::Side(ROBOT) => text.the_robot().to_string(),
            Self::Side(_) => text.quest_me().to_string(),
            Self::Count(count) => count.to_string(),
            Self::Position(position) => position.label(),
        }
    }
}

impl Puzzle {
    /// What the trial asks for, until it is judged.
    pub(crate) fn request(&self, text: &Text) -> String {
        if self.trial.task == Goal::ChooseAndWin && matches!(self.state, State::Asking(_)) {
            return text.quest_who_starts().to_string();
        }
        let position = self.session.start().written();
        self.trial.say.get(text).replace("{position}", &position)
    }

    /// The answer to a question.
    fn truth(&self, question: &Question, was_found: bool, text: &Text) -> String {
        match (question.ask, &question.choices[question.right]) {
            (Ask::WhoStarts, Proposal::Side(ROBOT)) => text.quest_starter_loses(),
            (Ask::WhoStarts, _) => text.quest_starter_wins(),
            (Ask::WhoWins, _) => return text.news(&self.session, self.session.steps().len()),
            (Ask::WhichIsLost, _) if was_found => text.quest_this_one_loses(),
            (Ask::WhichIsLost, _) => text.quest_this_one_wins(),
            (Ask::HowManyGuesses, count) => text.quest_guesses_enough(count.label(text)),
            (Ask::HowManyRolls, count) => text.quest_rolls_win(count.label(text)),
        }
        .to_string()
    }

    /// What a seat left to the other, if the trial has that recalled.
    fn recalled(&self, seat: Seat, text: &Text) -> Option<String> {
        let left = Vec::from_iter(self.left_by(seat).into_iter().map(Position::label));
        (self.trial.recall && !left.is_empty())
            .then(|| left.join(&format!(", {} ", text.quest_then())))
    }
}

impl StepAttempt {
    /// `coach` is for the position under the lens, on which the cursor is `aimed` at a move.
    pub(crate) fn comment(
        &self,
        verdict: &Verdict,
        coach: Option<&Coach>,
        aimed: Option<Move>,
        text: &Text,
    ) -> String {
        let (puzzle, session) = (&self.puzzle, &self.puzzle.session);
        let in_words = |ply, chosen: &Move| text.advice(session.position_at(ply), chosen);
        if let (Some((_, played)), Some(coach), Some(aimed)) =
            (puzzle.move_on_trial(), coach, aimed)
            && aimed != *played
        {
            return match (coach.grade(&aimed), verdict) {
                (Some(Grade::Best), _) | (Some(Grade::Safe), Verdict::Lost { .. }) => {
                    text.quest_tried_well()
                }
                _ => text.quest_tried_badly(),
            }
            .to_string();
        }
        // At a first failure, the player may look for the better move under the lens.
        let lesson = |ply| {
            let best = coach.filter(|_| self.failures > 0)?.best_move();
            let better = text.quest_better(in_words(ply, &best));
            Some(match &puzzle.trial.tip {
                Some(tip) => format!("{better} {}", tip.get(text)),
                None => better.to_string(),
            })
        };
        match verdict {
            Verdict::Won => match puzzle.recalled(ROBOT.other(), text) {
                Some(left) => text.quest_you_left(left).to_string(),
                None => text.ending_words(session.position(), &text.seat_names(session)),
            },
            &Verdict::Lost { deciding_ply: ply } => lesson(ply).unwrap_or_else(|| {
                let played = puzzle
                    .move_on_trial()
                    .map(|(_, played)| in_words(ply, played));
                let then = match puzzle.recalled(ROBOT, text) {
                    Some(left) => text.quest_robot_left(left),
                    None => text.quest_try_others(),
                };
                format!("{} {then}", text.quest_lost_by(played.unwrap_or_default()))
            }),
            Verdict::Watched => text.quest_watched().to_string(),
            Verdict::Chose {
                ply,
                chosen,
                is_best: true,
            } => text.quest_chose_best(in_words(*ply, chosen)).to_string(),
            Verdict::Chose { ply, .. } => {
                lesson(*ply).unwrap_or_else(|| text.quest_chose().to_string())
            }
            Verdict::Answered { question, .. } => {
                puzzle.truth(question, verdict.is_success(), text)
            }
        }
    }
}
