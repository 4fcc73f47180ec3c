//! Keeps the coach for the position on the board, and draws the Why panel from it.

use std::time::Duration;

use ratatui::layout::Alignment;

use crate::games::Coach;
use crate::games::{Game, Move, Position, Stop, Turn};
use crate::session::Session;
use crate::text::Tone;
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::motion::BUSY_FRAME;
use crate::tui::paint::{Area, Painter};
use crate::tui::task::{Task, take_finished};

/// Hints grow more precise each time they are asked for. This one gives the move.
pub(crate) const LAST_HINT: u8 = 3;

#[derive(Default)]
pub(crate) struct CoachPanel {
    /// The position that the coach is for.
    studied: Option<Position>,
    /// The move that was played there, when the board has since moved on.
    played: Option<Move>,
    coach: Option<Coach>,
    task: Option<Task<Coach>>,
}

impl CoachPanel {
    /// Studies the choice to be made after `ply` moves or, if there is none, the last one made.
    /// A position is solved once: the cursor only looks its moves up.
    pub(crate) fn study(&mut self, session: &Session, ply: usize, cx: &mut Context) {
        let seating = session.start().mode().seating;
        let is_a_choice = |&at: &usize| matches!(session.position_at(at).turn(), Turn::Player(seat) if seating.gives_choices_to(seat));
        let Some(at) = (0..=ply).rev().find(is_a_choice) else {
            *self = Self::default();
            return;
        };
        let position = session.position_at(at).clone();
        self.played = (at < ply).then(|| session.steps()[at].played.clone());
        if self.studied.as_ref() == Some(&position) {
            return;
        }
        self.studied = Some(position.clone());
        if boards::is_quick_to_solve(&position) {
            self.coach = Coach::new(&position, &Stop::default());
            self.task = None;
        } else {
            self.coach = None;
            self.task = Some(cx.spawn(move |worker| Coach::new(&position, &worker.stop)));
        }
    }

    /// Returns whether an answer has just come.
    pub(crate) fn collect(&mut self) -> bool {
        let Some(coach) = take_finished(&mut self.task) else {
            return false;
        };
        self.coach = Some(coach);
        true
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.task.is_some()
    }

    pub(crate) fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.is_thinking().then_some(now + BUSY_FRAME)
    }

    pub(crate) fn coach(&self) -> Option<&Coach> {
        self.coach.as_ref()
    }

    pub(crate) fn draw(&self, p: &mut Painter, area: Area, aimed: Option<Move>) {
        let title = if self.played.is_some() {
            p.text.why_last_title()
        } else {
            p.text.why_title()
        };
        let mut inside = p.panel(area, &title, Tone::Accent);
        let explained = self.coach.as_ref().zip(self.played.clone().or(aimed));
        let explanation =
            explained.and_then(|(coach, chosen)| p.text.explain(coach, &chosen, inside.w as usize));
        let Some(mut explanation) = explanation else {
            let note = if self.is_thinking() {
                p.busy(&p.text.thinking())
            } else {
                p.text.why_nothing().to_string()
            };
            return p.paragraph(
                &mut inside.inset(0, 1),
                Alignment::Left,
                &note,
                p.theme.muted,
            );
        };
        let banner = explanation.banner.take();
        let lines = explanation.fitted(inside.h as usize);
        if lines.len() as i32 + 1 < inside.h {
            inside.cut_top(1);
        }
        for line in &lines {
            p.line(inside.cut_top(1), line);
        }
        if p.is_large()
            && inside.h >= 8
            && let Some((word, tone)) = banner
        {
            let colour = match tone {
                Tone::Good => p.theme.good,
                Tone::Bad => p.theme.bad,
                _ => p.theme.accent,
            };
            p.large_text(
                inside.inset(-1, 0).cut_bottom(8),
                &word,
                1,
                (colour, colour),
            );
        }
    }
}
