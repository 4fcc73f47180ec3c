//! Moves a game along by itself: rolls, the computer's moves, and the waits that let people follow
//! them.

use std::sync::PoisonError;
use std::time::Duration;

use super::Play;
use super::ending::{Offer, Offers};
use crate::arena::bot::{Incident, Ruling, Unanswered};
use crate::games::{Move, Seat, Stop, Turn};
use crate::session::{Player, lone_person};
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::motion::Motion;
use crate::tui::popup::Popup;
use crate::tui::route::Navigation;
use crate::tui::task::Task;

/// How many times as long as a move's animation the confetti lasts.
const CONFETTI_LENGTH: f32 = 1.4;

/// What the game is waiting for.
pub(super) enum Wait {
    /// The screen has not been shown yet.
    NotStarted,
    Person,
    /// The computer or a bot is choosing its move.
    Thinking(Task<Result<Move, Unanswered>>),
    /// The computer's move is shown on the board before it is made.
    Previewing {
        chosen: Box<Move>,
        until: Duration,
    },
    /// A round's result is on the table: until this time, or until Enter if a person is playing.
    NextRound(Option<Duration>),
    Over,
}

impl Play {
    fn pause_length(&self, cx: &Context) -> Duration {
        if self.is_demo {
            cx.demo_pause()
        } else {
            cx.computer_pause()
        }
    }

    /// The time by which a person has seen the last move arrive, and looked at the board.
    fn end_of_pause(&self, cx: &Context) -> Duration {
        self.arrival.end().max(cx.now) + self.pause_length(cx)
    }

    /// When the game goes on by itself. It waits for whoever is reading a panel.
    pub(super) fn wait_deadline(&self, cx: &Context) -> Option<Duration> {
        match self.wait {
            _ if self.is_paused || self.pause.is_some() || cx.popup.is_some() => None,
            Wait::Previewing { until, .. } | Wait::NextRound(Some(until)) => Some(until),
            _ => None,
        }
    }

    /// Ends the current wait, if it is only there to be watched.
    pub(super) fn end_wait(&mut self, cx: &mut Context) {
        let next = match &self.wait {
            Wait::Previewing { chosen, .. } => Some(Move::clone(chosen)),
            Wait::NextRound(_) => self.game.session.automatic_move(&Stop::default()),
            _ => None,
        };
        if let Some(next) = next {
            self.play_and_advance(next, cx);
        }
    }

    /// Starts afresh on the position that the game has reached.
    pub(super) fn reset_board(&mut self) {
        self.board = boards::latest(self.game.session.log());
        self.hints_asked = 0;
    }

    fn play(&mut self, chosen: Move, cx: &Context) {
        if self.game.session.play(chosen).is_ok() {
            self.arrival = Motion::new(cx.now, cx.animation_time());
            self.reset_board();
        }
    }

    pub(super) fn play_and_advance(&mut self, chosen: Move, cx: &mut Context) {
        self.play(chosen, cx);
        self.advance(true, cx);
    }

    /// Plays whatever needs no wait, then saves if there is anything new.
    pub(super) fn advance(&mut self, has_changed: bool, cx: &mut Context) {
        let moves_before = self.game.session.steps().len();
        self.wait = self.play_until_wait(cx);
        if has_changed || self.game.session.steps().len() > moves_before || self.is_over() {
            cx.save_game(&self.game);
        }
        self.cast.follow(&self.game.session, self.arrival.end(), cx);
        if self.is_over() {
            self.pause = None;
            self.offers = Offers::after(&self.game.session, cx);
        }
        self.update_lateness(cx);
        self.celebrate(cx);
        self.update_coach(cx);
    }

    /// Back from another screen, where a visitor may have given their name.
    pub(super) fn renew_offers(&mut self, cx: &Context) {
        if !self.offers.all.contains(&Offer::Sign) || cx.is_unsigned_visitor() {
            return;
        }
        self.offers = Offers::after(&self.game.session, cx);
        cx.put_signature(&mut self.matchup.players);
        cx.put_signature(&mut self.game.session.players);
    }

    /// Throws confetti once the last move has arrived, if the game has ended in a way that earns it.
    pub(super) fn celebrate(&mut self, cx: &Context) {
        if self.deserves_confetti() {
            let start = self.arrival.end().max(cx.now);
            self.confetti = Motion::new(start, cx.animation_time().mul_f32(CONFETTI_LENGTH));
        }
    }

    fn play_until_wait(&mut self, cx: &mut Context) -> Wait {
        let skips_previews = self.has_human() && self.pause_length(cx).is_zero();
        loop {
            let session = &self.game.session;
            let next = match (session.turn(), session.mover()) {
                (Turn::Over(_), _) => return Wait::Over,
                (Turn::Chance, _) if session.position().is_between_rounds() => {
                    return Wait::NextRound((!self.has_human()).then(|| self.end_of_pause(cx)));
                }
                (Turn::Chance, _) => session.automatic_move(&Stop::default()),
                (_, Some(Player::Computer(_))) if boards::is_quick_to_solve(session.position()) => {
                    match session.automatic_move(&Stop::default()) {
                        Some(chosen) if !skips_previews => return self.preview(chosen, cx),
                        chosen => chosen,
                    }
                }
                (Turn::Player(seat), Some(Player::Computer(_) | Player::Bot(_))) => {
                    return self.start_thinking(seat, cx);
                }
                _ => None,
            };
            match next {
                Some(next) => self.play(next, cx),
                None => return Wait::Person,
            }
        }
    }

    /// Any win does, but the machine's over a person.
    fn deserves_confetti(&self) -> bool {
        let session = &self.game.session;
        let winner = session.outcome().and_then(|outcome| outcome.winner());
        winner.is_some_and(|winner| lone_person(&session.players) != Some(winner.other()))
    }

    fn preview(&mut self, chosen: Move, cx: &Context) -> Wait {
        self.board.aim(&chosen);
        Wait::Previewing {
            chosen: Box::new(chosen),
            until: self.end_of_pause(cx),
        }
    }

    fn start_thinking(&self, seat: Seat, cx: &mut Context) -> Wait {
        let session = self.game.session.clone();
        let bot = self.bots[seat].clone();
        let task = cx.spawn(move |worker| match bot {
            Some(bot) => {
                let mut bot = bot.lock().unwrap_or_else(PoisonError::into_inner);
                Some(bot.ask(session.position(), &worker.stop))
            }
            None => session.automatic_move(&worker.stop).map(Ok),
        });
        Wait::Thinking(task)
    }

    /// Takes the move that was being thought about, if it is ready.
    pub(super) fn collect_move(&mut self, cx: &mut Context) {
        let Wait::Thinking(task) = &self.wait else {
            return;
        };
        match (task.take(), self.game.session.turn()) {
            (Some(Ok(chosen)), _) => self.wait = self.preview(chosen, cx),
            (Some(Err(Unanswered::Failed(incident))), Turn::Player(seat)) => {
                self.forfeit(seat, &incident, cx);
            }
            (Some(Err(Unanswered::Trouble(trouble))), _) => {
                let report = [cx.text.trouble(trouble)];
                cx.popup = Some(Popup::notice(&cx.text.trouble_title(), &report));
                cx.go(Navigation::Back);
            }
            _ => {}
        }
    }

    fn forfeit(&mut self, seat: Seat, incident: &Incident, cx: &mut Context) {
        let title = cx.text.end_forfeit(self.game.session.players[seat].id());
        let report = cx.text.incident(incident, self.matchup.options.game());
        cx.popup = Some(Popup::notice(&title, &report));
        match incident.settle(&mut self.game.session) {
            Ruling::Forfeit => self.advance(true, cx),
            Ruling::NoGame => cx.go(Navigation::Back),
        }
    }
}
