//! A finished game on its real board, step by step, and its review.

mod view;

use std::time::Duration;

use crate::games::{Computer, Game, Grade, Level, Move, Turn};
use crate::session::review::{Note, Review};
use crate::session::{Player, Session};
use crate::text::Text;
use crate::tui::boards::{self, Board, Scene};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::{BUSY_FRAME, busy, earliest};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::{Task, take_finished};
use crate::tui::widgets::{Coaching, left_seat};

pub(super) struct Replay {
    session: Session,
    /// The plies worth a look: each choice, each round's result, and the end.
    moments: Vec<usize>,
    /// The index of the moment on the board.
    current: usize,
    board: Box<dyn Board>,
    review: Option<Review>,
    review_task: Option<Task<Review>>,
    /// Whether the board shows the better move instead of the one played.
    shows_better: bool,
    /// While the lens is open.
    coaching: Option<Coaching>,
}

impl Replay {
    pub(super) fn new(session: Session) -> Self {
        let end = session.steps().len();
        let is_worth_a_look = |&ply: &usize| {
            let position = session.position_at(ply);
            position.turn() != Turn::Chance || position.is_between_rounds()
        };
        Self {
            moments: (0..end).filter(is_worth_a_look).chain([end]).collect(),
            current: 0,
            board: boards::at(session.log(), 0),
            session,
            review: None,
            review_task: None,
            shows_better: false,
            coaching: None,
        }
    }

    pub(super) fn with_review(session: Session, cx: &mut Context) -> Self {
        let mut replay = Self::new(session);
        replay.start_review(cx);
        replay
    }

    fn start_review(&mut self, cx: &mut Context) {
        let session = self.session.clone();
        self.review_task = Some(cx.spawn(move |worker| Review::of(&session, &worker.stop)));
    }

    fn ply(&self) -> usize {
        self.moments[self.current]
    }

    fn moment_of(&self, ply: usize) -> usize {
        self.moments.partition_point(|&earlier| earlier < ply)
    }

    fn note_at(&self, moment: usize) -> Option<&Note> {
        self.review.as_ref()?.note_at(self.moments[moment])
    }

    /// What the review says of the move on the board.
    fn note(&self) -> Option<&Note> {
        self.note_at(self.current)
    }

    fn better_move_shown(&self) -> Option<&Move> {
        let note = self.note()?;
        self.shows_better.then_some(&note.best)
    }

    /// The moment that an action leads to. Tab goes round the mistakes.
    fn moment_after(&self, action: &Action) -> usize {
        let (current, count) = (self.current, self.moments.len());
        let mut round = (1..=count).map(|ahead| (current + ahead) % count);
        let is_mistake = |&moment: &usize| self.note_at(moment).is_some_and(Note::is_mistake);
        let moment = match action {
            Action::Left => current.checked_sub(1),
            Action::Right => Some(current + 1),
            Action::Next => round.find(is_mistake),
            Action::Previous => round.rfind(|moment| *moment != current && is_mistake(moment)),
            _ => action.in_list(current, count),
        };
        moment.unwrap_or(current)
    }

    fn go_to(&mut self, moment: usize, cx: &mut Context) {
        if moment != self.current {
            self.shows_better = false;
        }
        self.current = moment.min(self.moments.len() - 1);
        let ply = self.ply();
        let mut board = boards::at(self.session.log(), ply);
        let played = self.session.steps().get(ply).map(|step| &step.played);
        if let Some(shown) = self.better_move_shown().or(played) {
            board.aim(shown);
        }
        self.board = board;
        if let Some(coaching) = &mut self.coaching {
            coaching.study(self.session.log(), ply, cx);
        }
    }

    fn toggle_lens(&mut self, cx: &Context) {
        self.shows_better = false;
        if self.coaching.take().is_none() {
            self.coaching.insert(Coaching::default()).open_lens(cx);
        }
    }

    /// Up and Down open the lens, then show the better move if there was one, then close it.
    fn offers_better_move(&self) -> bool {
        self.coaching.is_some() && !self.shows_better && self.note().is_some_and(Note::is_mistake)
    }

    fn scene(&self, text: &Text, now: Duration) -> Scene {
        Scene {
            lens: self.coaching.as_ref().map(|coaching| coaching.lens(now)),
            left: left_seat(&self.session),
            has_preview: self.can_play_on(),
            ..Scene::still(text.seat_names(&self.session))
        }
    }

    fn can_play_on(&self) -> bool {
        self.ply() < self.session.steps().len()
    }

    fn play_from_here(&self, cx: &mut Context) {
        let mut session = self.session.rewound(self.ply());
        for player in &mut session.players {
            // The history keeps no command, so the computer stands in for a bot.
            if matches!(player, Player::Bot(bot) if bot.words.is_empty()) {
                *player = Player::Computer(Computer::standard(Level::Perfect));
            }
        }
        // Practice goes back to where it was started from.
        if session.is_practice {
            return cx.go(Navigation::Replace(Route::PlayFrom(Box::new(session))));
        }
        cx.go(Navigation::Home);
        cx.open(Route::PlayFrom(Box::new(session)));
    }
}

impl Screen for Replay {
    fn sentence(&self, cx: &Context) -> String {
        let (session, text) = (&self.session, &cx.text);
        let coaching = self.coaching.as_ref();
        if self.review_task.is_some() || coaching.is_some_and(Coaching::is_thinking) {
            return busy(&text.thinking(), cx.now);
        }
        let Some(step) = session.steps().get(self.ply()) else {
            let ending = text.ending(session).unwrap_or_default();
            return format!("{} {}", ending.result, ending.how);
        };
        if let Some(best) = self.better_move_shown() {
            return text
                .review_better(text.advice(&step.before, best))
                .to_string();
        }
        let reading = coaching.and_then(|coaching| coaching.sentence(text, self.board.aimed()));
        let judged = self.note().filter(|note| note.grade != Grade::Best);
        (reading.or_else(|| Some(text.judgement(judged?, &step.before))))
            .or_else(|| text.announcement(step, &text.seat_names(session)))
            .unwrap_or_else(|| text.news(session, self.ply()))
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 1, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let lens = (self.coaching.as_ref()).map_or(text.do_why(), |_| text.do_hide());
        let better = self.offers_better_move().then(|| text.do_better_move());
        let is_coached = self.session.start().game().is_coached();
        let mut bindings = vec![KeyGroup::LeftRight.does(&text.do_move())];
        if is_coached {
            let review = match self.review {
                Some(_) => KeyGroup::Tab.does(&text.do_next_mistake()),
                None => KeyGroup::Letter('v', Action::Review).does(&text.do_review()),
            };
            bindings.extend([
                KeyGroup::UpDown.does(better.as_ref().unwrap_or(&lens)),
                review.for_help(),
                KeyGroup::Letter('x', Action::Lens).does(&lens).for_help(),
            ]);
        }
        if self.can_play_on() {
            bindings.push(KeyGroup::Enter.does(&text.do_play_from_here()));
        } else if is_coached && self.review.is_none() {
            bindings.push(KeyGroup::Enter.does(&text.do_review()));
        }
        bindings.push(KeyGroup::Escape.does(&text.do_back()));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let mut help = vec![cx.text.about_replay().to_string()];
        if self.session.start().game().is_coached() {
            help.extend([String::new(), cx.text.about_review().to_string()]);
        }
        help
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let mut moment = self.current;
        match action {
            Action::Back if self.review_task.is_some() => self.review_task = None,
            Action::Back => return cx.go(Navigation::Back),
            Action::Confirm if self.can_play_on() => return self.play_from_here(cx),
            Action::Review | Action::Confirm if self.review.is_none() => self.start_review(cx),
            Action::Up | Action::Down if self.offers_better_move() => self.shows_better = true,
            Action::Up | Action::Down | Action::Lens => self.toggle_lens(cx),
            _ => moment = self.moment_after(&action),
        }
        self.go_to(moment, cx);
    }

    fn on_shown(&mut self, cx: &mut Context) {
        self.go_to(self.current, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(coaching) = &mut self.coaching {
            coaching.collect();
        }
        if let Some(review) = take_finished(&mut self.review_task) {
            let turning_point = review.turning_point.map(|ply| self.moment_of(ply));
            self.review = Some(review);
            self.go_to(turning_point.unwrap_or(self.current), cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let coaching = self.coaching.as_ref();
        earliest([
            self.review_task.is_some().then_some(cx.now + BUSY_FRAME),
            coaching.and_then(|coaching| coaching.next_tick(cx.now)),
        ])
    }
}
