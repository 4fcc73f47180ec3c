//! A finished game on its real board, step by step, and its review.

use std::time::Duration;

use ratatui::layout::Alignment;

use crate::games::{Computer, Game, Level, Seat, Turn};
use crate::session::review::{Note, Review};
use crate::session::{Player, Session};
use crate::text::layout::shorten;
use crate::text::{Text, Tone};
use crate::tui::boards::{self, Board, Scene};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::motion::{BUSY_FRAME, earliest};
use crate::tui::paint::{Area, Painter, window};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::{Task, take_finished};
use crate::tui::widgets::coach_panel::CoachPanel;
use crate::tui::widgets::game_heading::game_heading;
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, board_view, timeline};

pub(crate) struct Replay {
    session: Session,
    /// The plies worth a look: each choice, each round's result, and the end.
    stops: Vec<usize>,
    stop: usize,
    board: Box<dyn Board>,
    review: Option<Review>,
    reviewing: Option<Task<Review>>,
    /// Whether the board shows the better move instead of the one played.
    shows_better: bool,
    why: Option<CoachPanel>,
}

impl Replay {
    pub(crate) fn new(session: Session) -> Self {
        let end = session.steps().len();
        let is_a_stop = |&ply: &usize| {
            session.position_at(ply).turn() != Turn::Chance
                || session.position_at(ply).is_between_rounds()
        };
        let stops = (0..end).filter(is_a_stop).chain([end]).collect();
        let board = boards::at(&session, 0);
        Self {
            session,
            stops,
            stop: 0,
            board,
            review: None,
            reviewing: None,
            shows_better: false,
            why: None,
        }
    }

    pub(super) fn with_review(session: Session, cx: &mut Context) -> Self {
        let mut replay = Self::new(session);
        replay.start_review(cx);
        replay
    }

    fn start_review(&mut self, cx: &mut Context) {
        let session = self.session.clone();
        self.reviewing = Some(cx.spawn(move |worker| Review::of(&session, &worker.stop)));
    }

    fn ply(&self) -> usize {
        self.stops[self.stop]
    }

    fn note(&self) -> Option<&Note> {
        self.review.as_ref()?.note_at(self.ply())
    }

    fn go_to(&mut self, stop: usize, cx: &mut Context) {
        self.shows_better &= stop == self.stop;
        self.stop = stop.min(self.stops.len() - 1);
        let ply = self.ply();
        self.board = boards::at(&self.session, ply);
        let better = self
            .note()
            .filter(|_| self.shows_better)
            .map(|note| note.best.clone());
        better
            .or(self
                .session
                .steps()
                .get(ply)
                .map(|step| step.played.clone()))
            .inspect(|shown| self.board.aim(shown));
        self.why
            .iter_mut()
            .for_each(|why| why.study(&self.session, ply, cx));
    }

    fn stop_of(&self, ply: usize) -> usize {
        self.stops.partition_point(|&stop| stop < ply)
    }

    fn mistakes(&self) -> Vec<usize> {
        self.review
            .iter()
            .flat_map(|review| &review.notes)
            .filter(|note| note.is_mistake())
            .map(|note| self.stop_of(note.ply))
            .collect()
    }

    fn play_from_here(&self, cx: &mut Context) {
        let mut session = self.session.rewound(self.ply());
        // The history keeps no command, so the computer stands in for a bot.
        for player in session
            .players
            .iter_mut()
            .filter(|player| matches!(player, Player::Bot(bot) if bot.words.is_empty()))
        {
            *player = Player::Computer(Computer::standard(Level::Perfect));
        }

        cx.go(Navigation::Home);
        cx.open(Route::PlayFrom(Box::new(session)));
    }

    fn can_play_on(&self) -> bool {
        self.ply() < self.session.steps().len()
    }

    fn status(&self, text: &Text, names: &[String; 2]) -> Status {
        let Some(step) = self.session.steps().get(self.ply()) else {
            let (prompt, news) = text.ending(&self.session).unwrap_or_default();
            return Status {
                note: None,
                news,
                prompt,
            };
        };
        let exact = self
            .review
            .as_ref()
            .and_then(|review| review.fortune)
            .is_none_or(|fortune| fortune.exact);
        let note = self.note().map(|note| {
            (
                text.judgement(note, &step.before, &names[note.seat], exact),
                Text::mark(note.grade).1,
            )
        });
        let prompt = match self.note().filter(|_| self.shows_better) {
            Some(note) => text
                .hint_move(text.advice(&step.before, &note.best))
                .to_string(),
            None if step.before.turn() == Turn::Chance => text.news(&self.session, self.ply()),
            None => text.deed(&step.before, &step.played, names),
        };
        Status {
            note,
            news: format!("{} / {}", self.stop + 1, self.stops.len()),
            prompt,
        }
    }

    fn draw_summary(
        &self,
        p: &mut Painter,
        inside: &mut Area,
        review: &Review,
        names: &[String; 2],
    ) {
        let text = p.text;
        let verdict = match (
            review.turning_point.map(|ply| self.stop_of(ply) + 1),
            review.fortune,
        ) {
            (Some(number), None) => Some(text.review_turning(number)),
            (Some(number), Some(_)) => Some(text.review_costliest(number)),
            (None, None) => Some(text.review_clean()),
            (None, Some(_)) => None,
        };
        verdict.inspect(|verdict| {
            p.paragraph(inside, Alignment::Left, verdict, p.theme.accent.bold())
        });
        if let Some(fortune) = review.fortune {
            let figures = |seat: Seat| {
                [-fortune.cost[seat], [fortune.luck, -fortune.luck][seat]]
                    .map(|points| text.points(points, fortune.exact))
            };
            let titles = [
                text.review_choices().to_string(),
                text.review_luck().to_string(),
            ];
            for (name, [choices, luck]) in [
                (&*text.review_points(), titles),
                (&names[0], figures(Seat::First)),
                (&names[1], figures(Seat::Second)),
            ] {
                let mut row = inside.cut_top(1);
                p.right(row.cut_right(8), &luck, p.theme.text);
                p.right(row.cut_right(8), &choices, p.theme.text);
                p.left(row, &shorten(name, row.w as usize), p.theme.muted);
            }
        }
        inside.cut_top(1);
    }

    fn draw_moves(&self, p: &mut Painter, panel: Area, names: &[String; 2]) {
        let text = p.text;
        let mut inside = p.panel(
            panel,
            &if self.review.is_some() {
                text.end_review()
            } else {
                text.replay_moves()
            },
            Tone::Accent,
        );
        if self.reviewing.is_some() {
            p.left(inside.cut_top(2), &p.busy(&text.thinking()), p.theme.info);
        }
        self.review
            .iter()
            .for_each(|review| self.draw_summary(p, &mut inside, review, names));
        let shown = window(self.stop, self.stops.len(), inside.h);
        p.more(inside, shown.start > 0, shown.end < self.stops.len());
        for (stop, &ply) in self
            .stops
            .iter()
            .enumerate()
            .take(shown.end)
            .skip(shown.start)
        {
            let (line, position) = (inside.cut_top(1), self.session.position_at(ply));
            let (ink, mut row) = p.list_row(line, stop == self.stop);
            p.hotspot(line, None, Some(Action::Focus(stop)));
            if let Some((mark, tone)) = self
                .review
                .as_ref()
                .and_then(|review| review.note_at(ply))
                .map(|note| Text::mark(note.grade))
            {
                p.right(
                    row.cut_right(2),
                    mark,
                    if stop == self.stop { ink } else { p.tone(tone) },
                );
            }
            let label = match (position.turn(), self.session.steps().get(ply)) {
                (Turn::Player(seat), Some(step)) => format!(
                    "{} {}",
                    shorten(&names[seat], if row.w > 36 { 16 } else { 5 }),
                    text.jotting(position, &step.played)
                ),
                (_, Some(_)) => text.news(&self.session, ply),
                (_, None) => text.banner_over().to_string(),
            };
            p.left(
                row,
                &shorten(&format!("{:>2} {label}", stop + 1), row.w as usize),
                ink,
            );
        }
    }
}

impl Screen for Replay {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(game_heading(
            &self.session,
            self.session.position_at(self.ply()),
            &cx.text,
        ))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = vec![Chord::LeftRight.does(&text.do_move())];
        bindings.extend(
            self.note()
                .filter(|note| note.is_mistake())
                .map(|_| Chord::UpDown.does(&text.do_compare())),
        );
        bindings.extend(
            (self.review.is_none())
                .then(|| Chord::Letter('v', Action::Review).does(&text.do_review())),
        );
        bindings.extend(
            self.can_play_on()
                .then(|| Chord::Enter.does(&text.do_play_from_here())),
        );
        bindings.push(Chord::Letter('x', Action::Why).does(&text.do_why()));
        bindings.extend(
            (!self.mistakes().is_empty()).then(|| Chord::Tab.does(&text.do_next_mistake())),
        );
        bindings.push(Chord::Escape.does(&text.do_back()));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![
            cx.text.about_replay().to_string(),
            String::new(),
            cx.text.about_review().to_string(),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (mut stop, mistakes) = (self.stop, self.mistakes());
        match action {
            Action::Back if self.reviewing.is_some() => self.reviewing = None,
            Action::Back => return cx.go(Navigation::Back),
            Action::Confirm if self.can_play_on() => return self.play_from_here(cx),
            Action::Review => self.start_review(cx),
            Action::Why => {
                self.why = if self.why.is_some() {
                    None
                } else {
                    Some(CoachPanel::default())
                }
            }
            Action::Up | Action::Down => self.shows_better = !self.shows_better,
            Action::Left => stop = stop.saturating_sub(1),
            Action::Right => stop += 1,
            Action::Next => {
                stop = *mistakes
                    .iter()
                    .find(|&&at| at > stop)
                    .or(mistakes.first())
                    .unwrap_or(&stop)
            }
            Action::Previous => {
                stop = *mistakes
                    .iter()
                    .rfind(|&&at| at < stop)
                    .or(mistakes.last())
                    .unwrap_or(&stop)
            }
            _ => stop = action.in_list(stop, self.stops.len()).unwrap_or(stop),
        }
        self.go_to(stop, cx);
    }

    fn on_shown(&mut self, cx: &mut Context) {
        self.go_to(self.stop, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.why.as_mut().map(CoachPanel::collect);
        if let Some(review) = take_finished(&mut self.reviewing) {
            let stop = review
                .turning_point
                .map_or(self.stop, |ply| self.stop_of(ply));
            self.review = Some(review);
            self.go_to(stop, cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([
            self.reviewing.as_ref().map(|_| cx.now + BUSY_FRAME),
            self.why.as_ref().and_then(|why| why.next_tick(cx.now)),
        ])
    }

    fn draw(&self, p: &mut Painter, mut area: Area, _: &Context) {
        let scene = Scene {
            has_preview: self.can_play_on(),
            ..Scene::still(p.text.seat_names(&self.session))
        };
        self.status(p.text, &scene.names).draw(p, &mut area);
        let title = if self.review.is_some() {
            p.text.end_review()
        } else {
            p.text.replay_title()
        };
        banner::draw(
            p,
            &mut area,
            &[&title],
            &banner::score(self.session.position_at(self.ply())),
        );
        // The Why panel needs the rows of the timeline in a small window.
        if let Some(review) = self
            .review
            .as_ref()
            .filter(|_| self.why.is_none() || area.h > 26)
        {
            area.cut_bottom(i32::from(area.h > 22));
            let rows = area.cut_bottom(if area.h > 30 { 7 } else { 3 }).inset(1, 0);
            timeline::draw(p, rows, review, self.ply(), &scene.names, |ply| {
                Action::Focus(self.stop_of(ply))
            });
        }
        let panel = board_view::draw_beside_panel(p, area, &*self.board, &scene);
        match &self.why {
            Some(why) => why.draw(p, panel, self.board.aimed()),
            None => self.draw_moves(p, panel, &scene.names),
        }
    }
}
