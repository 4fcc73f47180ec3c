//! Challenges: find the winning move, again and again.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::games::{Computer, GameKind, Grade, Lesson, Level, Move, Random, Seat, Stream};
use crate::session::{Name, Player, Session};
use crate::store::RosterChange;
use crate::tui::art::Headline;
use crate::tui::boards::{self, Board, Reaction, Scene};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::{Motion, earliest};
use crate::tui::route::Navigation;
use crate::tui::screen::{Screen, View};
use crate::tui::targets::Targets;
use crate::tui::widgets::{Coaching, LAST_HINT, SeatView, Stage};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum ChallengePhase {
    Asking,
    Solved,
    /// The board shows the reply that punishes the move or, where there is none, the move itself.
    Refuted,
    /// The board shows the move that was missed.
    Solution,
}

/// The right answers so far.
#[derive(Clone, Copy, Default)]
struct RightAnswers {
    /// In all, which decides the lesson.
    solved: u32,
    /// In a row.
    streak: u32,
}

pub(super) struct Challenge {
    name: Name,
    lesson: Lesson,
    tally: RightAnswers,
    session: Session,
    board: Box<dyn Board>,
    coaching: Coaching,
    phase: ChallengePhase,
    /// The reply or the solution that the board shows, or why an answer was refused.
    note: Option<String>,
    arrival: Motion,
}

impl Challenge {
    pub(super) fn first(lesson: Lesson, name: Name, cx: &mut Context) -> Self {
        Self::new(lesson, name, RightAnswers::default(), cx)
    }

    fn new(lesson: Lesson, name: Name, tally: RightAnswers, cx: &mut Context) -> Self {
        let seed = cx.next_seed();
        let puzzle = lesson.puzzle(&mut Random::new(seed, Stream::Start, 0));
        let players = [
            Player::Human(name.clone()),
            Player::Computer(Computer::standard(Level::Perfect)),
        ];
        let session = Session::new(puzzle, players, seed);
        let mut coaching = Coaching::default();
        coaching.study(session.log(), 0, cx);
        Self {
            name,
            lesson,
            tally,
            board: boards::latest(session.log()),
            session,
            coaching,
            phase: ChallengePhase::Asking,
            note: None,
            arrival: Motion::default(),
        }
    }

    fn game(&self) -> GameKind {
        self.lesson.game
    }

    fn answer(&mut self, chosen: Move, cx: &mut Context) {
        let grade = self.coaching.coach().and_then(|coach| coach.grade(&chosen));
        self.coaching.open_lens(cx);
        if grade == Some(Grade::Best) {
            return self.count_success(cx);
        }
        self.phase = ChallengePhase::Refuted;
        self.tally.streak = 0;
        // Where chance decides, no reply is sure to punish a mistake, and a search has no reply.
        if grade == Some(Grade::Blunder) && self.game().is_duel() {
            self.refute(chosen, cx);
        }
    }

    fn count_success(&mut self, cx: &mut Context) {
        self.phase = ChallengePhase::Solved;
        self.tally.solved += 1;
        self.tally.streak += 1;
        let change = RosterChange::Streak(self.name.clone(), self.game(), self.tally.streak);
        cx.change_roster(change);
    }

    fn refute(&mut self, chosen: Move, cx: &mut Context) {
        if self.session.play(chosen).is_err() {
            return;
        }
        self.arrival = Motion::new(cx.now, cx.animation_time());
        self.board = boards::latest(self.session.log());
        self.coaching.study(self.session.log(), 1, cx);
        if self.session.outcome().is_none()
            && let Some(coach) = self.coaching.coach()
        {
            self.board.aim(&coach.best_move());
            let reply = cx.text.advice(self.session.position(), &coach.best_move());
            self.note = Some(cx.text.challenge_reply(reply).to_string());
        }
    }

    fn show_solution(&mut self, cx: &mut Context) {
        self.phase = ChallengePhase::Solution;
        self.board = boards::at(self.session.log(), 0);
        self.coaching.study(self.session.log(), 0, cx);
        if let Some(coach) = self.coaching.coach() {
            self.board.aim(&coach.best_move());
            self.note = Some(cx.text.hint(coach, LAST_HINT));
        }
    }
}

impl Screen for Challenge {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let best = cx.roster.best_streak(&self.name, self.game());
        let title = format!(
            "{} · {}",
            cx.text.challenges_title(),
            cx.text.lesson(self.lesson).name
        );
        Some(Heading {
            title,
            detail: cx
                .text
                .challenge_streak(self.tally.streak, best)
                .to_string(),
        })
    }

    fn sentence(&self, cx: &Context) -> String {
        let (text, note) = (&cx.text, self.note.clone());
        let lesson = text.lesson(self.lesson);
        match self.phase {
            ChallengePhase::Asking => note.unwrap_or_else(|| {
                let rule = || text.rule(&self.session.start().options());
                format!(
                    "{} {}",
                    lesson.situation.unwrap_or_else(rule),
                    lesson.question
                )
            }),
            ChallengePhase::Solved => format!("{} {}", text.challenge_right(), lesson.idea),
            ChallengePhase::Refuted => {
                let effect = || self.coaching.reading(text, self.board.aimed())?.effect;
                let why = note.or_else(|| effect().map(|(_, words)| words));
                format!("{} {}", text.challenge_wrong(), why.unwrap_or_default())
            }
            ChallengePhase::Solution => format!("{} {}", note.unwrap_or_default(), lesson.idea),
        }
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 1, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.phase {
            ChallengePhase::Asking => self.board.bindings(&cx.text),
            ChallengePhase::Refuted => vec![KeyGroup::Enter.does(&cx.text.do_solution())],
            ChallengePhase::Solved | ChallengePhase::Solution => {
                vec![KeyGroup::Enter.does(&cx.text.do_next_challenge())]
            }
        };
        bindings.push(KeyGroup::Escape.does(&cx.text.do_back()));
        bindings
    }

    fn has_unsaved_work(&self, _: &Context) -> bool {
        self.tally.streak > 0
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        cx.text.rules_in_full(&self.session.start().options())
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.phase) {
            (Action::Back, _) => cx.go(Navigation::Back),
            (Action::Aim(chosen), ChallengePhase::Asking) => self.board.aim(&chosen),
            (action, ChallengePhase::Asking) => {
                self.note = None;
                match self.board.act(&action, &cx.text) {
                    Reaction::Play(chosen) => self.answer(chosen, cx),
                    Reaction::Refuse(reason) => self.note = Some(reason),
                    Reaction::Stay | Reaction::PlayTyped(_) => {}
                }
            }
            (Action::Confirm, ChallengePhase::Refuted) => self.show_solution(cx),
            (Action::Confirm, _) => {
                *self = Self::new(
                    self.lesson.after(self.tally.solved),
                    self.name.clone(),
                    self.tally,
                    cx,
                )
            }
            _ => {}
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([
            self.arrival.next_frame(cx.now),
            self.coaching.next_tick(cx.now),
        ])
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.arrival = Motion::default();
        self.coaching.skip_animation();
    }

    fn shows_result(&self, cx: &Context) -> bool {
        let is_moving = cx.now < self.arrival.end() || self.coaching.lens(cx.now).opening < 1.0;
        self.phase != ChallengePhase::Asking && !is_moving
    }
}

impl StatefulWidget for View<'_, Challenge> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (challenge, look) = (self.screen, self.look);
        let is_asking = challenge.phase == ChallengePhase::Asking;
        let scene = &Scene {
            is_interactive: is_asking,
            arrival: challenge.arrival.progress(look.now),
            lens: (!is_asking).then(|| challenge.coaching.lens(look.now)),
            ..Scene::still(look.text.seat_names(&challenge.session))
        };
        let (session, position) = (&challenge.session, challenge.session.position());
        let seat = |seat: Seat| SeatView {
            score: None,
            ..SeatView::of(session, seat, position, &scene.names[seat], look)
        };
        let stage = Stage {
            game: challenge.game(),
            board: challenge.board.widget(scene, look),
            seats: Seat::BOTH.map(seat),
        };

        if !is_asking {
            targets.add(area, None, Some(Action::Confirm));
        }
        if challenge.phase != ChallengePhase::Solved {
            return stage.render(area, buf, targets);
        }
        // The lens needs all of a small window.
        let height = look.size.pick(0, 6, 11);
        stage.render_below(height, area, buf, targets);
        let streak = look.text.challenge_in_a_row(challenge.tally.streak);
        Headline::new(&[&streak], look).render(Rect { height, ..area }, buf);
    }
}
