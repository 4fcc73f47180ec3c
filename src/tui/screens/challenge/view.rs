//! Draws a challenge: the board alone while it asks, then with the coach's panel.

use super::{Challenge, Phase};
use crate::games::Move;
use crate::text::{Text, Tone};
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, board_view};

impl Challenge {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let is_asking = self.phase == Phase::Asking;
        let scene = Scene {
            is_interactive: is_asking,
            arrival: self.arrival.progress(p.now),
            ..Scene::still(p.text.seat_names(&self.session))
        };
        let headline = self.headline(p.text);
        let status = Status {
            note: self.note(p.text),
            news: headline.clone(),
            prompt: self.move_in_words.clone(),
        };
        status.draw(p, &mut area);
        banner::draw(p, &mut area, &[&headline], &self.tally.streak.to_string());
        if is_asking {
            return board_view::draw(p, area, &*self.board, &scene);
        }
        p.hotspot(area, None, Some(Action::Confirm));
        let panel = board_view::draw_beside_panel(p, area, &*self.board, &scene);
        self.coach_panel.draw(p, panel, self.explained_move());
    }

    fn headline(&self, text: &Text) -> String {
        match self.phase {
            Phase::Asking => return text.lesson(self.lesson).question,
            Phase::Solved => text.challenge_right(),
            Phase::Refuted => text.challenge_wrong(),
            Phase::Solution => text.challenge_solution(),
        }
        .to_string()
    }

    fn note(&self, text: &Text) -> Option<(String, Tone)> {
        let words = text.lesson(self.lesson);
        match self.phase {
            Phase::Asking => words.situation.map(|situation| (situation, Tone::Muted)),
            Phase::Refuted => None,
            Phase::Solved | Phase::Solution => Some((words.idea, Tone::Info)),
        }
    }

    /// A refutation explains the player's move, not the reply that the board shows.
    fn explained_move(&self) -> Option<Move> {
        match self.session.steps().first() {
            Some(step) if self.phase == Phase::Refuted => Some(step.played.clone()),
            _ => self.board.aimed(),
        }
    }
}
