//! Help during a game: hints and the lens. Either marks the game as assisted.

use super::Play;
use crate::games::Seat;
use crate::tui::context::Context;
use crate::tui::widgets::coaching::{Coaching, LAST_HINT};

impl Play {
    /// Whether a person has choices that the coach can help with.
    pub(super) fn offers_hints(&self) -> bool {
        let seating = self.matchup.options.mode().seating;
        let is_choosing_person = |seat: Seat| {
            self.game.session.players[seat].is_human() && seating.gives_choices_to(seat)
        };
        Seat::BOTH.into_iter().any(is_choosing_person)
    }

    pub(super) fn toggle_lens(&mut self, cx: &mut Context) {
        self.shows_lens = !self.shows_lens;
        // The lens says more than a hint.
        self.note = None;
        self.mark_assisted(cx);
        self.update_coach(cx);
        if self.shows_lens {
            self.coaching.open_lens(cx);
        }
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        self.hints_asked = self.hints_asked.saturating_add(1);
        self.mark_assisted(cx);
        self.update_coach(cx);
        self.show_hint(cx);
    }

    pub(super) fn dismiss_coach(&mut self) {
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
