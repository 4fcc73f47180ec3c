//! "How did he do it?": the moves that decided a lost game, under the lens, and then the quest.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::StatefulWidget;

use crate::games::{Game, Seat, Turn};
use crate::quest::{Moment, story_of_defeat};
use crate::session::{Session, lone_person};
use crate::text::Character;
use crate::tui::art::{Face, Mood};
use crate::tui::boards::{self, Board, Lens, Scene};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::{BUSY_FRAME, busy, earliest};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen, View};
use crate::tui::targets::Targets;
use crate::tui::task::{Task, take_finished};
use crate::tui::widgets::{Buttons, Coaching, Plate, SeatView, Spotlight, Stage};

pub(super) struct Defeat {
    session: Session,
    loser: Seat,
    review: Option<Task<Vec<Moment>>>,
    /// Empty until the review has ended.
    story: Vec<Moment>,
    current: usize,
    board: Box<dyn Board>,
    coaching: Coaching,
}

impl Defeat {
    pub(super) fn new(session: Session, cx: &mut Context) -> Self {
        let (game, loser) = (
            session.clone(),
            lone_person(&session.players).unwrap_or(Seat::First),
        );
        Self {
            review: Some(cx.spawn(move |worker| story_of_defeat(&game, loser, &worker.stop))),
            story: Vec::new(),
            current: 0,
            board: boards::latest(session.log()),
            coaching: Coaching::default(),
            session,
            loser,
        }
    }

    fn show(&mut self, index: usize, cx: &mut Context) {
        let Some(moment) = self.story.get(index) else {
            return;
        };
        self.current = index;
        self.board = boards::at(self.session.log(), moment.ply);
        if let Some(shown) = &moment.shown {
            self.board.aim(shown);
            self.coaching.study(self.session.log(), moment.ply, cx);
        }
    }

    fn is_at_the_end(&self) -> bool {
        self.current + 1 == self.story.len()
    }
}

impl Screen for Defeat {
    fn sentence(&self, cx: &Context) -> String {
        let Some(moment) = self.story.get(self.current) else {
            return busy(&cx.text.thinking(), cx.now);
        };
        let words = moment.in_words(&self.session, self.loser, &cx.text);
        // A search and a game of chance have the reason in figures, on the lens itself.
        let start = self.session.start();
        let needs_a_reason =
            moment.is_the_better_move() && start.game().is_duel() && start.match_points().is_none();
        let reading = self.coaching.reading(&cx.text, moment.shown.clone());
        match reading.and_then(|reading| reading.effect) {
            Some((_, reason)) if needs_a_reason => format!("{words} {reason}"),
            _ => words,
        }
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 1, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            KeyGroup::LeftRight.does(&cx.text.do_defeat_move()),
            KeyGroup::Enter.does(&cx.text.do_go_on()),
            KeyGroup::Escape.does(&cx.text.do_back()),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![cx.text.about_defeat().to_string()]
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let game = self.session.start().game();
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Confirm if self.is_at_the_end() => {
                cx.go(Navigation::Replace(Route::onward(game, cx.stars(game))))
            }
            Action::Confirm | Action::Right => self.show(self.current + 1, cx),
            Action::Left => self.show(self.current.saturating_sub(1), cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.coaching.collect();
        if let Some(story) = take_finished(&mut self.review) {
            self.story = story;
            self.show(0, cx);
            self.coaching.open_lens(cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let waiting = self.review.as_ref().map(|_| cx.now + BUSY_FRAME);
        earliest([waiting, self.coaching.next_tick(cx.now)])
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.coaching.skip_animation();
    }
}

impl StatefulWidget for View<'_, Defeat> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self {
            screen: defeat,
            cx,
            look,
        } = self;
        let [stage, button] = area.layout(
            &Layout::vertical([Fill(1), Length(Plate::rows(look))])
                .spacing(look.size.pick(1, 0, 0)),
        );
        let (session, game) = (&defeat.session, defeat.session.start().game());
        let knows_the_secret = cx.stars(game).are_complete();
        let moment = defeat.story.get(defeat.current);
        let has_move = moment.is_some_and(|moment| moment.shown.is_some());
        let scene = &Scene {
            has_preview: has_move,
            lens: has_move.then(|| Lens {
                tells_the_secret: knows_the_secret,
                // Odds mean something only beside the best ones.
                marks_best_moves: session.position().match_points().is_some(),
                ..defeat.coaching.lens(look.now)
            }),
            left: defeat.loser,
            ..Scene::still(look.text.seat_names(session))
        };
        let mover = moment.map(|moment| session.position_at(moment.ply).turn());
        let seat = |seat: Seat| SeatView {
            face: match Character::of(session, seat) {
                Some(character) => Face::Character(character, Mood::Gloating.into()),
                None if seat == defeat.loser => Face::Person(Seat::First),
                None => Face::Character(Character::Computer, Mood::Calm.into()),
            },
            name: &scene.names[seat],
            spotlight: (mover == Some(Turn::Player(seat))).then_some(Spotlight::Turn),
            remark: None,
            score: None,
            look,
        };
        let label = match defeat.is_at_the_end() {
            true if knows_the_secret => look.text.defeat_recall_secret(),
            true => look.text.defeat_find_secret(),
            false => look.text.defeat_next(),
        };

        Stage {
            game,
            board: defeat.board.widget(scene, look),
            seats: [defeat.loser, defeat.loser.other()].map(seat),
        }
        .render(stage, buf, targets);
        if moment.is_some() {
            Buttons::new(&[label.to_string()], 0, look).render(button, buf, targets);
        }
    }
}
