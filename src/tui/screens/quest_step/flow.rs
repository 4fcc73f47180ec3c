//! Moves a step along: the Robot's replies, the verdict and its replay, and the next puzzle.

use std::time::Duration;

use super::{Next, StepScreen};
use crate::games::Move;
use crate::quest::{Ask, State, Verdict};
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::motion::Motion;
use crate::tui::route::{Navigation, Route};
use crate::tui::widgets::coaching::Coaching;
use crate::tui::widgets::companion::Cue;

impl StepScreen {
    pub(super) fn begin_puzzle(&mut self, cx: &mut Context) {
        self.selected = None;
        self.arrival = Motion::default();
        self.coaching = None;
        self.companion.react(Cue::Greets, cx);
        self.follow_puzzle(cx);
        if let State::Asking(question) = &self.attempt.puzzle.state
            && let Some(subject) = &question.subject
        {
            self.board.aim(subject);
        }
        if self.puzzle().trial.lens {
            self.open_lens(self.puzzle().session.steps().len(), cx);
        }
    }

    pub(super) fn answer(&mut self, given: usize, cx: &mut Context) {
        self.attempt.puzzle.answer(given);
        self.follow_puzzle(cx);
    }

    pub(super) fn play(&mut self, chosen: Move, cx: &mut Context) {
        let moves_before = self.puzzle().session.steps().len();
        self.attempt.puzzle.play(chosen);
        if self.puzzle().session.steps().len() > moves_before {
            self.arrival = Motion::new(cx.now, cx.animation_time());
        }
        self.follow_puzzle(cx);
    }

    pub(super) fn go_on(&mut self, cx: &mut Context) {
        if self.attempt.is_passed() {
            return cx.go(Navigation::Replace(Route::Star(self.place)));
        }
        self.attempt.go_on();
        self.begin_puzzle(cx);
    }

    /// When the step goes on by itself. It waits for whoever is reading the help.
    pub(super) fn deadline(&self, cx: &Context) -> Option<Duration> {
        let (_, due) = self.next.as_ref().filter(|_| cx.popup.is_none())?;
        Some(*due)
    }

    pub(super) fn end_wait(&mut self, cx: &mut Context) {
        match self.next.take() {
            Some((Next::Reply(chosen), _)) => {
                self.companion.react(Cue::Moves, cx);
                self.play(*chosen, cx);
            }
            Some((Next::ShowVerdict, _)) => self.show_verdict(cx),
            None => {}
        }
    }

    /// Brings the board up to date, and decides what happens next.
    fn follow_puzzle(&mut self, cx: &mut Context) {
        let session = &self.attempt.puzzle.session;
        self.board = boards::latest(session.log());
        if let Some(coaching) = &mut self.coaching {
            coaching.study(session.log(), session.steps().len(), cx);
        }
        let arrived = self.arrival.end().max(cx.now);
        self.next = if let Some(reply) = self.puzzle().reply() {
            self.board.aim(&reply);
            self.companion.react(Cue::Thinks, cx);
            Some((Next::Reply(Box::new(reply)), arrived + cx.computer_pause()))
        } else if let Some(verdict) = self.puzzle().verdict() {
            // A lost game stays in view for a moment, before its deciding move replaces it.
            let (cue, pause) = match verdict {
                Verdict::Lost { .. } | Verdict::Watched => (Cue::Wins, cx.computer_pause()),
                Verdict::Won => (Cue::Loses, Duration::ZERO),
                verdict if verdict.is_success() => (Cue::Concedes, Duration::ZERO),
                _ => (Cue::Scores, Duration::ZERO),
            };
            self.companion.react(cue, cx);
            Some((Next::ShowVerdict, arrived + pause))
        } else {
            None
        };
        // At once, so that leaving now does not lose it.
        if self.attempt.is_passed() {
            cx.earn_star(self.place);
        }
        if self.deadline(cx).is_some_and(|due| cx.now >= due) {
            self.end_wait(cx);
        }
    }

    /// Puts the move that was judged under the lens.
    fn show_verdict(&mut self, cx: &mut Context) {
        let steps = self.puzzle().session.steps();
        let (ply, aimed) = match self.puzzle().verdict() {
            Some(&Verdict::Lost { deciding_ply }) => {
                let played = steps.get(deciding_ply).map(|step| step.played.clone());
                (deciding_ply, played)
            }
            Some(Verdict::Chose { chosen, .. }) => (steps.len(), Some(chosen.clone())),
            // The table beside the board is the reason why a hand wins.
            Some(Verdict::Answered { question, .. }) if question.ask != Ask::WhoWins => {
                (steps.len(), question.subject.clone())
            }
            _ => return self.coaching = None,
        };
        self.board = boards::at(self.puzzle().session.log(), ply);
        if let Some(aimed) = aimed {
            self.board.aim(&aimed);
        }
        self.open_lens(ply, cx);
    }

    fn open_lens(&mut self, ply: usize, cx: &mut Context) {
        let mut coaching = Coaching::default();
        coaching.study(self.puzzle().session.log(), ply, cx);
        coaching.open_lens(cx);
        self.coaching = Some(coaching);
    }
}
