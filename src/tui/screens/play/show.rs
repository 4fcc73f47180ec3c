//! A game as the show has it: the board alone, at a pace of its own.

use std::time::Duration;

use super::Play;
use super::cast::Cast;
use super::wait::Wait;
use crate::games::{Game, Seat, Turn};
use crate::session::{Matchup, Session};
use crate::tui::art::faces::Mood;
use crate::tui::boards::Scene;
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};

impl Play {
    pub(crate) fn for_show(matchup: Matchup, shows_lens: bool, cx: &mut Context) -> Self {
        Self {
            is_demo: true,
            // The show has faces of its own.
            cast: Cast::default(),
            shows_lens,
            ..Self::new(matchup, cx)
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.game.session
    }

    /// Whose move is arriving or about to be made or, at the end, who has won.
    pub(crate) fn seat_in_view(&self, now: Duration) -> Seat {
        let session = self.session();
        let last_mover = session
            .steps()
            .iter()
            .rev()
            .find_map(|step| match step.before.turn() {
                Turn::Player(seat) => Some(seat),
                _ => None,
            });
        let seat = match session.turn() {
            _ if !self.has_arrived(now) => last_mover,
            Turn::Player(seat) => Some(seat),
            Turn::Over(outcome) => outcome.winner(),
            Turn::Chance => last_mover,
        };
        seat.unwrap_or(Seat::First)
    }

    /// It tells only what anyone can see.
    pub(crate) fn mood_in_show(&self, seat: Seat, now: Duration) -> Mood {
        let is_in_view = seat == self.seat_in_view(now);
        match self.session().turn() {
            _ if !self.has_arrived(now) && is_in_view => Mood::Moving,
            _ if !self.has_arrived(now) => Mood::Calm,
            Turn::Over(outcome) if outcome.winner() == Some(seat) => Mood::Gloating,
            Turn::Over(outcome) if outcome.winner().is_some() => Mood::Sulking,
            Turn::Player(_) if is_in_view => Mood::Thinking,
            _ => Mood::Calm,
        }
    }

    /// The board and, under it, what has just happened or what the lens says.
    pub(crate) fn draw_in_show(&self, p: &mut Painter, mut area: Area) {
        let session = self.session();
        let has_arrived = self.has_arrived(p.now);
        let mut scene = Scene {
            has_preview: has_arrived && matches!(self.wait, Wait::Previewing { .. }),
            arrival: self.arrival.progress(p.now),
            ..Scene::still(p.text.seat_names(session))
        };
        let ending = p.text.ending(session).filter(|_| has_arrived);
        if self.shows_lens && ending.is_none() {
            scene.lens = Some(self.coaching.lens(p.now));
            let aimed = self.board.aimed().filter(|_| scene.has_preview);
            self.coaching.caption(p, aimed).draw_sentences(p, &mut area);
        } else if let Some(ending) = ending {
            p.centre(area.cut_bottom(1), &ending.result, p.theme.good.bold());
        } else {
            area.cut_bottom(1);
        }
        self.board.draw(p, area, &scene);
    }
}
