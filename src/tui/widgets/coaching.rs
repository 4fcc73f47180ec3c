//! Keeps the coach for the position on the board, for hints and for the lens.

use std::rc::Rc;
use std::time::Duration;

use crate::games::{Coach, Game, Move, Position, Stop, Turn};
use crate::session::MoveLog;
use crate::text::{Reading, Text};
use crate::tui::boards::{self, Lens};
use crate::tui::context::Context;
use crate::tui::motion::{BUSY_FRAME, Motion, earliest};
use crate::tui::task::{Task, take_finished};

/// Hints grow more precise each time they are asked for. This one gives the move.
pub(crate) const LAST_HINT: u8 = 3;
/// How many times as long as a move's animation the lens takes to open.
const OPENING_LENGTH: f32 = 1.3;

#[derive(Default)]
pub(crate) struct Coaching {
    /// The position that the coach is for.
    studied: Option<Position>,
    /// The move that was played there, when the board has since moved on.
    played: Option<Move>,
    coach: Option<Rc<Coach>>,
    task: Option<Task<Coach>>,
    opening: Motion,
}

impl Coaching {
    /// Studies the choice to be made after `ply` moves or, if there is none, the last one made.
    /// A position is solved once: the cursor only looks its moves up.
    pub(crate) fn study(&mut self, log: &MoveLog, ply: usize, cx: &mut Context) {
        let seating = log.position_at(0).mode().seating;
        let is_a_choice = |&at: &usize| matches!(log.position_at(at).turn(), Turn::Player(seat) if seating.gives_choices_to(seat));
        let Some(at) = (0..=ply).rev().find(is_a_choice) else {
            *self = Self::default();
            return;
        };
        let position = log.position_at(at).clone();
        self.played = (at < ply).then(|| log.steps()[at].played.clone());
        if self.studied.as_ref() == Some(&position) {
            return;
        }
        self.studied = Some(position.clone());
        if boards::is_quick_to_solve(&position) {
            self.coach = Coach::new(&position, &Stop::default()).map(Rc::new);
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
        self.coach = Some(Rc::new(coach));
        true
    }

    /// Starts the animation with which the board turns into its lens.
    pub(crate) fn open_lens(&mut self, cx: &Context) {
        self.opening = Motion::new(cx.now, cx.animation_time().mul_f32(OPENING_LENGTH));
    }

    pub(crate) fn skip_animation(&mut self) {
        self.opening = Motion::default();
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.task.is_some()
    }

    pub(crate) fn next_tick(&self, now: Duration) -> Option<Duration> {
        earliest([
            self.is_thinking().then_some(now + BUSY_FRAME),
            self.opening.next_frame(now),
        ])
    }

    pub(crate) fn coach(&self) -> Option<&Coach> {
        self.coach.as_deref()
    }

    pub(crate) fn lens(&self, now: Duration) -> Lens {
        Lens {
            coach: self.coach.clone(),
            played: self.played.clone(),
            opening: self.opening.progress(now),
            marks_best_moves: false,
            tells_the_secret: true,
        }
    }

    /// About the move that was played or, while the choice is still open, the one that is `aimed`.
    pub(crate) fn reading(&self, text: &Text, aimed: Option<Move>) -> Option<Reading> {
        let chosen = self.played.clone().or(aimed);
        Some(text.reading(self.coach()?, chosen.as_ref()))
    }

    /// The lens in one sentence: what the move does or, while none is aimed, how things stand.
    pub(crate) fn sentence(&self, text: &Text, aimed: Option<Move>) -> Option<String> {
        let has_move = self.played.is_some() || aimed.is_some();
        let reading = self.reading(text, aimed)?;
        Some(if has_move {
            reading.sentence()
        } else {
            reading.position
        })
    }
}
