//! The machine that learns: play it, step it, train it, reset it.

mod setup;

use std::time::Duration;

pub(super) use setup::LearnerSetup;

use crate::games::keyword::Keyword;
use crate::games::matches::learner::{Learner, MACHINE};
use crate::games::{Computer, Game, Level, Move, Outcome, Position, Random, Stream, Turn};
use crate::session::{Player, Session};
use crate::text::{Text, Tone};
use crate::tui::art::chart::{self, Curve};
use crate::tui::art::cups;
use crate::tui::boards::{self, Board, Reaction, Scene};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;
use crate::tui::widgets::form::neighbour;
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, spacing};

const TRAINING_FRAME: Duration = Duration::from_millis(50);
/// One spell of training. It ends by itself, so that a forgotten screen goes idle.
const TRAINING_GAMES: u32 = 500;

pub(super) struct LearnerScreen {
    learner: Learner,
    random: Random,
    trainer: Level,
    /// The current game, for the board to draw.
    session: Session,
    board: Box<dyn Board>,
    arrival: Motion,
    /// When the machine answers the visitor, or trains some more.
    due: Option<Duration>,
    games_to_train: u32,
    has_met_easy: bool,
}

fn session_of(learner: &Learner) -> Session {
    Session::new(
        Position::Matches(learner.game),
        [Player::Forgotten, Player::Forgotten],
        0,
    )
}

impl LearnerScreen {
    pub(super) fn new(matches: u8, max_take: u8, cx: &mut Context) -> Self {
        let learner = Learner::new(matches, max_take);
        let session = session_of(&learner);
        Self {
            learner,
            random: Random::new(cx.next_seed(), Stream::Strategy, 0),
            trainer: Level::Perfect,
            board: boards::latest(&session),
            session,
            arrival: Motion::default(),
            due: None,
            games_to_train: 0,
            has_met_easy: false,
        }
    }

    fn is_visitor_s_turn(&self) -> bool {
        self.learner.game.turn() == Turn::Player(MACHINE.other()) && self.games_to_train == 0
    }

    /// Brings the board up to date: with the move that was made, or else with a new game.
    fn follow(&mut self, cx: &Context) {
        let now = Position::Matches(self.learner.game);
        let played = self
            .session
            .position()
            .moves()
            .find(|played| self.session.position().after(played).as_ref() == Ok(&now));
        match played
            .filter(|_| self.games_to_train == 0)
            .map(|played| self.session.play(played))
        {
            Some(Ok(())) => self.arrival = Motion::new(cx.now, cx.animation_time()),
            _ => self.session = session_of(&self.learner),
        }
        self.board = boards::latest(&self.session);
    }

    fn step(&mut self, cx: &Context) {
        self.has_met_easy |= self.trainer == Level::Easy && self.is_visitor_s_turn();
        self.learner
            .step(Computer::standard(self.trainer), &mut self.random);
        self.follow(cx);
    }

    fn await_machine(&mut self, cx: &Context) {
        let is_its_turn = self.learner.game.turn() == Turn::Player(MACHINE);
        self.due = is_its_turn.then(|| self.arrival.end().max(cx.now) + cx.computer_pause());
    }

    /// Slowly at first, so that the first beads can be seen to go.
    fn train(&mut self, cx: &Context) {
        let games = (1 + self.learner.games / 40)
            .min(self.games_to_train)
            .min(10);
        self.has_met_easy |= self.trainer == Level::Easy;
        self.learner
            .train(games, Computer::standard(self.trainer), &mut self.random);
        self.learner.next_game();
        self.follow(cx);
        self.games_to_train -= games;
        self.due = Some(cx.now + TRAINING_FRAME);
        if self.games_to_train == 0 {
            self.await_machine(cx);
        }
    }

    fn status(&self, text: &Text) -> Status {
        let drawn = self
            .learner
            .drawn
            .last()
            .map(|bead| text.learner_drew(bead.left, bead.take).to_string())
            .unwrap_or_default();
        let (news, prompt) = match self.learner.game.turn() {
            _ if self.games_to_train > 0 => (
                String::new(),
                text.learner_training(&*text.strategy_name(self.trainer.id())),
            ),
            Turn::Over(Outcome::Won(MACHINE)) => {
                (text.learner_gains().to_string(), text.learner_won())
            }
            Turn::Over(_) => (text.learner_loses().to_string(), text.learner_lost()),
            Turn::Player(MACHINE) => (String::new(), text.learner_its_turn()),
            _ => (drawn, text.learner_your_turn()),
        };
        let note = (self.has_met_easy && self.learner.games >= 20)
            .then(|| (text.learner_bad_habits().to_string(), Tone::Info));
        Status {
            note,
            news,
            prompt: prompt.to_string(),
        }
    }
}

impl Screen for LearnerScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let detail = cx
            .text
            .learner_trainer(&*cx.text.strategy_name(self.trainer.id()))
            .to_string();
        Some(Heading {
            title: cx.text.learner_title().to_string(),
            detail,
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = if self.is_visitor_s_turn() {
            self.board.bindings(text)
        } else {
            vec![Chord::Enter.does(&text.do_go_on())]
        };
        bindings.extend([
            Chord::Letter('t', Action::Train).does(&if self.games_to_train > 0 {
                text.do_stop()
            } else {
                text.do_train()
            }),
            Chord::Space.does(&text.do_step()),
            Chord::UpDown.does(&text.do_trainer()),
            Chord::Letter('z', Action::Reset).does(&text.do_reset()),
            Chord::Escape.does(&text.do_back()),
        ]);
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![
            cx.text.about_learner().to_string(),
            String::new(),
            cx.text.about_training().to_string(),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Up | Action::Down => {
                self.trainer = neighbour(Level::ALL, &self.trainer, action == Action::Up)
            }
            Action::Reset => {
                let (matches, max_take) = (
                    self.learner.cups().len() as u8,
                    self.learner.game.max_take().unwrap_or(2),
                );
                *self = Self {
                    trainer: self.trainer,
                    ..Self::new(matches, max_take, cx)
                };
            }
            Action::Train | Action::Confirm | Action::Toggle if self.games_to_train > 0 => {
                self.games_to_train = 0;
                self.await_machine(cx);
            }
            Action::Train => (self.games_to_train, self.due) = (TRAINING_GAMES, Some(cx.now)),
            Action::Toggle => self.step(cx),
            Action::Confirm if !self.is_visitor_s_turn() => {
                self.step(cx);
                self.await_machine(cx);
            }
            Action::Aim(chosen) => self.board.aim(&chosen),
            _ if self.is_visitor_s_turn() => {
                if let Reaction::Play(Move::Matches(take)) = self.board.act(&action, &cx.text) {
                    self.learner.receive(take.count);
                    self.follow(cx);
                    self.await_machine(cx);
                }
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.due.take_if(|due| cx.now >= *due).is_some() {
            if self.games_to_train > 0 {
                self.train(cx)
            } else {
                self.step(cx)
            }
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([self.arrival.next_frame(cx.now), self.due])
    }

    fn skip_animations(&mut self, cx: &mut Context) {
        if self.due.take_if(|_| self.games_to_train == 0).is_some() {
            self.step(cx);
        }
        self.arrival = Motion::default();
    }

    fn draw(&self, p: &mut Painter, mut area: Area, _: &Context) {
        let (text, learner) = (p.text, &self.learner);
        self.status(text).draw(p, &mut area);
        banner::draw(
            p,
            &mut area,
            &[&text.learner_banner(learner.games)],
            &format!("{} - {}", learner.wins, learner.games - learner.wins),
        );
        let mut area = spacing::within_margins(area);
        let mut top = area.cut_top((area.h * 2 / 5).max(7));
        let chart = p.panel(
            top.cut_right(top.w * 2 / 5 - 2),
            &text.learner_curve(learner.wins, learner.games),
            Tone::Muted,
        );
        let curve = Curve {
            values: &learner.curve,
            colour: p.theme.good,
            label: String::new(),
        };
        chart::lines(p, chart, [&text.percent(0.0), &text.percent(1.0)], &[curve]);
        let is_open = self.is_visitor_s_turn();
        let scene = Scene {
            has_preview: is_open,
            is_interactive: is_open,
            arrival: self.arrival.progress(p.now),
            ..Scene::still(Default::default())
        };
        self.board.draw(p, top, &scene);
        let shelf = p.panel(area, &text.learner_cups(), Tone::Accent);
        cups::draw(p, shelf, learner.cups(), &learner.drawn, learner.left());
    }
}
