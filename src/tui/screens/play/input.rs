//! The keys of a game, and what they do.

use super::flow::Wait;
use super::{Play, pause, too_late};
use crate::games::{Game, Seat, Turn};
use crate::session::{Session, Step};
use crate::text::{Cue, Text};
use crate::tui::boards::Reaction;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;
use crate::tui::widgets::{Coaching, LAST_HINT};

impl Play {
    /// The keys until the game is over.
    pub(super) fn game_bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        if !self.has_human() {
            return self.spectator_bindings(text);
        }
        let mut bindings = match self.wait {
            _ if self.pause.is_some() => pause::bindings(text).into(),
            Wait::NextRound(_) => vec![KeyGroup::Enter.does(&text.do_next_round())],
            _ if self.late_button().is_some() => too_late::bindings(text).into(),
            _ => self.board.bindings(text),
        };
        if self.offers_hints() {
            bindings.push(
                KeyGroup::Letter('i', Action::Hint)
                    .does(&text.do_hint())
                    .for_help(),
            );
        }
        bindings.extend(self.lens_binding(text).map(Binding::for_help));
        bindings.extend([
            KeyGroup::Letter('u', Action::Undo)
                .does(&text.do_undo())
                .for_help(),
            KeyGroup::Letter('r', Action::Redo)
                .does(&text.do_redo())
                .for_help(),
        ]);
        if self.pause.is_none() {
            bindings.push(KeyGroup::Escape.does(&text.do_pause()));
            if !cx.is_demo && !self.has_begun() {
                bindings.push(KeyGroup::Interrupt.does(&text.do_quit()));
            }
        }
        bindings
    }

    /// Whether a person has made a move.
    pub(super) fn has_begun(&self) -> bool {
        let session = &self.game.session;
        let is_by_a_person = |step: &Step| matches!(step.before.turn(), Turn::Player(seat) if session.players[seat].is_human());
        session.steps().iter().any(is_by_a_person)
    }

    fn spectator_bindings(&self, text: &Text) -> Vec<Binding> {
        let pause = if self.is_paused {
            text.do_resume()
        } else {
            text.do_pause()
        };
        let mut bindings = vec![
            KeyGroup::Space.does(&pause),
            KeyGroup::Enter.does(&text.do_step()),
        ];
        bindings.extend(self.lens_binding(text));
        bindings.push(KeyGroup::Escape.does(&text.do_back()));
        bindings
    }

    pub(super) fn handle(&mut self, action: &Action, cx: &mut Context) {
        if *action == Action::Agreed {
            return self.leave(cx);
        }
        if let Some(pause) = self.pause.take() {
            return self.act_on_pause(pause, action, cx);
        }
        let follows_typed_move = std::mem::take(&mut self.follows_typed_move);
        if self.act_on_late_buttons(action, cx) {
            return;
        }
        match (action, &self.wait) {
            (Action::Back, _) => self.back_out(cx),
            (Action::Confirm, Wait::Over | Wait::Person) if follows_typed_move => {}
            (Action::Confirm, Wait::Over) => self.press_button(cx),
            (_, Wait::Over) => self.offers.move_selection(action),
            (Action::Lens, _) => self.toggle_lens(cx),
            (Action::Undo, _) => self.undo_or_redo(Session::undo, &cx.text.nothing_to_undo(), cx),
            (Action::Redo, _) => self.undo_or_redo(Session::redo, &cx.text.nothing_to_redo(), cx),
            (Action::Hint, Wait::Person) => self.ask_for_hint(cx),
            (Action::Aim(chosen), Wait::Person) => self.board.aim(chosen),
            (_, Wait::Person) => self.act_on_board(action, cx),
            (Action::Toggle, _) if !self.has_human() => self.is_paused = !self.is_paused,
            (Action::Confirm, _) => self.end_wait(cx),
            _ => {}
        }
    }

    /// Esc stops a coach that is still thinking, pauses a person's game, and otherwise leaves.
    fn back_out(&mut self, cx: &mut Context) {
        if !self.has_human() || self.is_over() {
            self.leave(cx);
        } else if self.coaching.is_thinking() && !self.is_busy() {
            self.dismiss_coach();
        } else {
            self.open_pause();
        }
    }

    pub(super) fn leave(&self, cx: &mut Context) {
        if self.has_human() && !self.game.session.is_practice {
            cx.go(Navigation::Home);
        } else {
            cx.go(Navigation::Back);
        }
    }

    fn undo_or_redo(&mut self, change: fn(&mut Session) -> bool, refusal: &str, cx: &mut Context) {
        let moves_before = self.game.session.steps().len();
        if change(&mut self.game.session) {
            self.note = None;
            self.reset_board();
            self.advance(true, cx);
            if self.game.session.steps().len() < moves_before {
                self.cast.react(Cue::Objects, cx);
            }
        } else {
            self.note = Some(refusal.to_owned());
        }
    }

    fn act_on_board(&mut self, action: &Action, cx: &mut Context) {
        let reaction = self.board.act(action, &cx.text);
        self.follows_typed_move = matches!(reaction, Reaction::PlayTyped(_));
        match reaction {
            // The lens has something to say of each move.
            Reaction::Stay if self.shows_lens => self.note = None,
            Reaction::Stay => {}
            Reaction::Refuse(reason) => self.note = Some(reason),
            Reaction::Play(chosen) | Reaction::PlayTyped(chosen) => {
                self.note = None;
                self.play_and_advance(chosen, cx);
                // The app itself holds back an Enter that comes on the heels of the result.
                self.follows_typed_move &= !self.is_over() || cx.reaction_time().is_zero();
            }
        }
    }

    fn press_button(&self, cx: &mut Context) {
        if let Some(offer) = self.offers.chosen() {
            cx.go(offer.navigation(&self.game.session, &self.matchup, cx));
        }
    }
}

/// Hints and the lens, either of which marks the game as assisted.
impl Play {
    /// Whether a person has choices that the coach can help with.
    pub(super) fn offers_hints(&self) -> bool {
        let seating = self.matchup.options.mode().seating;
        let is_choosing_person = |seat: Seat| {
            self.game.session.players[seat].is_human() && seating.gives_choices_to(seat)
        };
        self.is_coached() && Seat::BOTH.into_iter().any(is_choosing_person)
    }

    pub(super) fn is_coached(&self) -> bool {
        self.matchup.options.game().is_coached()
    }

    fn lens_binding(&self, text: &Text) -> Option<Binding> {
        let lens = KeyGroup::Letter('x', Action::Lens);
        self.is_coached().then(|| lens.does(&text.do_why()))
    }

    fn toggle_lens(&mut self, cx: &mut Context) {
        self.shows_lens = !self.shows_lens;
        // The lens says more than a hint.
        self.note = None;
        self.mark_assisted(cx);
        self.update_coach(cx);
        if self.shows_lens {
            self.coaching.open_lens(cx);
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        self.hints_asked = self.hints_asked.saturating_add(1);
        self.mark_assisted(cx);
        self.update_coach(cx);
        self.show_hint(cx);
    }

    fn dismiss_coach(&mut self) {
        self.coaching = Coaching::default();
        self.shows_lens = false;
        self.hints_asked = 0;
    }

    /// Has the coach study the position on the board, if anyone wants its advice.
    pub(super) fn update_coach(&mut self, cx: &mut Context) {
        if self.shows_lens || self.hints_asked > 0 {
            let session = &self.game.session;
            self.coaching
                .study(session.log(), session.steps().len(), cx);
        }
    }

    /// Shows the hint that was asked for, if the coach is ready.
    pub(super) fn show_hint(&mut self, cx: &Context) {
        let Some(coach) = self.coaching.coach().filter(|_| self.hints_asked > 0) else {
            return;
        };
        self.note = Some(cx.text.hint(coach, self.hints_asked));
        if self.hints_asked >= LAST_HINT {
            self.board.aim(&coach.best_move());
        }
    }

    fn mark_assisted(&mut self, cx: &mut Context) {
        if self.game.session.assisted {
            return;
        }
        self.game.session.assisted = true;
        if !self.game.session.steps().is_empty() {
            cx.save_game(&self.game);
        }
    }
}
