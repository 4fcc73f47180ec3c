//! Draws a challenge: the board alone while it asks, then under the lens.

use super::{Challenge, Phase};
use crate::text::{Text, Tone};
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::banner;
use crate::tui::widgets::status::Status;

impl Challenge {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let is_asking = self.phase == Phase::Asking;
        let mut scene = Scene {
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
        let streak = self.tally.streak.to_string();
        if is_asking {
            status.draw(p, &mut area);
            banner::draw(p, &mut area, &[&headline, &p.text.banner_yours()], &streak);
            return self.board.draw(p, area, &scene);
        }
        scene.lens = Some(self.coaching.lens(p.now));
        let mut caption = self.coaching.caption(p, self.board.aimed());
        if self.phase == Phase::Refuted && !self.move_in_words.is_empty() {
            // The move on the board is the opponent's, whose check mark would read as praise.
            caption.sentences.truncate(1);
        }
        caption.headlines = vec![headline];
        caption.tone = if self.phase == Phase::Refuted {
            Tone::Bad
        } else {
            Tone::Good
        };
        status.draw_tightly(p, &mut area);
        caption.draw(p, &mut area, &streak);
        p.hotspot(area, None, Some(Action::Confirm));
        self.board.draw(p, area, &scene);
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
}
