//! A search that can no longer be won: the game says so, and offers to teach the way.

use super::Play;
use super::offers::Offer;
use super::wait::{Lateness, Wait};
use crate::games::Seating;
use crate::session::lone_person;
use crate::text::{Text, Tone};
use crate::tui::boards::Scene;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::spacing::is_tall;
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, buttons};

const HOW_TO_WIN: usize = 0;
const BUTTONS: usize = 2;
/// For the large letters, in a window that has no banner.
const HEADLINE_ROWS: i32 = 4;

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

    pub(super) fn draw_too_late(
        &self,
        p: &mut Painter,
        mut area: Area,
        scene: &Scene,
        selected: usize,
    ) {
        let text = p.text;
        let gap = i32::from(is_tall(p));
        area.cut_bottom(gap);
        let labels = [
            Offer::HowToWin.label(text),
            text.late_keep_looking().to_string(),
        ];
        buttons::draw(p, area.cut_bottom(1), &labels, selected);
        let session = &self.game.session;
        let status = Status {
            note: None,
            news: text.news(session, session.steps().len()),
            prompt: text.late_no_guess_left().to_string(),
        };
        status.draw_tightly(p, &mut area);
        let titles: [&str; 2] = [&text.late_headline(), &text.late_headline_short()];
        if banner::has_room(p) {
            banner::draw_in_tone(p, &mut area, &titles, Tone::Bad, "");
        } else {
            let rows = if p.lacks_half_blocks {
                1
            } else {
                HEADLINE_ROWS
            };
            p.headline(area.cut_top(rows), &titles, 1, (p.theme.bad, p.theme.bad));
        }
        let scene = Scene {
            has_preview: false,
            is_interactive: false,
            ..scene.clone()
        };
        self.cast.draw(p, area, &*self.board, &scene);
    }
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
