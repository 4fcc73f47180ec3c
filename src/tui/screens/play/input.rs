//! The keys of a game, and what they do.

use super::wait::Wait;
use super::{Play, too_late};
use crate::session::Session;
use crate::text::{Cue, Text, Tone};
use crate::tui::boards::Reaction;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;

impl Play {
    /// The keys until the game is over.
    pub(super) fn game_bindings(&self, text: &Text) -> Vec<Binding> {
        if !self.has_human() {
            return self.spectator_bindings(text);
        }
        let mut bindings = Vec::new();
        if matches!(self.wait, Wait::NextRound(_)) {
            bindings.push(KeyGroup::Enter.does(&text.do_next_round()));
        } else {
            match self.late_button() {
                Some(_) => bindings.extend(too_late::bindings(text)),
                None => bindings.extend(self.board.bindings(text)),
            }
            if self.offers_hints() {
                bindings.push(KeyGroup::Letter('i', Action::Hint).does(&text.do_hint()));
            }
        }
        bindings.extend([
            KeyGroup::Letter('x', Action::Lens).does(&if self.shows_lens {
                text.do_hide()
            } else {
                text.do_why()
            }),
            KeyGroup::Letter('u', Action::Undo).does(&text.do_undo()),
            KeyGroup::Letter('r', Action::Redo).does(&text.do_redo()),
            KeyGroup::Escape.does(&if self.game.session.is_practice {
                text.do_back()
            } else {
                text.do_menu()
            }),
        ]);
        bindings
    }

    fn spectator_bindings(&self, text: &Text) -> Vec<Binding> {
        let pause = if self.is_paused {
            text.do_resume()
        } else {
            text.do_pause()
        };
        vec![
            KeyGroup::Space.does(&pause),
            KeyGroup::Enter.does(&text.do_step()),
            KeyGroup::Letter('x', Action::Lens).does(&text.do_why()),
            KeyGroup::Escape.does(&text.do_back()),
        ]
    }

    pub(super) fn handle(&mut self, action: &Action, cx: &mut Context) {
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

    /// Esc stops a coach that is still thinking, and otherwise leaves the game.
    fn back_out(&mut self, cx: &mut Context) {
        if self.has_human() && self.coaching.is_thinking() && !self.is_busy() {
            self.dismiss_coach();
        } else if self.has_human() && !self.game.session.is_practice {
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
            self.note = Some((refusal.to_owned(), Tone::Muted));
        }
    }

    fn act_on_board(&mut self, action: &Action, cx: &mut Context) {
        let reaction = self.board.act(action, &cx.text);
        self.follows_typed_move = matches!(reaction, Reaction::PlayTyped(_));
        match reaction {
            Reaction::Stay => {}
            Reaction::Refuse(reason) => self.note = Some((reason, Tone::Bad)),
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
