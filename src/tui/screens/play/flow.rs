//! Moves a game along by itself: rolls, the computer's moves, and the waits that let people follow them.

use std::sync::PoisonError;
use std::time::Duration;

use super::Play;
use crate::arena::bot::{FaultKind, Incident};
use crate::games::{Move, Seat, Stop, Turn};
use crate::session::Player;
use crate::store::stats::lone_person;
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::motion::Motion;
use crate::tui::popup::Popup;
use crate::tui::route::Navigation;
use crate::tui::task::Task;

pub(super) enum Wait {
    Start,
    Person,
    Thinking(Task<Result<Move, Incident>>),
    /// The computer's move is previewed until this time.
    Showing(Box<Move>, Duration),
    /// A round's result is on the table: until this time, or until Enter if a person is playing.
    NextRound(Option<Duration>),
    Over,
}

impl Play {
    fn pause(&self, cx: &Context) -> Duration {
        self.fixed_pause.unwrap_or(cx.computer_pause())
    }

    /// When the game goes on by itself. It waits for whoever is reading the help.
    pub(super) fn due(&self, cx: &Context) -> Option<Duration> {
        match self.wait {
            _ if self.is_paused || cx.popup.is_some() => None,
            Wait::Showing(_, due) | Wait::NextRound(Some(due)) => Some(due),
            _ => None,
        }
    }

    pub(super) fn refresh(&mut self) {
        self.board = boards::latest(&self.game.session);
        self.hints = 0;
    }

    fn apply(&mut self, chosen: Move, cx: &Context) {
        if self.game.session.play(chosen).is_ok() {
            self.arrival = Motion::new(cx.now, cx.animation_time());
            self.refresh();
        }
    }

    pub(super) fn commit(&mut self, chosen: Move, cx: &mut Context) {
        self.apply(chosen, cx);
        self.advance(true, cx);
    }

    /// Ends the current wait early, if it is only there to be watched.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        let next = match &self.wait {
            Wait::Showing(chosen, _) => Some(Move::clone(chosen)),
            Wait::NextRound(_) => self.game.session.automatic_move(&Stop::default()),
            _ => None,
        };
        next.into_iter().for_each(|next| self.commit(next, cx));
    }

    /// Plays whatever needs no wait, then saves if there is anything new.
    pub(super) fn advance(&mut self, has_moved: bool, cx: &mut Context) {
        let before = self.game.session.steps().len();
        self.wait = loop {
            let session = &self.game.session;
            let is_instant = session.has_human() && self.pause(cx).is_zero();
            let next = match (session.turn(), session.mover()) {
                (Turn::Over(_), _) => break Wait::Over,
                (Turn::Chance, _) if session.position().is_between_rounds() => {
                    break Wait::NextRound((!session.has_human()).then(|| self.watched(cx)));
                }
                (Turn::Chance, _) => session.automatic_move(&Stop::default()),
                (_, Some(Player::Computer(_))) if session.position().is_quick_to_solve() => {
                    match session.automatic_move(&Stop::default()) {
                        Some(chosen) if !is_instant => break self.show(chosen, cx),
                        chosen => chosen,
                    }
                }
                (Turn::Player(seat), Some(Player::Computer(_) | Player::Bot(_))) => {
                    break self.think(seat, cx);
                }
                _ => None,
            };
            let Some(next) = next else { break Wait::Person };
            self.apply(next, cx);
        };
        if has_moved || self.game.session.steps().len() > before || self.outcome().is_some() {
            self.save(cx);
        }
        let session = &self.game.session;
        if let Some(winner) = session.outcome().and_then(|outcome| outcome.winner())
            && lone_person(&session.players) != Some(winner.other())
        {
            self.celebration = Motion::new(
                self.arrival.end().max(cx.now),
                cx.animation_time().mul_f32(1.4),
            );
        }
        self.consult(cx);
    }

    /// The time by which a person has seen the last move arrive, and looked at the board.
    fn watched(&self, cx: &Context) -> Duration {
        self.arrival.end().max(cx.now) + self.pause(cx)
    }

    fn show(&mut self, chosen: Move, cx: &Context) -> Wait {
        self.board.aim(&chosen);
        Wait::Showing(Box::new(chosen), self.watched(cx))
    }

    fn think(&self, seat: Seat, cx: &mut Context) -> Wait {
        let (session, bot) = (self.game.session.clone(), self.bots[seat].clone());
        Wait::Thinking(cx.spawn(move |worker| {
            match bot {
                Some(bot) => bot
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .ask(session.position(), &worker.stop),
                None => session.automatic_move(&worker.stop).map(Ok),
            }
        }))
    }

    pub(super) fn collect_move(&mut self, cx: &mut Context) {
        let Wait::Thinking(task) = &self.wait else {
            return;
        };
        match (task.take(), self.game.session.turn()) {
            (Some(Ok(chosen)), _) => self.wait = self.show(chosen, cx),
            (Some(Err(incident)), Turn::Player(seat)) => {
                let title = cx.text.end_forfeit(self.game.session.players[seat].id());
                cx.popup = Some(Popup::notice(
                    &title,
                    &cx.text.incident(&incident, self.matchup.rules.kind()),
                ));
                // A program that never started has not played, so there is no result to record.
                if incident.fault.kind() == FaultKind::CannotStart {
                    return cx.go(Navigation::Back);
                }
                self.game.session.forfeit = Some(seat);
                self.advance(true, cx);
            }
            _ => {}
        }
    }
}
