//! A search that can no longer be won: the player keeps looking, or gives up and sees the secret.

use std::time::Duration;

use super::Play;
use super::flow::Wait;
use crate::games::Seating;
use crate::session::lone_person;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};

const KEEP_LOOKING: usize = 0;
const GIVE_UP: usize = 1;

/// Whether a search has used up its guesses, and what the player has made of that.
#[derive(Default)]
pub(super) enum Lateness {
    #[default]
    InTime,
    Asking {
        selected: usize,
        /// Until then, an Enter was meant for one more guess. `Screen::shows_result` would do,
        /// but that it drops the guesses that were typed ahead.
        held_until: Duration,
    },
    KeepsLooking,
}

impl Play {
    pub(super) fn update_lateness(&mut self, cx: &Context) {
        let session = &self.game.session;
        let is_seeking = matches!(self.wait, Wait::Person)
            && lone_person(&session.players).is_some()
            && session.start().mode().seating == Seating::Seeking;
        let search = session.position().search().filter(|_| is_seeking);
        if search.is_none_or(|guesses| guesses.used < guesses.bound) {
            self.lateness = Lateness::InTime;
        } else if !self.is_too_late() {
            self.lateness = Lateness::Asking {
                selected: KEEP_LOOKING,
                held_until: cx.now + cx.reaction_time(),
            };
        }
    }

    pub(super) fn is_too_late(&self) -> bool {
        !matches!(self.lateness, Lateness::InTime)
    }

    /// The chosen button, while they are in view. The lens says "too late" in its own way.
    pub(super) fn late_button(&self) -> Option<usize> {
        match self.lateness {
            Lateness::Asking { selected, .. } if !self.shows_lens => Some(selected),
            _ => None,
        }
    }

    /// Returns whether the action was for the buttons.
    pub(super) fn act_on_late_buttons(&mut self, action: &Action, cx: &mut Context) -> bool {
        let Lateness::Asking {
            selected,
            held_until,
        } = &mut self.lateness
        else {
            return false;
        };
        match action {
            Action::Back | Action::Undo | Action::Redo | Action::Lens => return false,
            _ if self.shows_lens || matches!(action, Action::Type(_) | Action::Hint) => {
                self.lateness = Lateness::KeepsLooking;
                return false;
            }
            Action::Confirm if cx.now < *held_until => *held_until = cx.now + cx.reaction_time(),
            Action::Confirm if *selected == GIVE_UP => self.give_up(cx),
            Action::Confirm => self.lateness = Lateness::KeepsLooking,
            Action::Left | Action::Up | Action::Home => *selected = KEEP_LOOKING,
            Action::Right | Action::Down | Action::End => *selected = GIVE_UP,
            Action::Focus(button) => *selected = *button,
            _ => {}
        }
        true
    }

    pub(super) fn give_up(&mut self, cx: &mut Context) {
        self.game.session.give_up();
        self.reset_board();
        self.board.reveal();
        self.advance(true, cx);
    }
}

pub(super) fn labels(text: &Text) -> [String; 2] {
    [text.late_keep_looking(), text.late_give_up()].map(|label| label.to_string())
}

/// In place of the board's.
pub(super) fn bindings(text: &Text) -> [Binding; 4] {
    [
        KeyGroup::LeftRight.does(&text.do_choose()),
        KeyGroup::UpDown.does(&text.do_choose()).for_help(),
        KeyGroup::Enter.does(&text.do_confirm()),
        KeyGroup::Digits.does(&text.do_type()).for_help(),
    ]
}
