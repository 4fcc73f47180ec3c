//! Draws a replay: the board, with the timeline under it and a panel beside it.

use super::Replay;
use crate::games::{Game, Grade, Turn};
use crate::session::review::Note;
use crate::text::{Ending, Text, Tone};
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, board_view, timeline};

impl Replay {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let scene = Scene {
            lens: self.coaching.as_ref().map(|coaching| coaching.lens(p.now)),
            has_preview: self.can_play_on(),
            ..Scene::still(p.text.seat_names(&self.session))
        };
        let score = banner::score(self.session.position_at(self.ply()));

        let status = self.status(p.text, &scene.names);
        if let Some(coaching) = &self.coaching {
            status.draw_tightly(p, &mut area);
            coaching
                .caption(p, self.board.aimed())
                .draw(p, &mut area, &score);
            self.draw_timeline(p, &mut area, &scene.names);
            return self.board.draw(p, area, &scene);
        }
        status.draw(p, &mut area);
        let (headline, tone) = self.headline(p.text);
        let titles = [&*headline, &p.text.replay_title()];
        banner::draw_in_tone(p, &mut area, &titles, tone, &score);
        self.draw_timeline(p, &mut area, &scene.names);
        let panel = board_view::draw_beside_panel(p, area, &*self.board, &scene);
        self.draw_move_list(p, panel, &scene.names);
    }

    /// What the review thinks of the move on the board, or else how far the game has got.
    fn headline(&self, text: &Text) -> (String, Tone) {
        let Some(note) = self.note() else {
            let headline = match text.ending(&self.session) {
                Some(ending) if !self.can_play_on() => ending.result,
                _ => text.replay_move(self.current + 1).to_string(),
            };
            return (headline, Tone::Accent);
        };
        if self.shows_better {
            return (text.review_banner_better().to_string(), Tone::Good);
        }
        let headline = match note.grade {
            Grade::Best => text.review_banner_best(),
            Grade::Safe | Grade::Costly(_) => text.review_banner_imprecise(),
            Grade::Blunder => text.review_banner_blunder(),
            Grade::AlreadyLost => text.review_banner_lost(),
        };
        let (_, tone) = note.grade.mark();
        (headline.to_string(), tone)
    }

    /// Takes its rows off the bottom, once there is a review.
    fn draw_timeline(&self, p: &mut Painter, area: &mut Area, names: &[String; 2]) {
        // The heights of `area` from which there is room for each of these.
        const WITH_GAP: i32 = 23;
        const WITH_LENS: i32 = 27;
        const WITH_TALL_BARS: i32 = 31;
        let Some(review) = &self.review else { return };
        if self.coaching.is_some() && area.h < WITH_LENS {
            return;
        }
        if area.h >= WITH_GAP {
            area.cut_bottom(1);
        }
        let rows = if area.h >= WITH_TALL_BARS { 7 } else { 3 };
        let place = area.cut_bottom(rows).inset(1, 0);
        let go_to = |ply| Action::Focus(self.moment_of(ply));
        timeline::draw(p, place, review, self.ply(), names, go_to);
    }

    fn status(&self, text: &Text, names: &[String; 2]) -> Status {
        let Some(step) = self.session.steps().get(self.ply()) else {
            let Ending {
                result: winner,
                how,
                ..
            } = text.ending(&self.session).unwrap_or_default();
            return Status {
                note: None,
                news: how,
                prompt: winner,
            };
        };
        // The lens already gives the stake and the chances.
        let adds_to_the_lens = |note: &&Note| self.coaching.is_none() || note.stake.is_none();
        let note = self.note().filter(adds_to_the_lens).map(|note| {
            let judgement = text.judgement(note, &step.before, &names[note.seat]);
            let (_, tone) = note.grade.mark();
            (judgement, tone)
        });
        let prompt = match self.better_move_shown() {
            Some(best) => text.hint_move(text.advice(&step.before, best)).to_string(),
            None if step.before.turn() == Turn::Chance => text.news(&self.session, self.ply()),
            None => text.announcement(step, names).unwrap_or_default(),
        };
        let news = format!("{} / {}", self.current + 1, self.moments.len());
        Status { note, news, prompt }
    }
}
