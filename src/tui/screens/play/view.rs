//! A game on screen: its stage and its sentence, and whatever lies over them.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::StatefulWidget;

use super::ending::EndingView;
use super::flow::Wait;
use super::pause::PauseView;
use super::{Play, too_late};
use crate::games::{Position, Seat, Turn};
use crate::text::Text;
use crate::tui::boards::Scene;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::motion::busy;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Buttons, Plate, SeatView, Stage, left_seat};

impl StatefulWidget for View<'_, Play> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self {
            screen: play, look, ..
        } = self;
        let session = &play.game.session;
        let scene = &play.scene(look.text, look.now);
        let left = scene.left;
        let stage = Stage {
            game: session.start().game(),
            board: play.board.widget(scene, look),
            seats: [left, left.other()].map(|seat| play.seat(seat, scene, look)),
        };

        if play.shows_ending(look.now) {
            EndingView { play, stage, left }.render(area, buf, targets);
        } else if let Some(selected) = play.late_button() {
            let rows = [Fill(1), Length(Plate::rows(look))];
            let [above, buttons] = area.layout(&Layout::vertical(rows));
            stage.render(above, buf, targets);
            Buttons::new(&too_late::labels(look.text), selected, look)
                .render(buttons, buf, targets);
        } else {
            if matches!(play.wait, Wait::NextRound(None)) {
                targets.add(area, None, Some(Action::Confirm));
            }
            stage.render(area, buf, targets);
        }
        if let Some(pause) = &play.pause {
            PauseView { pause, look }.render(area, buf, targets);
        }
    }
}

impl Play {
    pub(super) fn has_arrived(&self, now: Duration) -> bool {
        now >= self.arrival.end()
    }

    fn shows_ending(&self, now: Duration) -> bool {
        matches!(self.wait, Wait::Over) && self.has_arrived(now)
    }

    pub(super) fn scene(&self, text: &Text, now: Duration) -> Scene {
        let has_cursor = self.has_arrived(now) && self.late_button().is_none();
        let has_lens = self.shows_lens && !self.shows_ending(now);
        Scene {
            left: left_seat(&self.game.session),
            has_preview: has_cursor && matches!(self.wait, Wait::Person | Wait::Previewing { .. }),
            is_interactive: has_cursor && matches!(self.wait, Wait::Person),
            arrival: self.arrival.progress(now),
            lens: has_lens.then(|| self.coaching.lens(now)),
            ..Scene::still(text.seat_names(&self.game.session))
        }
    }

    /// While a move is on its way, nothing gives away what it will bring.
    fn known_position(&self, now: Duration) -> &Position {
        let session = &self.game.session;
        match session.steps().last() {
            Some(last) if !self.has_arrived(now) => &last.before,
            _ => session.position(),
        }
    }

    pub(super) fn seat<'a>(&self, seat: Seat, scene: &'a Scene, look: Look<'a>) -> SeatView<'a> {
        let (session, position) = (&self.game.session, self.known_position(look.now));
        let mut view = SeatView::of(session, seat, position, &scene.names[seat], look);
        if let Some(companion) = self.cast.at(seat) {
            view.face = companion.face(look.now);
            view.remark = (self.board.bubble(look.text))
                .filter(|_| seat != scene.left)
                .or_else(|| companion.remark(look.text, look.now))
                .filter(|_| self.pause.is_none());
        }
        view
    }

    /// The one thing that most needs saying.
    pub(super) fn current_sentence(&self, cx: &Context) -> String {
        let (session, text, now) = (&self.game.session, &cx.text, cx.now);
        let scene = self.scene(text, now);
        if self.pause.is_some() {
            return String::new();
        }
        if let Some(ending) = text.ending(session).filter(|_| self.shows_ending(now)) {
            return format!("{} {}", ending.result, ending.how);
        }
        if self.late_button().is_some() {
            return text.late_no_guess_left().to_string();
        }
        if self.coaching.is_thinking() {
            return busy(&text.thinking(), now);
        }
        let aimed = self.board.aimed().filter(|_| scene.has_preview);
        let reading = || {
            let reading = self
                .coaching
                .sentence(text, aimed)
                .filter(|_| self.shows_lens)?;
            // Under the lens the seats are plates, with no bubble for the answer.
            Some(match self.board.bubble(text) {
                Some(answer) if !session.steps().is_empty() => format!("{answer} {reading}"),
                _ => reading,
            })
        };
        let words = (self.note.clone())
            .or_else(|| self.board.sentence(text, &scene))
            .or_else(reading);
        words.unwrap_or_else(|| match (&self.wait, session.turn()) {
            (Wait::Thinking(_), Turn::Player(seat)) => {
                busy(&text.is_thinking(&scene.names[seat]), now)
            }
            _ if self.is_paused => text.paused().to_string(),
            (Wait::NextRound(_), _) if self.has_arrived(now) => {
                text.news(session, session.steps().len())
            }
            // With no animation, nothing else shows what the opponent has just done.
            _ if !cx.settings.animation && !session.steps().is_empty() => {
                text.news(session, session.steps().len())
            }
            _ => text.rule(&self.matchup.options),
        })
    }
}
