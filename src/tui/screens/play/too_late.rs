//! A search that can no longer be won: the game says so, and offers to teach the way.

use super::Play;
use super::offers::Offer;
use super::wait::{Lateness, Wait};
use crate::games::Seating;
use crate::session::lone_person;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};

const HOW_TO_WIN: usize = 0;
const BUTTONS: usize = 2;

impl Play {
    pub(super) fn update_lateness(&mut self, cx: &Context) {
        let session = &self.game.session;
        let is_seeking = matches!(self.wait, Wait::Person)
            && lone_person(&session.players).is_some()
            && session.start().mode().seating == Seating::Seeking;
        let search = session.position().search().filter(|_| is_seeking);
        if search.is_none_or(|guesses| guesses.used < guesses.bound) {
            self.lateness = Lateness::InTime;
        } else if matches!(self.lateness, Lateness::InTime) {
            self.lateness = Lateness::Asking {
                selected: HOW_TO_WIN,
                held_until: cx.now + cx.reaction_time(),
            };
        }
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
            // The game stays among the unfinished ones.
            Action::Confirm if *selected == HOW_TO_WIN => {
                cx.go(Offer::HowToWin.navigation(&self.game.session, &self.matchup, cx));
            }
            Action::Confirm => self.lateness = Lateness::KeepsLooking,
            _ => {
                *selected = (action.as_vertical().in_list(*selected, BUTTONS)).unwrap_or(*selected)
            }
        }
        true
    }
}

pub(super) fn labels(text: &Text) -> [String; BUTTONS] {
    [
        Offer::HowToWin.label(text),
        text.late_keep_looking().to_string(),
    ]
}

/// In place of the board's.
pub(super) fn bindings(text: &Text) -> [Binding; 4] {
    [
        KeyGroup::LeftRight.does(&text.do_choose()),
        KeyGroup::UpDown.does(&text.do_choose()).for_help(),
        KeyGroup::Enter.does(&text.do_confirm()),
        KeyGroup::Digits.does(&text.do_type()),
    ]
}
