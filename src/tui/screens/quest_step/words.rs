//! What a step says. It tells what happened and what was better, and never states the secret.

use super::{Next, StepScreen};
use crate::games::{Move, Position, Seat};
use crate::quest::{Ask, Choice, Question, ROBOT, State, Task, Verdict};
use crate::text::{Text, Tone};
use crate::tui::chrome::Heading;
use crate::tui::widgets::caption::Caption;
use crate::tui::widgets::status::Status;

impl StepScreen {
    pub(super) fn title_bar(&self, text: &Text) -> Heading {
        let game = text.introduction(self.place.game.usual_mode()).short_name;
        let step = text.quest_step_title(self.place.index + 1, self.attempt.step.title.get(text));
        let (solved, needed) = self.attempt.progress();
        let mark = |index| if index < solved { "✓" } else { "□" };
        let marks: Vec<&str> = (0..needed).filter(|_| needed > 1).map(mark).collect();
        Heading {
            title: format!("{} · {game} · {step}", text.quest_title()),
            detail: marks.join(" "),
        }
    }

    /// What the trial asks for, until it is judged.
    pub(super) fn request(&self, text: &Text) -> Caption {
        let puzzle = self.puzzle();
        let position = puzzle.session.start().written();
        let mut request = puzzle.trial.say.get(text).replace("{position}", &position);
        let is_choosing_side = matches!(&puzzle.state, State::Asking(question) if question.ask == Ask::WhoStarts)
            && puzzle.trial.task == Task::ChooseAndWin;
        let mut headline = puzzle.trial.headline.get(text).to_owned();
        if is_choosing_side {
            request = format!("{request} {}", text.quest_who_starts());
            headline = text.quest_who_starts().to_string();
        }
        Caption::new(&[&headline], Tone::Accent).saying(request, Tone::Accent)
    }

    /// The lines under a game that is being played.
    pub(super) fn status(&self, text: &Text) -> Status {
        let session = &self.puzzle().session;
        let names = text.seat_names(session);
        let prompt = match self.next {
            Some((Next::Reply(_), _)) => text.is_playing(&names[ROBOT]).to_string(),
            Some((Next::ShowVerdict, _)) => String::new(),
            None => text.prompt(session.position(), &names[ROBOT.other()]),
        };
        Status {
            note: self.refusal.clone().map(|refusal| (refusal, Tone::Bad)),
            news: text.news(session, session.steps().len()),
            prompt,
        }
    }

    pub(super) fn judgement(&self, verdict: &Verdict, text: &Text) -> Caption {
        let (headline, tone) = match verdict {
            Verdict::Won => (text.quest_won(), Tone::Good),
            Verdict::Lost { .. } => (text.quest_lost_here(), Tone::Bad),
            Verdict::Watched => (text.quest_look(), Tone::Accent),
            _ if verdict.is_success() => (text.challenge_right(), Tone::Good),
            _ => (text.challenge_wrong(), Tone::Bad),
        };
        let (first, second) = self.explanation(verdict, text);
        let mark = match tone {
            Tone::Good => "✓ ",
            Tone::Bad => "✗ ",
            _ => "",
        };
        let mut caption = Caption::new(&[&headline], tone).saying(format!("{mark}{first}"), tone);
        if let Some(second) = second {
            caption = caption.saying(second, Tone::Plain);
        }
        if let Some(tip) = &self.puzzle().trial.tip
            && self.attempt.is_struggling()
            && !verdict.is_success()
        {
            caption = caption.saying(tip.get(text), Tone::Info);
        }
        caption
    }

    /// What happened, and what there is to learn from it.
    fn explanation(&self, verdict: &Verdict, text: &Text) -> (String, Option<String>) {
        let session = &self.puzzle().session;
        let in_words = |ply, chosen: &Move| text.advice(session.position_at(ply), chosen);
        // At a first failure, the player may look for the better move under the lens.
        let better = |ply| {
            if !self.attempt.is_struggling() {
                return Some(text.quest_try_others().to_string());
            }
            let best = self.coaching.as_ref()?.coach()?.best_move();
            Some(text.quest_better(in_words(ply, &best)).to_string())
        };
        match verdict {
            Verdict::Won => {
                let how = text.ending_words(session.position(), &text.seat_names(session));
                let left = self.recalled(ROBOT.other(), text);
                let left = left.map(|left| text.quest_you_left(left).to_string());
                (format!("{} {how}", text.quest_won()), left)
            }
            &Verdict::Lost { deciding_ply } => {
                let played = session.steps().get(deciding_ply);
                let played = played.map(|step| in_words(deciding_ply, &step.played));
                let left = self.recalled(ROBOT, text);
                let left = left.map(|left| text.quest_robot_left(left).to_string());
                let lessons: Vec<String> = better(deciding_ply).into_iter().chain(left).collect();
                (
                    text.quest_lost_by(played.unwrap_or_default()).to_string(),
                    Some(lessons.join(" ")),
                )
            }
            Verdict::Watched => (text.quest_watched().to_string(), None),
            Verdict::Chose {
                ply,
                chosen,
                is_best: true,
            } => {
                let has_rolled = *ply < session.steps().len();
                let roll = || {
                    text.quest_roll_is_for_fun(text.news(session, session.steps().len()))
                        .to_string()
                };
                (
                    text.quest_chose_best(in_words(*ply, chosen)).to_string(),
                    has_rolled.then(roll),
                )
            }
            Verdict::Chose { ply, chosen, .. } => (
                text.quest_chose(in_words(*ply, chosen)).to_string(),
                better(*ply),
            ),
            Verdict::Answered { question, given } => {
                let is_right = *given == question.right;
                let opening = if is_right {
                    text.quest_yes()
                } else {
                    text.quest_no()
                };
                (
                    format!("{opening} {}", self.truth(question, is_right, text)),
                    None,
                )
            }
        }
    }

    /// The answer to a question, as a sentence.
    fn truth(&self, question: &Question, was_found: bool, text: &Text) -> String {
        let answer = &question.choices[question.right];
        let count = match answer {
            Choice::Count(count) => *count,
            Choice::Side(_) | Choice::Position(_) => 0,
        };
        let is_robot = *answer == Choice::Side(ROBOT);
        match question.ask {
            Ask::WhoStarts if is_robot => text.quest_starter_loses(),
            Ask::WhoStarts => text.quest_starter_wins(),
            Ask::WhoWins => {
                let session = &self.puzzle().session;
                return text.news(session, session.steps().len());
            }
            Ask::WhichIsLost if was_found => text.quest_this_one_loses(),
            Ask::WhichIsLost => text.quest_this_one_wins(),
            Ask::HowManyGuesses => text.quest_guesses_enough(count),
            Ask::HowManyRolls => text.quest_rolls_win(count),
        }
        .to_string()
    }

    /// What a seat left to the other, if the trial has that recalled.
    fn recalled(&self, seat: Seat, text: &Text) -> Option<String> {
        let left = self.puzzle().left_by(seat).into_iter().map(Position::label);
        let left: Vec<String> = left.collect();
        let is_worth_saying = self.puzzle().trial.recall && !left.is_empty();
        is_worth_saying.then(|| left.join(&format!(", {} ", text.quest_then())))
    }
}

/// What a button says.
pub(super) fn label(choice: &Choice, text: &Text) -> String {
    match choice {
        Choice::Side(seat) if *seat == ROBOT => text.the_robot().to_string(),
        Choice::Side(_) => text.quest_me().to_string(),
        Choice::Count(count) => count.to_string(),
        Choice::Position(position) => position.label(),
    }
}
