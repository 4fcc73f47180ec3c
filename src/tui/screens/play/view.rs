//! Draws a game in progress.

use super::wait::{Lateness, Wait};
use super::{Play, ending};
use crate::games::{Game, Turn};
use crate::text::{Text, Tone};
use crate::tui::art::confetti;
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, board_view};

impl Play {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let session = &self.game.session;
        let arrival = self.arrival.progress(p.now);
        let has_arrived = arrival >= 1.0;
        let has_cursor = matches!(self.wait, Wait::Person | Wait::Previewing { .. });
        let mut scene = Scene {
            has_preview: has_cursor && has_arrived,
            is_interactive: matches!(self.wait, Wait::Person) && has_arrived,
            arrival,
            ..Scene::still(p.text.seat_names(session))
        };
        if matches!(self.wait, Wait::Over) && has_arrived {
            return self.draw_ending(p, area, &scene);
        }
        if let Some(selected) = self.late_button() {
            return self.draw_too_late(p, area, &scene, selected);
        }
        let ply = self.revealed_ply(has_arrived);
        let status = self.status(p, ply, &scene.names);
        let score = banner::score(session.position_at(ply));
        if self.shows_lens {
            scene.lens = Some(self.coaching.lens(p.now));
            let aimed = self.board.aimed().filter(|_| scene.has_preview);
            let caption = self.coaching.caption(p, aimed);
            status.draw_tightly(p, &mut area);
            caption.draw(p, &mut area, &score);
        } else {
            status.draw(p, &mut area);
            let [title, short_title] = self.titles(p.text, has_arrived, &scene.names);
            banner::draw(p, &mut area, &[&title, &short_title], &score);
        }
        if matches!(self.wait, Wait::NextRound(None)) {
            p.hotspot(area, None, Some(Action::Confirm));
        }
        self.cast.draw(p, area, &*self.board, &scene);
    }

    fn draw_ending(&self, p: &mut Painter, page: Area, scene: &Scene) {
        let face = self.cast.lead();
        let face_columns = face.map_or(0, |_| {
            ending::face_columns(page, self.board.least_columns())
        });
        let room = ending::draw(p, page, &self.game.session, &self.offers, face_columns);
        match face.filter(|_| face_columns > 0) {
            Some(face) => {
                self.board.draw(p, room.board, scene);
                face.draw_in(p, room.face);
            }
            None => board_view::draw(p, room.board, &*self.board, scene),
        }
        let progress = self.confetti.progress(p.now);
        if progress < 1.0 {
            confetti::draw(p, page, progress);
        }
    }

    /// How many moves the words may tell of: while a roll is in the air, nothing gives it away.
    fn revealed_ply(&self, has_arrived: bool) -> usize {
        let steps = self.game.session.steps();
        match steps.last() {
            Some(last) if !has_arrived && last.before.turn() == Turn::Chance => steps.len() - 1,
            _ => steps.len(),
        }
    }

    fn status(&self, p: &Painter, ply: usize, names: &[String; 2]) -> Status {
        let session = &self.game.session;
        let note = if self.coaching.is_thinking() && self.hints_asked > 0 {
            Some((p.busy(&p.text.thinking()), Tone::Info))
        } else {
            self.note.clone()
        };
        let is_rolling = ply < session.steps().len();
        let news = if is_rolling && session.position_at(ply).is_between_rounds() {
            String::new()
        } else {
            p.text.news(session, ply)
        };
        let prompt = self.prompt(p, names);
        Status { note, news, prompt }
    }

    /// The banner's title, and one to fall back on if that is too long.
    fn titles(&self, text: &Text, has_arrived: bool, names: &[String; 2]) -> [String; 2] {
        let session = &self.game.session;
        let titles = match (session.turn(), session.position().match_points()) {
            _ if matches!(self.lateness, Lateness::KeepsLooking) => {
                [text.late_keep_looking(), text.late_keep_looking()]
            }
            (Turn::Player(seat), _) if matches!(self.wait, Wait::Person) => {
                [text.banner_your_turn(&names[seat]), text.banner_yours()]
            }
            (Turn::Player(seat), _) => [text.banner_plays(&names[seat]), text.banner_wait()],
            (_, Some(points)) => {
                let round = || text.round_of(points.round, points.rounds);
                let result = points.round_result.filter(|_| has_arrived);
                match result.map(|result| result.winner()) {
                    Some(Some(seat)) => [text.banner_point(&names[seat]), round()],
                    Some(None) => [text.round_drawn(), text.round_drawn()],
                    None => [round(), round()],
                }
            }
            _ => [text.banner_over(), text.banner_over()],
        };
        titles.map(|title| title.to_string())
    }

    fn prompt(&self, p: &Painter, names: &[String; 2]) -> String {
        let (session, text) = (&self.game.session, p.text);
        let Turn::Player(seat) = session.turn() else {
            return match self.wait {
                Wait::NextRound(None) => text.ask_next_round().to_string(),
                _ => String::new(),
            };
        };
        let name = &names[seat];
        match self.wait {
            Wait::Thinking(_) => p.busy(&text.is_thinking(name)),
            _ if self.is_paused => text.paused().to_string(),
            Wait::Previewing { .. } => text.is_playing(name).to_string(),
            _ => text.prompt(session.position(), name),
        }
    }
}
